//! Bad input: its cause and its place.

use std::fmt;
use std::ops::Range;

/// Why some text or rules cannot be used, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    span: Option<Range<usize>>,
    place: Option<(usize, usize)>,
}

impl Error {
    /// An error that belongs to no one place, such as two options that clash.
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), span: None, place: None }
    }

    /// An error about these bytes of the input.
    pub(crate) fn at(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self { span: Some(span), ..Self::new(cause) }
    }

    /// Works out the line and column. Each public entry point calls it once, on its whole input.
    pub(crate) fn locate(mut self, text: &str) -> Self {
        if let Some(before) = self.span.as_ref().and_then(|span| text.get(..span.start)) {
            let last_line = before.rsplit('\n').next().unwrap_or_default();
            let column = last_line.trim_start_matches('\u{feff}').chars().count() + 1;
            self.place = Some((before.matches('\n').count() + 1, column));
        }
        self
    }

    /// What is wrong, in a sentence without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The bytes of the input that are at fault. The range is empty where something is missing.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "line {line}, column {column}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}
