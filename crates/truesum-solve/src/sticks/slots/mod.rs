//! A puzzle under any rules, as a row of slots that can each be read in some ways.
//!
//! A slot is a cell, a gap where something may appear, or a whole Roman numeral. A board is one
//! reading of each slot, and it says what their texts say when they are joined.

mod arrangement;
mod balance;
mod by_arrangements;
mod by_columns;
mod by_sides;
mod collector;
mod filling;
mod lay;
mod numerals;
mod one_stick;
mod plan;
mod side;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::one_stick::{Turn, one_stick};
pub(super) use self::plan::solve;

use truesum_model::{Board, Effort, Rules};

use super::effort::Reach;
use super::figure::{Answer, Change, Figure};
use super::level::Level;

#[derive(Clone, Debug)]
pub struct Reading {
    /// Digits and signs; none where the slot is left empty. A Roman numeral is its value here.
    pub text: Vec<u8>,
    /// How an answer spells it, where that is not `text`.
    numeral: Option<Vec<u8>>,
    pub effort: Effort,
    /// It is a sign that may only start a side.
    pub must_lead: bool,
    /// In the order of the table, with cells counted from the slot's first.
    changes: Vec<Change>,
}

impl Reading {
    fn new(text: &[u8], changes: impl IntoIterator<Item = Change>) -> Self {
        let changes: Vec<Change> =
            changes.into_iter().filter(|change| change.before != change.after).collect();
        let effort = changes.iter().fold(Effort::NONE, |sum, change| sum + change.effort());
        Self { text: text.to_vec(), numeral: None, effort, must_lead: false, changes }
    }
}

#[derive(Clone, Debug)]
pub struct Slot {
    /// The first cell of the puzzle that it covers, or the one that it lies beside.
    cell: usize,
    /// Those that take the fewest sticks come first.
    pub readings: Arc<[Reading]>,
    pub reach: Reach,
}

impl Slot {
    fn new(mut readings: Vec<Reading>) -> Self {
        readings.sort_by_cached_key(|at| (at.effort.taken, at.effort.put, at.text.clone()));
        readings.dedup_by(|a, b| a.effort == b.effort && a.text == b.text);
        let reach = Reach::over(readings.iter().map(|reading| reading.effort));
        Self { cell: 0, readings: Arc::from(readings), reach }
    }
}

/// The slots from left to right, as seen from one side of the table.
pub struct SlotModel<'a> {
    puzzle: &'a [u8],
    board: Arc<Board>,
    pub slots: Vec<Slot>,
    pub turned: bool,
}

impl<'a> SlotModel<'a> {
    /// The puzzle as it lies, and then from the other side if the rules allow that.
    pub fn views(puzzle: &'a [u8], rules: &Rules) -> Vec<Self> {
        let board = Arc::new(Board::of(puzzle, &rules.sticks.font));
        let view = |turned| {
            let slots = lay::slots(puzzle, &rules.sticks, turned);
            Self { puzzle, board: Arc::clone(&board), slots, turned }
        };
        [false, true]
            .into_iter()
            .filter(|turned| rules.sticks.upside_down >= *turned)
            .map(view)
            .collect()
    }

    /// No board is further away than this.
    pub fn most_of(views: &[Self]) -> Effort {
        let most =
            |view: &Self| view.slots.iter().fold(Effort::NONE, |sum, slot| sum + slot.reach.most);
        views.iter().map(most).fold(Effort::NONE, Effort::max)
    }

    fn readings(&self, picks: &[usize]) -> impl DoubleEndedIterator<Item = (&Slot, &Reading)> {
        self.slots.iter().zip(picks).map(|(slot, &pick)| (slot, &slot.readings[pick]))
    }

    /// What a board says, given the index of each slot's reading.
    pub fn text(&self, picks: &[usize]) -> Vec<u8> {
        self.readings(picks).flat_map(|(_, reading)| &reading.text).copied().collect()
    }

    /// A board as an answer, with its steps and its figure.
    pub fn answer(&self, picks: &[usize], level: Level) -> Answer {
        let spelled =
            self.readings(picks).flat_map(|(_, at)| at.numeral.as_ref().unwrap_or(&at.text));
        let mut readings: Vec<_> = self.readings(picks).collect();
        if self.turned {
            readings.reverse();
        }
        let changes = readings.into_iter().flat_map(|(slot, reading)| {
            reading.changes.iter().map(|&change| Change { cell: slot.cell + change.cell, ..change })
        });
        let (puzzle, changes) = (Arc::clone(&self.board), changes.collect());
        let figure = Figure { puzzle, changes, turned: self.turned };
        figure.into_answer(self.puzzle, spelled.map(|&byte| char::from(byte)).collect(), level)
    }
}
