//! Tries every board at one distance. It is the method for `*` and `/`, and serves any layout.

use super::answers::{Answers, Level};
use super::arithmetic::balance_as_fraction;
use super::effort::{Effort, Goal, Reach};
use super::hash::Residue;
use super::puzzle::Puzzle;
use super::walk::Walk;
use super::watch::{Halt, Watch};

/// Finds the answers with the signs of `layout`, on which `spent` of the level has gone.
pub(super) fn search(
    puzzle: &Puzzle,
    layout: &mut [u8],
    spent: Effort,
    level: Level,
    watch: &mut Watch,
    answers: &mut Answers,
) -> Result<(), Halt> {
    let walk = Walk::new(puzzle, puzzle.digit_cells().collect(), Reach::default());
    walk.run(layout, spent, Goal::Exactly(level.effort), watch, |text, _, _| {
        answers.want_more()?;
        let (numerator, _) = balance_as_fraction(text, Residue::of_digits);
        if numerator == Residue::ZERO && puzzle.accepts(text) {
            answers.add(level, text);
        }
        Ok(())
    })
}
