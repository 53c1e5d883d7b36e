//! The short explanations: of signs between numbers, and of sticks by their number.

use std::ops::Range;

use truesum_model::message::StoppedBefore;
use truesum_model::{Error, Status};

use super::Grade;

pub(crate) struct Worked {
    pub steps: Vec<Step>,
    pub grade: Grade,
    pub status: Status,
}

impl Worked {
    pub fn proved_grade(&self) -> Result<Grade, Error> {
        match self.status {
            Status::Unfinished => Err(Error::new(StoppedBefore::Grading)),
            _ => Ok(self.grade),
        }
    }
}

/// Some numbers of a puzzle of signs, and the value that they must make.
pub(crate) struct Goal {
    pub numbers: String,
    pub value: String,
    /// It is one number of the puzzle, so there is nothing to find.
    pub is_given: bool,
    /// Its bytes in the puzzle, from its first digit to its last.
    pub span: Range<usize>,
}

pub(crate) enum Step {
    /// How many ways there are to fill the gaps.
    Ways(u64),
    /// Neither side is one number.
    BothSides(String),
    LastOperation {
        goal: Goal,
        sign: char,
        operands: [Goal; 2],
    },
    /// Numbers that close up.
    Joined(Goal),

    /// The digits that take each number of sticks.
    Costs(Vec<(u32, Vec<u8>)>),
    /// What the signs take, and what that leaves, unless they take too many.
    SignsTake {
        taken: u32,
        left: Option<u32>,
    },
    /// A number has this length, since no better length can take the sticks.
    Length {
        length: usize,
        is_largest: bool,
    },
    /// The best digit that leaves sticks which the later places can take, so many times running.
    Digits {
        digit: char,
        times: usize,
        left: u32,
        is_largest: bool,
    },
    /// Numbers, each with the sticks that it takes.
    Laid(Vec<(String, u32)>),
    /// A sum is built from its units, and anything else by trial.
    Method {
        is_by_columns: bool,
    },

    Best {
        number: String,
        is_largest: bool,
    },
    /// A solution, and how many there are: exactly, or at least.
    Answer {
        equation: String,
        count: String,
        is_exact: bool,
    },
    NoAnswer,
    Stopped,
}

impl Step {
    pub fn rule(&self) -> &'static str {
        match self {
            Self::Ways(_) | Self::Method { .. } => "restate",
            Self::BothSides(_) | Self::LastOperation { .. } | Self::Joined(_) => "backwards",
            Self::Costs(_) | Self::SignsTake { .. } | Self::Laid(_) => "stick-count",
            Self::Length { .. } | Self::Digits { .. } => "size",
            Self::Best { .. } | Self::Answer { .. } => "answer",
            Self::NoAnswer => "contradiction",
            Self::Stopped => "cut",
        }
    }

    /// The bytes of a puzzle of signs that it speaks of, in order.
    pub fn cells(&self, puzzle: &str) -> Vec<usize> {
        let is_meant = |&(at, symbol): &(usize, u8)| match self {
            Self::Ways(_) => symbol == b' ',
            Self::BothSides(_) => symbol == b'=',
            Self::LastOperation { goal, operands: [left, right], .. } => match symbol {
                b'0'..=b'9' => goal.span.contains(&at),
                b'(' | b')' => false,
                _ => (left.span.end..right.span.start).contains(&at),
            },
            Self::Joined(goal) => goal.span.contains(&at),
            _ => false,
        };
        puzzle.bytes().enumerate().filter(is_meant).map(|(at, _)| at).collect()
    }
}

/// Two values with a sign between them, as in `15 ÷ (3/2)`.
pub(crate) fn operation(sign: char, operands: &[Goal; 2]) -> String {
    let [left, right] =
        operands.each_ref().map(|Goal { value, .. }| match value.contains(['-', '/']) {
            true => format!("({value})"),
            false => value.clone(),
        });
    let sign = match sign {
        '*' => '×',
        '/' => '÷',
        _ => sign,
    };
    format!("{left} {sign} {right}")
}
