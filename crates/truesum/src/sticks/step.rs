//! Which stick goes where.

use std::fmt;

use serde::Serialize;

use super::Stick;
use super::figure::Change;

/// Where a stick lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The cell, from 1. Each digit and each sign is a cell.
    pub cell: usize,
    /// What the puzzle shows in that cell.
    pub symbol: char,
    /// Set if the stick lies in a new cell, on this side of that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beside: Option<Side>,
    /// The place within the cell.
    pub stick: Stick,
}

/// A side of a cell, as the puzzle lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Side {
    /// To its left.
    Before,
    /// To its right.
    After,
}

/// One stick moved, added or removed. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Where the stick is taken, or `None` if it is added.
    pub from: Option<Place>,
    /// Where the stick is put, or `None` if it is removed.
    pub to: Option<Place>,
}

/// Pairs up `moves` sticks, within one cell where it can. The rest are removed and added.
pub(super) fn steps(puzzle: &[u8], changes: &[Change], moves: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    let (mut taken, mut put) = (Vec::new(), Vec::new());
    for &Change { cell, beside, before, after } in changes {
        let place =
            |stick| Place { cell: cell + 1, symbol: char::from(puzzle[cell]), beside, stick };
        let (lost, gained) = (before.without(after), after.without(before));
        let within = (lost.count().min(gained.count()) as usize).min(moves - steps.len());
        let (mut from, mut to) = (lost.sticks().map(place), gained.sticks().map(place));
        steps.extend((0..within).map(|_| Step { from: from.next(), to: to.next() }));
        taken.extend(from);
        put.extend(to);
    }
    let (mut from, mut to) = (taken.into_iter(), put.into_iter());
    steps.extend((steps.len()..moves).map(|_| Step { from: from.next(), to: to.next() }));
    steps.extend(from.map(|place| Step { from: Some(place), to: None }));
    steps.extend(to.map(|place| Step { from: None, to: Some(place) }));
    steps
}

impl Place {
    fn owner(&self) -> String {
        let gap = match self.beside {
            None => "",
            Some(Side::Before) => "a new cell before ",
            Some(Side::After) => "a new cell after ",
        };
        format!("{gap}the {} (cell {})", self.symbol, self.cell)
    }
}

impl Stick {
    /// The words for the stick that lies here, and for the place when it is empty.
    pub(crate) fn names(self) -> (&'static str, &'static str) {
        match self {
            Stick::Top | Stick::Cap => ("top stick", "top"),
            Stick::UpperRight => ("upper right stick", "upper right"),
            Stick::LowerRight => ("lower right stick", "lower right"),
            Stick::Bottom | Stick::Foot => ("bottom stick", "bottom"),
            Stick::LowerLeft => ("lower left stick", "lower left"),
            Stick::UpperLeft => ("upper left stick", "upper left"),
            Stick::Middle => ("middle stick", "middle"),
            Stick::Bar => ("level stick", "level position"),
            Stick::Upright | Stick::Stem => ("upright stick", "upright position"),
            Stick::Slant => ("slanting stick", "upper left corner"),
            Stick::UpperBow => ("upper diagonal", "upper diagonal"),
            Stick::LowerBow => ("lower diagonal", "lower diagonal"),
            Stick::LeftDip => ("left diagonal", "left diagonal"),
            Stick::RightDip => ("right diagonal", "right diagonal"),
            Stick::RightStem => ("right upright", "right upright"),
            Stick::Crossing => ("crossing stick", "crossing diagonal"),
            Stick::SecondBar => ("lower stick", "lower position"),
            Stick::Slash | Stick::Arm => ("rising stick", "rising diagonal"),
            Stick::Backslash | Stick::Falling => ("falling stick", "falling diagonal"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stick = |place: Place| format!("the {} of {}", place.stick.names().0, place.owner());
        let gap = |place: Place| format!("the {} of {}", place.stick.names().1, place.owner());
        match (self.from, self.to) {
            (Some(from), Some(to)) if from.cell == to.cell && to.beside.is_none() => {
                write!(f, "Move {} to its {}", stick(from), to.stick.names().1)
            }
            (Some(from), Some(to)) => write!(f, "Move {} to {}", stick(from), gap(to)),
            (Some(from), None) => write!(f, "Remove {}", stick(from)),
            (None, Some(to)) => write!(f, "Add a stick at {}", gap(to)),
            (None, None) => f.write_str("Leave the sticks as they are"),
        }
    }
}
