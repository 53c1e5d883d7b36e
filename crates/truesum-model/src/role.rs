//! The parts that the rows of a layout play, and that a question can be about.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Addend,
    Subtrahend,
    /// Of a multiplication. The roles of a division are named apart.
    Multiplicand,
    Multiplier,
    /// The last row of a sum or a multiplication.
    Result,
    Quotient,
    Divisor,
    Dividend,
    Root,
    Radicand,
    /// The multiplicand or divisor, times one digit of the multiplier or quotient. Or what one
    /// digit of a root adds to its square.
    Partial,
    /// What a subtraction leaves of the dividend, with the next digits brought down.
    Working,
    Remainder,
}

impl Role {
    /// Whether the row is a step on the way, which may be written with zeros before it.
    pub fn is_work(self) -> bool {
        matches!(self, Self::Partial | Self::Working | Self::Remainder)
    }
}

/// A row of a layout: its role, and which of the rows of that sort it is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowName {
    pub role: Role,
    pub number: usize,
}

/// What a question is about, for words that cannot quote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An expression that was typed for it.
    Typed,
    /// The last side of the first condition, or the result of a layout.
    Result,
    /// A row of a layout, or a part of a division on one line.
    Row(RowName),
    FirstSide,
    FirstUnknown,
}
