//! Why something cannot be drawn.

use std::fmt;

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is no puzzle, or the rules cannot apply to it.
    Puzzle(truesum::Error),
    /// No font has this character.
    MissingCharacter(char),
    /// The puzzle has only this many solutions, and a later one was asked for.
    TooFewSolutions(usize),
    /// The search ended before it was sure of the solution that was asked for.
    Unfinished,
    /// One puzzle of a worksheet is at fault.
    InPuzzle {
        /// Its place in the list, from 0.
        index: usize,
        /// What is wrong with it.
        error: Box<Error>,
    },
    /// Anything else, in a sentence.
    Refused(String),
}

#[cfg(feature = "pdf")]
impl Error {
    pub(crate) fn in_puzzle(self, index: usize) -> Self {
        Self::InPuzzle { index, error: Box::new(self) }
    }
}

impl From<truesum::Error> for Error {
    fn from(error: truesum::Error) -> Self {
        Self::Puzzle(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(error) => error.fmt(f),
            Self::MissingCharacter(c) => {
                write!(f, "no font has the character {c:?} (U+{:04X})", u32::from(*c))
            }
            Self::TooFewSolutions(0) => f.write_str("the puzzle has no solution"),
            Self::TooFewSolutions(1) => f.write_str("the puzzle has only 1 solution"),
            Self::TooFewSolutions(count) => write!(f, "the puzzle has only {count} solutions"),
            Self::Unfinished => f.write_str("the search for the solution did not finish"),
            Self::InPuzzle { index, error } => write!(f, "puzzle {}: {error}", index + 1),
            Self::Refused(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}
