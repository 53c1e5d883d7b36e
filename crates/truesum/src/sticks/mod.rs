//! Matchstick equations.
//!
//! An equation is its ASCII text, a byte a cell. The [`Font`] prices each change of a cell, and
//! `plan` hands the puzzle to one of three methods: `one_move`, `columns` or `boards`.

mod answers;
mod arithmetic;
mod board;
mod boards;
mod columns;
mod effort;
mod figure;
mod font;
mod hash;
mod layouts;
mod one_move;
mod plan;
mod puzzle;
mod rules;
mod step;
mod walk;
mod watch;

#[cfg(test)]
mod tests;

pub use board::Stick;
pub(crate) use figure::Figure;
pub use font::Font;
pub(crate) use plan::solve;
pub use rules::{Budget, Signs, StickRules};
pub use step::{Place, Step};
