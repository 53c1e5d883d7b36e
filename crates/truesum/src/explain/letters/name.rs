//! The rows, columns, cells and equations that a step can speak of.

use truesum_model::Role;

/// A row of a layout with its number among those of its role, or the nth word of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Word(usize),
    Role(Role, usize),
}

/// One calculation in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Whole,
    /// One of several that are all equations.
    Equation(usize),
    Condition(usize),
    Partial(usize),
    Subtraction(usize),
    /// What a subtraction leaves, against the divisor.
    Leftover(usize),
    /// The addition of the partial products.
    Total,
    /// The assumption that an optimum can be beaten.
    Better,
}

/// A column, counted from the units, 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub site: Site,
    pub column: usize,
    pub is_decimal: bool,
}

/// A word of the puzzle and a cell in it, both from 0.
pub(crate) type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Letter(String),
    /// The position counts from the left, from 1.
    Blank {
        row: Row,
        position: usize,
        length: usize,
        /// Its row has units, tens and so on.
        is_decimal: bool,
    },
    Digit(u8),
    CarryInto(Place),
    /// A number, as the puzzle writes it.
    Word(String),
    Row(Row),
    /// The first so many digits of a row, as a number.
    Start(Row, usize),
}

/// A comparison of whole numbers, with the known digits put in.
#[derive(Clone, Debug)]
pub(crate) struct Equation {
    pub site: Site,
    pub text: String,
}
