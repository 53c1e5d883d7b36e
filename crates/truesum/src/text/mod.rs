//! What people type, as symbols that remember their place.

mod formula;
mod scan;
pub(crate) mod spelling;
mod symbol;
mod times;
mod wrapping;

pub(crate) use formula::{Condition, Expr, Formula, parse};
pub(crate) use scan::{scan, scan_word};
pub(crate) use symbol::{Line, Sign, Symbol, Token};
pub(crate) use wrapping::unwrap;
