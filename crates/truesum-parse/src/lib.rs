//! Reads truesum's puzzles as people type them. Text goes no further than this crate.
//!
//! Use it through the crate `truesum`. Only what that crate shows is promised to stay as it is.

mod closing;
pub mod grid;
mod layout;
pub mod limits;
pub mod line;
pub mod lines;
mod notes;
mod prose;
mod question;
mod read;
pub mod sticks;
mod subject;
mod word_list;

pub use layout::rows as layout_rows;
pub use read::read;
pub use word_list::{Word, WordList};
