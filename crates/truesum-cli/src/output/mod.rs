//! What the program prints, and where.

mod diagnostic;
mod escape;
mod printer;
mod progress;
pub mod prose;
pub mod steps;

use std::io::{self, Write};
use std::path::Path;

use crate::exit::Failure;
pub use diagnostic::Diagnostic;
pub use escape::printable;
pub use printer::{Printer, Record};
pub use progress::Progress;

pub fn write_stdout(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(Failure::from_stdout)
}

/// Where standard error fails too, the exit status is all that can tell.
pub fn write_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Writes the whole file, or leaves what was there.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        // A temporary file is private by default; this one is to be like any other.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = builder.tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Failure::new(format_args!("cannot write {}: {error}", path.display())))
}
