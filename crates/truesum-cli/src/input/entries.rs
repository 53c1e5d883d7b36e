//! Splits a puzzle file into its puzzles.

use std::io::{self, BufRead};
use std::mem;

use super::{MAX_PUZZLE_BYTES, Source, too_long, unreadable};
use crate::exit::Failure;

const BATCH_ENTRIES: usize = 256;

/// One puzzle of a file. It stays in bytes, so that a bad encoding spoils only this puzzle.
pub struct Entry {
    pub bytes: Vec<u8>,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// How many bytes of the input lie before its end.
    pub end: u64,
}

/// The puzzles of a source, in batches. A batch is what one read gave, and never waits for more.
pub struct Entries {
    source: Source,
    /// The line that is being read, and its number.
    partial: Vec<u8>,
    line: usize,
    offset: u64,
    /// The last line ended in CR, so an LF now is part of that ending.
    after_return: bool,
    ended: bool,
}

impl Entries {
    pub fn new(source: Source) -> Self {
        Self { source, partial: Vec::new(), line: 1, offset: 0, after_return: false, ended: false }
    }

    fn read_batch(&mut self) -> io::Result<Vec<Entry>> {
        if self.partial.len() > MAX_PUZZLE_BYTES {
            return Err(too_long(&format!("line {}", self.line)));
        }
        let mut batch = Vec::new();
        match self.source.reader.fill_buf() {
            Ok([]) => {
                self.ended = true;
                batch.extend(self.end_line());
            }
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
        while batch.len() < BATCH_ENTRIES && !self.source.reader.buffer().is_empty() {
            if self.extend_line() {
                batch.extend(self.end_line());
            }
        }
        Ok(batch)
    }

    /// Moves buffered bytes to the current line, and says whether that completes it.
    fn extend_line(&mut self) -> bool {
        let buffer = self.source.reader.buffer();
        let skipped = usize::from(self.after_return && buffer[0] == b'\n');
        let rest = &buffer[skipped..];
        let ending = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.partial.extend_from_slice(&rest[..ending.unwrap_or(rest.len())]);
        self.after_return = ending.is_some_and(|at| rest[at] == b'\r');
        let used = ending.map_or(buffer.len(), |at| skipped + at + 1);
        self.source.reader.consume(used);
        self.offset += used as u64;
        ending.is_some()
    }

    fn end_line(&mut self) -> Option<Entry> {
        let entry =
            Entry { bytes: mem::take(&mut self.partial), line: self.line, end: self.offset };
        self.line += 1;
        holds_puzzle(&entry.bytes).then_some(entry)
    }
}

impl Iterator for Entries {
    type Item = Result<Vec<Entry>, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let batch = self.read_batch();
        self.ended |= batch.is_err();
        Some(batch.map_err(|error| unreadable(&self.source.name, error)))
    }
}

/// Empty lines and comments hold none. A comment may be in any encoding.
fn holds_puzzle(line: &[u8]) -> bool {
    let text = String::from_utf8_lossy(line);
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    match text.strip_prefix('#') {
        Some(rest) => rest.starts_with(|c: char| !c.is_whitespace()),
        None => !text.is_empty(),
    }
}
