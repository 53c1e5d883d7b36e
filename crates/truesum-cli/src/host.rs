//! What the Python package does just as the command does.

use std::path::Path;

use crate::exit::Failure;
use crate::input;
pub use crate::output::steps::describe as describe_explanation;
pub use crate::runner::STACK_BYTES;

/// The font that a name or a path stands for, as the rules object holds it.
pub fn read_font(name_or_path: &Path) -> Result<String, String> {
    let font = input::font(name_or_path).map_err(cause)?;
    Ok(font.name().map_or_else(|| font.to_toml(), str::to_owned))
}

/// The text of a file, in any encoding that the command reads.
pub fn read_text(path: &Path) -> Result<String, String> {
    input::Text::read(path).map(|file| file.text).map_err(cause)
}

fn cause(failure: Failure) -> String {
    let Failure::Fatal(text) = failure else { return "the output is closed".into() };
    text.trim_start_matches("error: ").trim_end().into()
}
