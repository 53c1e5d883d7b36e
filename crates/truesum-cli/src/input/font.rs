//! The font that an argument names.

use std::io::Read;
use std::path::Path;

use truesum::Font;

use super::{Source, as_text, unreadable};
use crate::exit::Failure;
use crate::output::Diagnostic;

/// Far above a font that uses every shape.
const MAX_FONT_BYTES: usize = 1 << 20;

/// A built-in font, or else a font file.
pub fn font(name_or_path: &Path) -> Result<Font, Failure> {
    let word = name_or_path.to_string_lossy();
    match Font::named(&word) {
        Ok(font) => Ok(font),
        Err(_) if word.contains(['.', '/', '\\']) || name_or_path.exists() => read(name_or_path),
        Err(unknown) => {
            Err(Failure::new(format_args!("{unknown}, or a file as in --font my.toml")))
        }
    }
}

fn read(path: &Path) -> Result<Font, Failure> {
    let Source { name, reader, .. } = Source::open(path)?;
    let mut bytes = Vec::new();
    let mut reader = reader.take(MAX_FONT_BYTES as u64 + 1);
    reader.read_to_end(&mut bytes).map_err(|error| unreadable(&name, error))?;
    if bytes.len() > MAX_FONT_BYTES {
        let mebibytes = MAX_FONT_BYTES >> 20;
        return Err(Failure::new(format_args!("{name} is no font: it is over {mebibytes} MiB")));
    }
    let refuse = |fault: Diagnostic| Failure::Fatal(fault.in_file(&name, 1).to_text());
    // Lines may end as they do in a puzzle file, though TOML knows no lone CR.
    let text = as_text(&bytes).map_err(refuse)?.replace("\r\n", "\n").replace('\r', "\n");
    Font::from_toml(&text).map_err(|error| refuse(Diagnostic::from_error(&text, &error)))
}
