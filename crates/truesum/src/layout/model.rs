//! A layout once it is lined up: rows, each with its role and its place.

use std::ops::Range;

use crate::Error;
use crate::text::{Symbol, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    /// Terms that are added or subtracted.
    Sum,
    Multiplication,
    Division,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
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
    /// The multiplicand or divisor, times one digit of the multiplier or quotient.
    Partial,
    /// What a subtraction leaves of the dividend, with the next digits brought down.
    Working,
    Remainder,
}

impl Role {
    /// The English name of a row, with its number where several have the role.
    pub fn name(self, number: usize) -> String {
        match self {
            Self::Addend | Self::Subtrahend => format!("term {number}"),
            Self::Partial => format!("partial product {number}"),
            Self::Working => format!("difference {number}"),
            Self::Multiplicand => "the multiplicand".into(),
            Self::Multiplier => "the multiplier".into(),
            Self::Result => "the result".into(),
            Self::Quotient => "the quotient".into(),
            Self::Divisor => "the divisor".into(),
            Self::Dividend => "the dividend".into(),
            Self::Remainder => "the remainder".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub role: Role,
    /// Digits, letters and blanks from the left, each with its place in the text. Never empty.
    pub cells: Vec<Token>,
    /// The column of the last cell, counted leftwards from the units, 0.
    pub offset: usize,
    /// How many last cells of a partial product only fill it out with zeros.
    pub padding: usize,
}

impl Row {
    pub fn span(&self) -> Range<usize> {
        self.cells[0].span.start..self.cells[self.cells.len() - 1].span.end
    }

    /// For a partial product, the place of the digit that it belongs to.
    pub fn place(&self) -> usize {
        self.offset + self.padding
    }

    /// The cell that stands this many places before the last.
    pub fn cell(&self, place: usize) -> &Token {
        &self.cells[self.cells.len() - 1 - place]
    }

    pub fn written_leading_zeros(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.symbol == Symbol::Digit(0)).count()
    }

    pub fn is_written_zero(&self) -> bool {
        self.written_leading_zeros() == self.cells.len()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub operation: Operation,
    /// From the top. A division starts with its quotient, divisor and dividend.
    pub rows: Vec<Row>,
    /// The different letters, which [`Symbol::Letter`] indexes.
    pub letters: Vec<String>,
}

impl Layout {
    /// The indices of the rows that have a role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(move |&row| self.rows[row].role == role)
    }

    /// The row that spans all columns: the result or the dividend.
    pub fn total(&self) -> usize {
        if self.operation == Operation::Division { 2 } else { self.rows.len() - 1 }
    }

    /// The row that is multiplied, and the row whose digits multiply it.
    pub fn factors(&self) -> (usize, usize) {
        if self.operation == Operation::Division { (1, 0) } else { (0, 1) }
    }

    /// The last remainder, unless it is left out or written as 0.
    pub fn remainder(&self) -> Option<usize> {
        self.all(Role::Remainder).find(|&row| !self.rows[row].is_written_zero())
    }

    pub fn name(&self, row: usize) -> String {
        let role = self.rows[row].role;
        role.name(match role {
            Role::Addend | Role::Subtrahend => row + 1,
            _ => self.all(role).take_while(|&other| other <= row).count(),
        })
    }

    /// An error that names a row and points at it.
    pub(super) fn fault(&self, row: usize, fault: &str) -> Error {
        Error::at(self.rows[row].span(), format!("this row ({}) {fault}", self.name(row)))
    }
}
