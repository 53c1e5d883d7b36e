//! The ways to lay the signs. Each leaves a puzzle with fixed signs for a search over digits.

use super::effort::{Effort, Goal};
use super::puzzle::Puzzle;
use super::walk::Walk;
use super::watch::{Halt, Watch};

/// Visits each well-formed layout that leaves the goal open, with the effort that it took.
pub(super) fn for_each(
    puzzle: &Puzzle,
    goal: Goal,
    watch: &mut Watch,
    mut visit: impl FnMut(&mut [u8], Effort, &mut Watch) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let digits = puzzle.joint_reach(puzzle.digit_cells());
    let signs: Vec<_> = puzzle.loose_signs().filter(|&cell| cell != puzzle.equals).collect();
    let mut text = puzzle.text.clone();
    let walk = Walk::new(puzzle, signs.clone(), digits);
    walk.run(&mut text, Effort::NONE, goal, watch, &mut visit)?;

    for &cell in &signs {
        let Some(arrival) = puzzle.choice(cell, b'=') else { continue };
        watch.tick(signs.len())?;
        let others = signs.iter().copied().filter(|&other| other != cell).collect();
        let walk = Walk::new(puzzle, others, digits);
        for left in puzzle.choices(puzzle.equals).iter().filter(|choice| choice.symbol != b'=') {
            (text[cell], text[puzzle.equals]) = (b'=', left.symbol);
            walk.run(&mut text, arrival.effort + left.effort, goal, watch, &mut visit)?;
        }
        text[cell] = puzzle.text[cell];
    }
    Ok(())
}
