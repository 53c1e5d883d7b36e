//! What a search found. These types serialise to the JSON records of the command line.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use truesum_model::layout::{Layout, print};
use truesum_model::{
    Cryptarithm, Ending, Kind, Rules, Search, SignPuzzle, Status, StickPattern, StickPuzzle,
};
use truesum_solve::letters::question::Answer;
use truesum_solve::{letters, signs, sticks};

use super::column_sum::fits_columns;
use super::solution::{Figure, Solution};
use super::suggestion::Suggestion;
use crate::form::Form;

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
    /// The expression that is asked for, or whose best value is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// What the question can be, ascending and in the puzzle's base, or its one best value. They are
    /// all there unless the search is unfinished, and an optimum is there only if it is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<String>>,
    /// The solutions listed.
    pub solutions: Vec<Solution>,
    /// If there is no solution and the search asked for them, rules that would give one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Suggestion>,
    /// How a doubtful puzzle was read, which options were ignored, or why it could not be decided.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// A name for each note, the same in every language and release.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub note_codes: Vec<&'static str>,
    #[serde(skip)]
    pub(crate) ending: Ending,
}

impl Report {
    fn new(
        puzzle: String,
        kind: Kind,
        ending: Ending,
        count: BigUint,
        solutions: Vec<Solution>,
    ) -> Self {
        Self {
            puzzle,
            kind,
            status: Status::of(ending, count != BigUint::ZERO),
            complete: ending == Ending::Exhausted,
            count: Count(count),
            moves: None,
            question: None,
            values: None,
            solutions,
            suggestions: Vec::new(),
            notes: Vec::new(),
            note_codes: Vec::new(),
            ending,
        }
    }

    pub(crate) fn of_sticks(puzzle: &StickPuzzle, outcome: sticks::Outcome) -> Self {
        let sticks::Outcome { ending, count, moves, answers } = outcome;
        let solutions = answers.into_iter().map(Solution::of_sticks).collect();
        Self { moves, ..Self::new(puzzle.0.clone(), Kind::Sticks, ending, count, solutions) }
    }

    pub(crate) fn of_pattern(
        puzzle: &StickPattern,
        outcome: sticks::pattern::Outcome,
        rules: &Rules,
        search: &Search,
    ) -> Self {
        let sticks::pattern::Outcome { ending, count, listed } = outcome;
        let question = rules.sticks.extreme.map(|_| puzzle.line.to_string());
        let values = question.is_some().then(|| listed.clone());
        let solution = |equation| Solution::of_pattern(equation, &rules.sticks.font);
        let solutions = listed.into_iter().take(search.wanted.listed()).map(solution).collect();
        Self {
            question,
            values,
            ..Self::new(puzzle.line.to_string(), Kind::Sticks, ending, count, solutions)
        }
    }

    pub(crate) fn of_signs(puzzle: &SignPuzzle, outcome: signs::Outcome) -> Self {
        let solution = |(equation, _)| Solution {
            equation,
            figure: Figure::Drawn(String::new()),
            ..Solution::default()
        };
        let solutions = outcome.listed.into_iter().map(solution).collect();
        Self::new(puzzle.to_string(), Kind::Signs, outcome.ending, outcome.count.into(), solutions)
    }

    pub(crate) fn of_form(form: Form, Answer { outcome, values }: Answer) -> Self {
        let report = match form {
            Form::Line(puzzle) => Self::of_letters(puzzle, outcome),
            Form::Layout(puzzle) => Self::of_skeleton(&puzzle.layout, outcome),
        };
        let question = form.question().map(|question| question.text.clone());
        let values =
            question.is_some().then(|| values.keys().map(|value| form.spell(value)).collect());
        Self { question, values, ..report }
    }

    pub(crate) fn of_letters(puzzle: &Cryptarithm, outcome: letters::Outcome) -> Self {
        let text = puzzle.to_string();
        let figure = if fits_columns(puzzle) {
            Figure::ColumnSum(text.as_str().into())
        } else {
            Figure::Plain
        };
        let solution =
            |assignment: &Vec<u8>| Solution::of_letters(puzzle, assignment, figure.clone());
        let solutions = outcome.assignments.iter().map(solution).collect();
        let text = if puzzle.cue.is_some() { puzzle.text() } else { text };
        Self::new(text, Kind::Letters, outcome.ending, outcome.count, solutions)
    }

    pub(crate) fn of_skeleton(layout: &Layout, outcome: letters::Outcome) -> Self {
        let solution = |assignment: &Vec<u8>| Solution::of_skeleton(layout, assignment);
        let solutions = outcome.assignments.iter().map(solution).collect();
        Self::new(print::clean(layout), Kind::Skeleton, outcome.ending, outcome.count, solutions)
    }

    /// For a search that was stopped before it began.
    pub(crate) fn stopped(puzzle: String, kind: Kind) -> Self {
        Self::new(puzzle, kind, Ending::Stopped, BigUint::ZERO, Vec::new())
    }

    /// Whether the search is unfinished because some numbers are too large to decide on, and not
    /// because it was stopped.
    pub fn is_undecided(&self) -> bool {
        self.ending == Ending::Undecided
    }

    /// Whether the puzzle is proved to have exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.complete && self.count == 1
    }
}
