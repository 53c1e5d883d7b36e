//! What people type, as symbols that remember their place.

mod formula;
mod scan;
mod symbol;

pub(crate) use formula::{Condition, Expr, Formula, parse};
pub(crate) use scan::scan;
pub(crate) use symbol::{Line, Sign, Symbol, Token};
