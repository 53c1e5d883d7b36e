//! What a kind of puzzle must provide, and a file for each that joins its solver, checker,
//! explanation and drawing.

mod cryptarithms;
mod letters;
mod pattern;
mod readings;
mod signs;
mod skeleton;
mod sticks;
mod suggest;
mod trials;
mod widen;

use truesum_model::message::{Note, Wording};
use truesum_model::{Error, Lang, Puzzle, Rules, Search};

pub(crate) use self::readings::choose;
use self::trials::Trials;
use crate::explain::{Grade, Guidance};
use crate::render::drawing::Model;
use crate::render::{Explanation, Judged, Report, Solution, Suggestion};

/// `rules` are always those that the puzzle was made under.
///
/// `explain` and `grade` stay out of the trait object, so that a program which only solves does not
/// link them. They would add a quarter to the page's first download.
pub(crate) trait PuzzleKind {
    /// Text that reads back as the same puzzle.
    fn clean(&self) -> String;

    /// How many equations, joined by `;`, an answer has.
    fn equations(&self) -> usize {
        1
    }

    /// It takes its answers from [`crate::confirmed`].
    fn solve(&self, rules: &Rules, search: &Search) -> Result<Report, Error>;

    fn check(&self, answer: &str, rules: &Rules, search: &Search) -> Result<Judged, Error>;

    fn explain(
        &self,
        guidance: &Guidance,
        rules: &Rules,
        lang: Lang,
        search: &Search,
    ) -> Result<Explanation, Error>
    where
        Self: Sized;

    /// The grade that [`explain`](Self::explain) gives.
    fn grade(&self, rules: &Rules, search: &Search) -> Result<Grade, Error>
    where
        Self: Sized;

    fn drawing(&self, rules: &Rules, solution: Option<&Solution>) -> Result<Model, Error>;

    /// What may have been meant instead, if the result is in doubt and no option would tell.
    fn doubt(&self) -> Option<Note> {
        None
    }

    /// Why a search ended undecided.
    fn undecided(&self) -> Note {
        Note::Undecided
    }

    /// Other rules and readings that give an unsolvable puzzle an answer.
    fn suggest(&self, trials: &Trials) -> Vec<Suggestion>;
}

/// The suggestions for a puzzle that was read from `text`, and has no solution.
pub(crate) fn suggestions(
    puzzle: &Puzzle,
    text: &str,
    rules: &Rules,
    wording: Wording,
    search: &Search,
) -> Vec<Suggestion> {
    let solve = |text: &str, rules: &Rules, search: &Search| {
        let (reading, is_settled) = choose(truesum_parse::read(text, rules).ok()?, search).ok()?;
        is_settled.then(|| of(&reading.puzzle).solve(rules, search).ok())?
    };
    Trials::new(text, rules, wording, search, &solve)
        .map_or_else(Vec::new, |trials| of(puzzle).suggest(&trials))
}

macro_rules! for_its_kind {
    ($puzzle:ident => $result:expr) => {
        match $puzzle {
            Puzzle::Sticks($puzzle) => $result,
            Puzzle::Pattern($puzzle) => $result,
            Puzzle::Signs($puzzle) => $result,
            Puzzle::Letters(boxed) => {
                let $puzzle = &**boxed;
                $result
            }
            Puzzle::Skeleton(boxed) => {
                let $puzzle = &**boxed;
                $result
            }
        }
    };
}

pub(crate) fn of(puzzle: &Puzzle) -> &dyn PuzzleKind {
    for_its_kind!(puzzle => puzzle)
}

pub(crate) fn explain(
    puzzle: &Puzzle,
    guidance: &Guidance,
    rules: &Rules,
    lang: Lang,
    search: &Search,
) -> Result<Explanation, Error> {
    for_its_kind!(puzzle => puzzle.explain(guidance, rules, lang, search))
}

pub(crate) fn grade(puzzle: &Puzzle, rules: &Rules, search: &Search) -> Result<Grade, Error> {
    for_its_kind!(puzzle => puzzle.grade(rules, search))
}
