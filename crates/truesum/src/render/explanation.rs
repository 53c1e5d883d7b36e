//! A worked solution. These types serialise to the JSON records of the command line.

use serde::Serialize;
use truesum_model::{Kind, Status};

use super::solution::as_map;
use crate::explain::Grade;

/// A puzzle worked out in steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The puzzle in its clean form.
    pub puzzle: String,
    /// The kind that it was read as.
    pub kind: Kind,
    /// How hard it is, from 1 to 5.
    pub difficulty: u8,
    /// The work that it takes. The difficulty is a band of this.
    pub effort: u32,
    /// Whether the steps go all the way to the conclusion.
    pub complete: bool,
    /// Whether the puzzle has a solution, has none, or the search is unfinished.
    pub status: Status,
    /// The steps, in order.
    pub steps: Vec<Inference>,
    /// How a doubtful puzzle was read, and which options were ignored.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// A name for each note, the same in every language and release.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub note_codes: Vec<&'static str>,
}

impl Explanation {
    pub(super) fn new(
        puzzle: String,
        kind: Kind,
        grade: Grade,
        complete: bool,
        status: Status,
        steps: Vec<Inference>,
    ) -> Self {
        let Grade { difficulty, effort } = grade;
        Self {
            puzzle,
            kind,
            difficulty,
            effort,
            complete,
            status,
            steps,
            notes: Vec::new(),
            note_codes: Vec::new(),
        }
    }
    /// The first `steps` steps, with nothing of the later ones.
    #[must_use]
    pub fn hint(mut self, steps: usize) -> Self {
        self.complete &= self.steps.len() <= steps;
        self.steps.truncate(steps);
        self
    }
}

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Inference {
    /// The name of the rule that it uses, the same in every language.
    pub rule: &'static str,
    /// A sentence or two.
    pub text: String,
    /// How many assumptions it stands under.
    pub depth: usize,
    /// Letters: each letter with the digits that are still possible after the step.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_map")]
    pub candidates: Option<Vec<(String, Vec<u8>)>>,
    /// Letters and layouts: the digits that are still possible in each blank, in reading order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blanks: Vec<Vec<u8>>,
    /// The one solution that it arrives at, as [`Solution::equation`](crate::Solution::equation).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equation: Option<String>,
    /// A picture in lines of plain text, with no newline after the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagram: Option<String>,
    /// The numbers, from 1, of the earlier steps that it rests on.
    pub uses: Vec<usize>,
    /// The places that it speaks of, in reading order.
    pub cells: Vec<Location>,
    /// The cases that it tries, a row each. Two spaces or more stand between the columns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub table: Vec<String>,
}

impl Inference {
    pub(super) fn new(rule: &'static str, text: String) -> Self {
        let (candidates, blanks, equation, diagram, uses, cells, table) = Default::default();
        Self { rule, text, depth: 0, candidates, blanks, equation, diagram, uses, cells, table }
    }
}

/// Where a symbol stands in [`Explanation::puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}
