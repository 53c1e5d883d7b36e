//! One module for each subcommand.

pub mod explain;
pub mod font;
pub mod judge;
pub mod solve;
