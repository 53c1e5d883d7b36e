//! One module for each subcommand.

mod audit;
pub mod check;
pub mod explain;
pub mod font;
pub mod judge;
pub mod solve;
