//! One module for each subcommand.

mod audit;
pub mod check;
mod contest;
pub mod draw;
pub mod explain;
pub mod font;
pub mod generate;
pub mod judge;
pub mod reference;
pub mod sheet;
pub mod solve;
