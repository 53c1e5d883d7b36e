//! Matchstick equations.

mod board;
mod figure;
mod font;
mod rules;
mod step;

pub use board::Stick;
pub(crate) use figure::Figure;
pub use font::Font;
pub use rules::{Budget, Signs, StickRules};
pub use step::{Place, Step};
