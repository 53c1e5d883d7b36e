//! Collects what the methods find, and checks each answer before it is listed.

use std::sync::Arc;

use num_bigint::BigUint;

use super::board::Board;
use super::effort::Effort;
use super::figure::{Change, Figure};
use super::puzzle::Puzzle;
use super::step::steps;
use super::watch::Halt;
use crate::report::{self, Ending};
use crate::{Kind, Report, Solution, Wanted};

/// An effort, and how many of its sticks count as moved rather than removed and added.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub effort: Effort,
    pub moves: u32,
}

impl Level {
    pub fn moves(moves: i32) -> Self {
        Self { effort: Effort::moves(moves), moves: moves as u32 }
    }
}

pub(super) struct Answers<'a> {
    puzzle: &'a Puzzle,
    board: Arc<Board>,
    wanted: Wanted,
    count: BigUint,
    least_moves: Option<u32>,
    listed: Vec<Solution>,
}

impl<'a> Answers<'a> {
    pub fn new(puzzle: &'a Puzzle, wanted: Wanted) -> Self {
        let cells = puzzle.text.iter().map(|&symbol| puzzle.font.usual(symbol)).collect();
        let board = Arc::new(Board { cells });
        Self { puzzle, board, wanted, count: BigUint::ZERO, least_moves: None, listed: Vec::new() }
    }

    pub fn any(&self) -> bool {
        self.least_moves.is_some()
    }

    pub fn has_room(&self) -> bool {
        self.listed.len() < self.wanted.listed()
    }

    /// Halts once the limit is reached. Asked before more work, rather than after an answer, it
    /// lets a search that has nothing left to try end as complete.
    pub fn want_more(&self) -> Result<(), Halt> {
        match self.wanted {
            Wanted::UpTo(_) if !self.has_room() => Err(Halt::Satisfied),
            _ => Ok(()),
        }
    }

    /// Counts answers, listed or not. Levels come in the order of their moves.
    pub fn count(&mut self, level: Level, answers: impl Into<BigUint>) {
        let answers = answers.into();
        if answers != BigUint::ZERO {
            self.least_moves.get_or_insert(level.moves);
            self.count += answers;
        }
    }

    /// Counts one answer, and lists it if there is room.
    pub fn add(&mut self, level: Level, text: &[u8]) {
        self.count(level, 1_u8);
        if self.has_room() {
            self.list(level, text);
        }
    }

    /// Lists an answer that has been counted.
    pub fn list(&mut self, level: Level, text: &[u8]) {
        let Puzzle { text: puzzle, font, .. } = self.puzzle;
        let changes: Vec<_> = (0..text.len())
            .filter(|&cell| text[cell] != puzzle[cell])
            .map(|cell| {
                let (before, after) = font.closest(puzzle[cell], text[cell]);
                Change { cell, before, after }
            })
            .collect();
        let steps = steps(puzzle, &changes, level.moves as usize);
        let effort = Effort {
            taken: steps.iter().filter(|step| step.from.is_some()).count() as i32,
            put: steps.iter().filter(|step| step.to.is_some()).count() as i32,
        };
        let equation = String::from_utf8_lossy(text).into_owned();
        assert!(
            effort == level.effort && self.puzzle.accepts(text),
            "a search method is at fault: {equation} is no answer"
        );
        self.listed.push(Solution {
            equation,
            moves: Some(level.moves),
            steps: Some(steps),
            figure: report::Figure::Sticks(Figure { puzzle: Arc::clone(&self.board), changes }),
            ..Solution::default()
        });
    }

    pub fn report(mut self, ending: Ending) -> Report {
        self.listed.sort_by(|a, b| (a.moves, &a.equation).cmp(&(b.moves, &b.equation)));
        let puzzle = String::from_utf8_lossy(&self.puzzle.text).into_owned();
        let report = Report::new(puzzle, Kind::Sticks, ending, self.count, self.listed);
        Report { moves: self.least_moves, ..report }
    }
}
