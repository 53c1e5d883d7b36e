//! The olympiad problems in their own formats, as thin readers over the engines.

mod fewest;
mod game;

pub use fewest::fewest;
pub use game::game;
