//! Bad input, shown with its place.

use std::ops::Range;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::printable;

/// A long line is cut down to this many characters on each side of the place.
const CONTEXT_CHARS: usize = 36;

pub struct Diagnostic {
    text: String,
    span: Option<Range<usize>>,
    cause: String,
    /// The file that `text` came from, and the line that it starts on there.
    origin: Option<(String, usize)>,
    is_in_record: bool,
}

#[derive(Serialize)]
struct ErrorRecord<'a> {
    puzzle: &'a str,
    status: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    complete: bool,
    count: u8,
    solutions: [(); 0],
}

impl Diagnostic {
    pub fn new(text: &str, span: Option<Range<usize>>, cause: String) -> Self {
        let span = span.filter(|span| text.get(span.clone()).is_some());
        Self { text: text.to_owned(), span, cause, origin: None, is_in_record: false }
    }

    pub fn from_error(text: &str, error: &truesum::Error) -> Self {
        Self::new(text, error.span(), error.cause().to_owned())
    }

    pub fn in_file(self, name: &str, first_line: usize) -> Self {
        Self { origin: Some((name.to_owned(), first_line)), ..self }
    }

    /// The text came out of a record on this line, so a place in it is no place in the file.
    pub fn in_record(self, name: &str, line: usize) -> Self {
        Self { is_in_record: true, ..self.in_file(name, line) }
    }

    /// The message, then the line with carets under the place.
    pub fn to_text(&self) -> String {
        let mut text = format!("error: {}\n", printable(&self.message()));
        if let Some((before, marked, after)) = self.split_line()
            && !(before.is_empty() && marked.is_empty() && after.is_empty())
        {
            let before = match before.char_indices().nth_back(CONTEXT_CHARS) {
                Some((at, cut)) => format!("…{}", printable(&before[at + cut.len_utf8()..])),
                None => printable(before).into_owned(),
            };
            let (marked, after) = match head(marked) {
                (shown, "") => (printable(shown), head(after)),
                (shown, cut) => (printable(shown), ("", cut)),
            };
            let (after, cut) = (printable(after.0), after.1);
            let line = format!("{before}{marked}{after}{}", if cut.is_empty() { "" } else { "…" });
            let carets = " ".repeat(before.width()) + &"^".repeat(marked.width().max(1));
            text += &format!("  {}\n  {carets}\n", line.trim_end());
        }
        text
    }

    pub fn to_json(&self) -> impl Serialize {
        ErrorRecord {
            puzzle: self.text.trim(),
            status: "error",
            message: self.message(),
            line: self.line(),
            column: self.column(),
            complete: false,
            count: 0,
            solutions: [],
        }
    }

    fn message(&self) -> String {
        let place = [
            self.origin.as_ref().map(|(name, _)| name.clone()),
            self.line().map(|line| format!("line {line}")),
            self.column().map(|column| format!("column {column}")),
        ];
        match place.into_iter().flatten().collect::<Vec<_>>().join(", ").as_str() {
            "" => self.cause.clone(),
            place => format!("{place}: {}", self.cause),
        }
    }

    fn line(&self) -> Option<usize> {
        let first = self.origin.as_ref().map(|&(_, line)| line);
        let Some(span) = self.span.as_ref().filter(|_| !self.is_in_record) else { return first };
        Some(first.unwrap_or(1) + self.text[..span.start].matches('\n').count())
    }

    fn column(&self) -> Option<usize> {
        self.split_line()
            .filter(|_| !self.is_in_record)
            .map(|(before, ..)| before.chars().count() + 1)
    }

    /// The line at fault: before the place, in it and after it.
    fn split_line(&self) -> Option<(&str, &str, &str)> {
        let span = self.span.as_ref()?;
        let (before, rest) = self.text.split_at(span.start);
        let before = before.rsplit('\n').next()?.trim_start_matches('\u{feff}');
        let rest = rest.lines().next().unwrap_or_default();
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        Some((before, marked, after))
    }
}

/// Splits off as much as is shown.
fn head(text: &str) -> (&str, &str) {
    text.split_at(text.char_indices().nth(CONTEXT_CHARS).map_or(text.len(), |(at, _)| at))
}
