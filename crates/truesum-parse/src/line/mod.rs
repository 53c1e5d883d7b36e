//! A puzzle of one line, as symbols that remember their place.
//!
//! Text loses what stands around it (`wrapping`), becomes `characters`, is put in one spelling
//! (`respell`), and is then cut into symbols (`scan`) and grouped (`formula`).

mod alphabet;
mod blanks;
mod characters;
mod doubts;
mod formula;
pub(crate) mod gaps;
mod latex;
mod names;
mod respell;
mod scan;
mod separators;
mod signs;
mod times;
mod wrapping;

pub(crate) use alphabet::{Alphabet, letter_length};
pub(crate) use blanks::mark_parities;
pub(crate) use characters::is_east_asian;
pub(crate) use doubts::{letter_notes, may_be_roman, mixed_words, sign_notes};
pub(crate) use formula::expression;
pub use formula::formula;
pub use names::states_property;
pub use respell::respell_answer;
pub(crate) use scan::read_parts;
pub use scan::{letter_names, read, scan, scan_word};
pub use wrapping::list_mark;
