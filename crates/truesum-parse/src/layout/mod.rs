//! Column layouts: sums, differences, long multiplications, long divisions and square roots as they
//! are printed.
//!
//! Text becomes marks (`typed`, `points`), rows with roles (`roles`, `long_work`), and rows in their
//! columns (`columns`, `decimals`, `places`). A `cipher` club's line gives the rows directly, and so
//! does a `decimal_line`.

mod cipher;
mod columns;
mod decimal_line;
mod decimals;
mod detect;
mod doubts;
mod label;
mod long_work;
mod marks;
mod numbers;
mod places;
mod points;
mod readings;
mod remainder;
mod roles;
mod typed;

pub(crate) use self::decimal_line::read as read_decimal_line;
pub(crate) use self::detect::is_layout;
pub(crate) use self::label::unquoted;
pub(crate) use self::readings::read;
pub use self::readings::rows;
pub(crate) use self::typed::TAB;
