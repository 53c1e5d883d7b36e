//! What people type, as symbols that remember their place.

mod formula;
mod scan;
pub mod spelling;
mod symbol;
mod times;
mod wrapping;

pub(crate) use formula::{Condition, Expr, Formula, parse};
pub(crate) use scan::{scan, scan_word};
pub(crate) use symbol::{Line, Sign, Symbol, Token};
pub(crate) use wrapping::{is_quote, list_mark, unquoted, unwrap};
