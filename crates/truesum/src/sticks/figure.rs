//! The boards before and after an answer.

use std::sync::Arc;

use super::Side;
use super::board::{Board, Shape};
use super::effort::Effort;
use super::level::Level;
use super::step::steps;
use crate::{Solution, report};

/// A cell that an answer changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: usize,
    /// Set if it is a new cell, on this side of that one.
    pub beside: Option<Side>,
    pub before: Shape,
    pub after: Shape,
}

/// An answer as the few cells in which it differs from the board that all answers share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub puzzle: Arc<Board>,
    /// From left to right.
    pub changes: Vec<Change>,
    /// The answer is read from the other side of the table.
    pub turned: bool,
}

impl Change {
    pub fn effort(&self) -> Effort {
        let (taken, put) = (self.before.without(self.after), self.after.without(self.before));
        Effort { taken: taken.count() as i32, put: put.count() as i32 }
    }
}

/// One cell of the boards before and after, which line up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    /// The cell of the puzzle, or `None` for a new one.
    pub cell: Option<usize>,
    pub before: Shape,
    pub after: Shape,
}

impl Figure {
    /// The cells as they lie on the table. Those before depend on the answer too, where a font lets
    /// a symbol of the puzzle lie in several ways.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut changes = self.changes.iter().peekable();
        let mut pairs = Vec::with_capacity(self.puzzle.cells.len());
        for (cell, &shape) in self.puzzle.cells.iter().enumerate() {
            for side in [Some(Side::Before), None, Some(Side::After)] {
                let (start, own) = (pairs.len(), side.is_none().then_some(cell));
                while let Some(change) = changes.next_if(|at| (at.cell, at.beside) == (cell, side))
                {
                    pairs.push(Pair { cell: own, before: change.before, after: change.after });
                }
                if own.is_some() && pairs.len() == start {
                    pairs.push(Pair { cell: own, before: shape, after: shape });
                }
            }
        }
        pairs
    }

    /// Counts the sticks once more, and words the steps.
    pub fn into_solution(self, puzzle: &[u8], equation: String, level: Level) -> Solution {
        let effort = self.changes.iter().fold(Effort::NONE, |sum, change| sum + change.effort());
        assert_eq!(effort, level.effort, "a search method is at fault: {equation} is no answer");
        Solution {
            equation,
            moves: Some(level.moves),
            steps: Some(steps(puzzle, &self.changes, level.moves as usize)),
            upside_down: self.turned,
            figure: report::Figure::Sticks(self),
            ..Solution::default()
        }
    }
}
