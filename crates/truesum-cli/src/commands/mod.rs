//! One module for each subcommand.

pub mod font;
pub mod judge;
pub mod solve;
