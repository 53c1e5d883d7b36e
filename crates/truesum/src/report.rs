//! What a search found. These types serialise to the JSON records of the command line.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{Kind, Step, Suggestion, letters, sticks};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// There is a solution, and the search got as many as were wanted.
    Solved,
    /// It is proved that there is no solution.
    Unsolvable,
    /// The search was stopped, or [could not decide](Report::is_undecided). The solutions that it
    /// had found are kept.
    Unfinished,
}

/// A number of solutions, exact at any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => serializer.serialize_u64(small),
            None => RawValue::from_string(self.to_string())
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// One solution, checked in exact arithmetic.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The true equation, with no spaces.
    pub equation: String,
    /// Letters: each letter with its digit, in the order that the puzzle first shows them.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_map")]
    pub digits: Option<Vec<(String, u8)>>,
    /// Layouts: each line but the rules, filled in, with its sign and its indentation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<String>>,
    /// Sticks: how many are moved. Those added or removed are not among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// Sticks: where each is taken and where it is put.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// Sticks: it is read from the other side of the table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub upside_down: bool,
    #[serde(skip)]
    pub(crate) figure: Figure,
}

/// What it takes to draw a solution. The drawing itself waits until it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Figure {
    /// The equation alone.
    #[default]
    Plain,
    Sticks(sticks::Figure),
    /// Lines that are set already.
    Drawn(String),
    /// The puzzle, to be set in columns beside the equation.
    ColumnSum(Arc<str>),
}

impl Solution {
    /// The solution drawn in lines of plain text, with no newline after the last. For sticks it
    /// is the board before and after; of a long equation, only the cells around the changes.
    /// For letters it is the column sum, beside the puzzle.
    /// For a layout it is the layout, filled in.
    pub fn diagram(&self) -> String {
        match &self.figure {
            Figure::Plain => self.equation.clone(),
            Figure::Sticks(figure) => figure.diagram(),
            Figure::Drawn(lines) => lines.clone(),
            Figure::ColumnSum(puzzle) => letters::side_by_side(puzzle, &self.equation),
        }
    }
}

pub(crate) fn as_map<S: Serializer, V: Serialize>(
    pairs: &Option<Vec<(String, V)>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().flatten().map(|(letter, value)| (letter, value)))
}

/// The result of solving one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The puzzle in its clean form.
    pub puzzle: String,
    /// The kind that it was solved as.
    pub kind: Kind,
    /// How the search ended.
    pub status: Status,
    /// Whether `count` is proved to be the number of all solutions.
    pub complete: bool,
    /// How many solutions are known. It may exceed those listed.
    pub count: Count,
    /// Sticks: the least moves of any solution known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The solutions listed.
    pub solutions: Vec<Solution>,
    /// Sticks: if there is no solution and the search asked for them, rules that would give one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Suggestion>,
    /// How a doubtful puzzle was read, or why it could not be decided.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) ending: Ending,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every candidate was covered.
    Exhausted,
    /// As many solutions as were wanted are in hand.
    Satisfied,
    /// The host stopped it.
    Stopped,
    /// No method could go on: a candidate has powers too large to compare.
    Undecided,
}

const UNDECIDED: &str = "some powers are too large to compare, and more time would not help";

impl Report {
    pub(crate) fn new(
        puzzle: String,
        kind: Kind,
        ending: Ending,
        count: BigUint,
        solutions: Vec<Solution>,
    ) -> Self {
        let status = match ending {
            Ending::Stopped | Ending::Undecided => Status::Unfinished,
            Ending::Exhausted if count == BigUint::ZERO => Status::Unsolvable,
            Ending::Exhausted | Ending::Satisfied => Status::Solved,
        };
        let complete = ending == Ending::Exhausted;
        let notes = Vec::from_iter((ending == Ending::Undecided).then(|| UNDECIDED.into()));
        let (count, suggestions) = (Count(count), Vec::new());
        Self {
            puzzle,
            kind,
            status,
            complete,
            count,
            moves: None,
            solutions,
            suggestions,
            notes,
            ending,
        }
    }

    /// Whether the search is unfinished because some powers are too large to compare, and not
    /// because it was stopped.
    pub fn is_undecided(&self) -> bool {
        self.ending == Ending::Undecided
    }

    /// Whether the puzzle is proved to have exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.complete && self.count == 1
    }
}
