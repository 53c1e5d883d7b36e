//! Explains and grades matchstick puzzles, from the answers that the solver has found.

mod builder;
mod deduction;
mod edit;
mod grade;
mod subject;
mod trials;
mod worth;

#[cfg(test)]
mod tests;

pub(crate) use deduction::{Deduction, Motion, ORDINALS, Spot, Which};
pub(crate) use edit::Edit;
pub(crate) use subject::Subject;
pub(crate) use trials::{Trial, Way};
pub(crate) use worth::{Levers, Sides, Value};

/// The longest puzzle, and the most sticks, that a person is led through.
const MOST_CELLS: usize = 32;
const MOST_STICKS: usize = 8;
