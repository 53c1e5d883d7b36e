//! The olympiad problems in their own formats, as thin readers over the engines.

mod alpha;
mod fewest;
mod game;

pub use crate::generate::contest::{Case, Problem, cases};
pub use alpha::alpha;
pub use fewest::fewest;
pub use game::game;
