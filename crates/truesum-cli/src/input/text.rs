//! A small file, read whole.

use std::io::Read;
use std::path::Path;

use super::{END_OF_FILE, MAX_PUZZLE_BYTES, Source, as_text, unreadable};
use crate::exit::Failure;
use crate::output::Diagnostic;

pub struct Text {
    name: String,
    /// Its lines end in LF, however they ended in the file.
    pub text: String,
}

impl Text {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Self::read_up_to(path, MAX_PUZZLE_BYTES, "is too long")
    }

    /// `verdict` says what to make of a file with more than `most` bytes.
    pub fn read_up_to(path: &Path, most: usize, verdict: &str) -> Result<Self, Failure> {
        let Source { name, reader, .. } = Source::open(path)?;
        let mut bytes = Vec::new();
        let read = reader.take(most as u64 + 1).read_to_end(&mut bytes);
        if read.map_err(|error| unreadable(&name, error))? > most {
            let mebibytes = most >> 20;
            return Err(Failure::new(format_args!("{name} {verdict}: it is over {mebibytes} MiB")));
        }
        Self::new(name, &bytes)
    }

    pub fn new(name: String, bytes: &[u8]) -> Result<Self, Failure> {
        let text = as_text(bytes).map_err(|fault| refusal(&name, fault))?;
        let end = text.trim_end().strip_suffix(char::from(END_OF_FILE));
        Ok(Self { text: end.unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n"), name })
    }

    /// An error about this text, with its place in the file.
    pub fn fault(&self, error: &truesum::Error) -> Failure {
        refusal(&self.name, Diagnostic::from_error(&self.text, error))
    }
}

fn refusal(name: &str, fault: Diagnostic) -> Failure {
    Failure::Fatal(fault.in_file(name, 1).to_text())
}
