//! What the program prints, and where.

mod diagnostic;
mod escape;
mod files;
mod printer;
mod progress;
pub mod prose;
pub mod steps;
mod streams;

pub use diagnostic::Diagnostic;
pub use escape::printable;
pub use files::{replace_file, replace_files};
pub use printer::{Printer, Record};
pub use progress::Progress;
pub use streams::{wind_up, write_stderr, write_stdout};
