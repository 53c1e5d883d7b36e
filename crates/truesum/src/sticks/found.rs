//! The answers that a search has counted and listed.

use num_bigint::BigUint;

use super::level::Level;
use super::watch::Halt;
use crate::report::Ending;
use crate::{Kind, Report, Solution, Wanted};

pub(super) struct Found {
    wanted: Wanted,
    count: BigUint,
    least_moves: Option<u32>,
    listed: Vec<Solution>,
}

impl Found {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, count: BigUint::ZERO, least_moves: None, listed: Vec::new() }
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

    /// Lists an answer that has been counted.
    pub fn push(&mut self, solution: Solution) {
        self.listed.push(solution);
    }

    pub fn report(mut self, puzzle: &[u8], ending: Ending) -> Report {
        self.listed.sort_by(|a, b| (a.moves, &a.equation).cmp(&(b.moves, &b.equation)));
        let puzzle = String::from_utf8_lossy(puzzle).into_owned();
        let report = Report::new(puzzle, Kind::Sticks, ending, self.count, self.listed);
        Report { moves: self.least_moves, ..report }
    }
}
