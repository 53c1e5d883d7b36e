//! Column layouts: sums, differences, long multiplications and long divisions as they are printed.

mod marks;

pub use self::marks::is_rule_line;
