//! The ways that the program ends.

use std::fmt::Display;
use std::io;

use truesum::Status;

use crate::output::{self, printable};

/// An exit status. A run of many puzzles ends with the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    NoSolution = 1,
    Error = 2,
    Unfinished = 3,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Unsolvable => Self::NoSolution,
            _ => Self::Unfinished,
        }
    }
}

/// What ends a command early.
#[derive(Debug)]
pub enum Failure {
    /// Whoever read the output has had enough.
    ClosedPipe,
    /// The text for standard error, already safe for a terminal.
    Fatal(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Fatal(format!("error: {}\n", printable(&message.to_string())))
    }

    pub fn from_stdout(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }

    pub fn announce(self) -> Exit {
        match self {
            Self::ClosedPipe => Exit::Success,
            Self::Fatal(text) => {
                output::write_stderr(&text);
                Exit::Error
            }
        }
    }
}
