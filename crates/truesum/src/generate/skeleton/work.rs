//! A random sum, product, quotient or root, worked out in full.

use num_bigint::BigUint;
use truesum_model::layout::{self, Layout, Row};
use truesum_model::{Operation, Role, Symbol, Token};

use crate::generate::key;
use crate::rng::Rng;

/// The digits of the two terms or factors, or of the divisor and the quotient. A root has the first.
pub(super) type Size = [usize; 2];

pub(super) struct Work {
    pub layout: Layout,
    /// The digits of each row.
    numbers: Vec<String>,
    base: u8,
}

impl Work {
    pub fn random(operation: Operation, size: Size, base: u8, rng: &mut Rng) -> Self {
        let is_sum = matches!(operation, Operation::Addition | Operation::Subtraction);
        let [first, digits] = size.map(|length| random_digits(length, base, !is_sum, rng));
        let layout =
            Layout { operation: layout::Operation::Sum, rows: Vec::new(), letters: Vec::new() };
        let mut work = Self { layout, numbers: Vec::new(), base };
        let (number, other) = (work.value(&first), work.value(&digits));
        match operation {
            Operation::Addition => {
                work.push(Role::Addend, &number, 0);
                work.push(Role::Addend, &other, 0);
                work.push(Role::Result, &(number + other), 0);
            }
            Operation::Subtraction => {
                let (larger, smaller) = ((&number).max(&other), (&number).min(&other));
                work.push(Role::Addend, larger, 0);
                work.push(Role::Subtrahend, smaller, 0);
                work.push(Role::Result, &(larger - smaller), 0);
            }
            Operation::Root => work.take_root(&first),
            Operation::Division => work.divide(&number, &digits),
            _ => work.multiply(&number, &digits),
        }
        work
    }

    /// Whether it multiplies or divides by 1.
    pub fn is_by_one(&self) -> bool {
        let mut rows = self.layout.rows.iter().zip(&self.numbers);
        rows.any(|(row, number)| {
            matches!(row.role, Role::Multiplier | Role::Divisor) && number == "1"
        })
    }

    pub fn key(&self) -> String {
        key::of_equation(&layout::print::equation(&self.layout, &self.numbers), self.base)
    }

    fn value(&self, digits: &[u8]) -> BigUint {
        digits.iter().fold(BigUint::ZERO, |value, &digit| value * self.base + digit)
    }

    fn push(&mut self, role: Role, value: &BigUint, offset: usize) {
        // A digit above 9 would read as a letter, so it is a blank from the start.
        let cell = |&digit: &u8| Token {
            symbol: if digit < 10 { Symbol::Digit(digit) } else { Symbol::Blank },
            span: 0..0,
        };
        let digits = value.to_radix_be(self.base.into());
        self.layout.rows.push(Row { offset, ..Row::new(role, digits.iter().map(cell).collect()) });
        self.numbers.push(digits.into_iter().map(truesum_model::digit_symbol).collect());
    }

    fn multiply(&mut self, number: &BigUint, digits: &[u8]) {
        self.layout.operation = layout::Operation::Multiplication;
        let other = self.value(digits);
        self.push(Role::Multiplicand, number, 0);
        self.push(Role::Multiplier, &other, 0);
        for (place, digit) in nonzero_places(digits).rev().filter(|_| digits.len() > 1) {
            self.push(Role::Partial, &(number * digit), place);
        }
        self.push(Role::Result, &(number * other), 0);
    }

    fn divide(&mut self, divisor: &BigUint, digits: &[u8]) {
        self.layout.operation = layout::Operation::Division;
        let quotient = self.value(digits);
        self.push(Role::Quotient, &quotient, 0);
        self.push(Role::Divisor, divisor, 0);
        let partials = nonzero_places(digits).map(|(place, digit)| (place, divisor * digit));
        self.subtract(Role::Dividend, divisor * quotient, partials.collect());
    }

    /// A digit `d` after the digits `p` adds `(p0 + pd) * d` to the square.
    fn take_root(&mut self, digits: &[u8]) {
        self.layout.operation = layout::Operation::SquareRoot;
        let root = self.value(digits);
        self.push(Role::Root, &root, 0);
        let partial = |(place, digit): (usize, u8)| {
            let so_far = self.value(&digits[..digits.len() - place]);
            (2 * place, (so_far * 2_u8 - digit) * digit)
        };
        let partials = nonzero_places(digits).map(partial).collect();
        self.subtract(Role::Radicand, &root * &root, partials);
    }

    /// The total, and each partial product taken from what is left of it in its column.
    fn subtract(&mut self, role: Role, mut left: BigUint, partials: Vec<(usize, BigUint)>) {
        self.push(role, &left, 0);
        for (index, (column, partial)) in partials.into_iter().enumerate() {
            let unit = BigUint::from(self.base).pow(column as u32);
            if index > 0 {
                self.push(Role::Working, &(&left / &unit), column);
            }
            self.push(Role::Partial, &partial, column);
            left -= partial * unit;
        }
        self.push(Role::Remainder, &left, 0);
    }
}

/// From the left, each with its distance from the units.
fn nonzero_places(digits: &[u8]) -> impl DoubleEndedIterator<Item = (usize, u8)> {
    digits.iter().copied().rev().enumerate().filter(|&(_, digit)| digit != 0).rev()
}

/// Books set long work for a last digit of 0 in several ways, so that is left out.
fn random_digits(length: usize, base: u8, is_long_work: bool, rng: &mut Rng) -> Vec<u8> {
    let digit = |position| {
        let least = u8::from(position == 0 || (is_long_work && position + 1 == length));
        least + rng.below((base - least).into()) as u8
    };
    (0..length).map(digit).collect()
}
