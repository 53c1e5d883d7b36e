//! Files and standard input, as UTF-8.

mod entries;
mod fields;
mod font;
mod grouping;
mod header;
mod overlay;
mod puzzle;
mod table;
mod typefaces;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::exit::Failure;
use crate::output::Diagnostic;
pub use entries::{Entries, Entry, RULES_LINE};
pub use fields::Fields;
pub use font::font;
pub use overlay::Overlay;
pub use puzzle::Puzzle;
pub use typefaces::text_fonts;

/// Far above any puzzle, yet it keeps the wrong file from filling the memory.
pub const MAX_PUZZLE_BYTES: usize = 64 << 20;
const BUFFER_BYTES: usize = 32 << 10;

/// An open input. A byte-order mark is dropped, and UTF-16 that has one is recoded.
pub struct Source {
    pub name: String,
    pub reader: BufReader<Box<dyn Read + Send>>,
    /// About how many bytes the reader gives, if that is known.
    pub size: Option<u64>,
    /// Someone is typing it.
    pub is_terminal: bool,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == "-" {
            let source = Self::new("<stdin>".into(), io::stdin(), None)?;
            return Ok(Self { is_terminal: io::stdin().is_terminal(), ..source });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, error))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Self::new(name, file, size)
    }

    fn new(
        name: String,
        raw: impl Read + Send + 'static,
        size: Option<u64>,
    ) -> Result<Self, Failure> {
        let mut raw = BufReader::new(raw);
        let start = raw.fill_buf().map_err(|error| unreadable(&name, error))?;
        let (reader, bytes_per_sign): (Box<dyn Read + Send>, _) = match start.first() {
            // Reading on would make a terminal wait for a second end of input.
            None => (Box::new(io::empty()), 1),
            Some(0xef) => (without_mark(raw), 1),
            Some(0xfe | 0xff) => (without_mark(raw), 2),
            Some(_) => (Box::new(raw), 1),
        };
        let reader = BufReader::with_capacity(BUFFER_BYTES, reader);
        Ok(Self { name, reader, size: size.map(|size| size / bytes_per_sign), is_terminal: false })
    }
}

fn without_mark(raw: impl Read + Send + 'static) -> Box<dyn Read + Send> {
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw))
}

/// All of a small file.
pub fn whole_text(path: &Path) -> Result<String, Failure> {
    let Source { name, reader, .. } = Source::open(path)?;
    let mut bytes = Vec::new();
    reader
        .take(MAX_PUZZLE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&name, error))?;
    if bytes.len() > MAX_PUZZLE_BYTES {
        return Err(unreadable(&name, too_long("it")));
    }
    as_text(&bytes)
        .map(str::to_owned)
        .map_err(|fault| Failure::Fatal(fault.in_file(&name, 1).to_text()))
}

/// The bytes as text, or the place of the first that is not UTF-8.
pub fn as_text(bytes: &[u8]) -> Result<&str, Diagnostic> {
    str::from_utf8(bytes).map_err(|error| {
        let at = error.valid_up_to();
        let cause = format!("byte 0x{:02X} is not UTF-8: save the file as UTF-8", bytes[at]);
        Diagnostic::new(&String::from_utf8_lossy(bytes), Some(at..at), cause)
    })
}

pub fn unreadable(name: &str, error: io::Error) -> Failure {
    Failure::new(format_args!("cannot read {name}: {error}"))
}

pub fn too_long(what: &str) -> io::Error {
    io::Error::other(format!("{what} is longer than {} MiB", MAX_PUZZLE_BYTES >> 20))
}
