//! One module for each subcommand.

pub mod judge;
pub mod solve;
