//! The last check of a solution, in exact arithmetic and apart from the methods that found it.

use super::exact::{Verdict, verdict};
use super::puzzle::Puzzle;

pub(crate) fn is_solution(puzzle: &Puzzle, assignment: &[u8]) -> bool {
    puzzle.unknowns.allow(assignment) && verdict(puzzle, assignment) == Verdict::Holds
}
