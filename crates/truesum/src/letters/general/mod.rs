//! Any expression or system, searched digit by digit.

use super::portfolio::Portfolio;
use super::puzzle::Puzzle;
use super::visit::Fuel;

pub(crate) fn add_methods<'a>(_portfolio: &mut Portfolio<'a>, _puzzle: &'a Puzzle, _share: Fuel) {}
