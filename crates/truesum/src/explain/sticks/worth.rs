//! What the sides of a short equation are worth, and which single digit would make them equal.

use std::fmt;

use num_integer::Integer;
use truesum_model::{is_sum, roman};
use truesum_solve::sticks::arithmetic::{balance_as_fraction, is_well_formed, terms};

use super::MOST_CELLS;

/// A fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Value {
    pub above: i128,
    pub below: i128,
}

impl Value {
    /// Of one side, or of the left minus the right. `None` if it divides by zero.
    fn of(text: &[u8]) -> Option<Self> {
        let (above, below) = balance_as_fraction(text, number);
        let common = above.gcd(&below);
        (below != 0).then(|| Self { above: above / common, below: below / common })
    }

    /// What a side takes away too much. A child has not met numbers below 0, so only a side that
    /// starts with a minus is said to be one.
    pub fn shortfall(self, side: &str) -> Option<Self> {
        (self.above < 0 && !side.starts_with('-')).then(|| self.abs())
    }

    pub fn abs(self) -> Self {
        Self { above: self.above.abs(), ..self }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.below {
            1 => write!(f, "{}", self.above),
            below => write!(f, "{}/{below}", self.above),
        }
    }
}

/// The two sides of an equation, and how far apart they are.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sides {
    pub texts: [String; 2],
    pub values: [Value; 2],
    /// The left minus the right.
    pub gap: Value,
}

impl Sides {
    pub fn has_shortfall(&self) -> bool {
        (0..2).any(|side| self.values[side].shortfall(&self.texts[side]).is_some())
    }
}

/// The numbers of one side that narrow the gap if they shrink, and if they grow.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Levers {
    pub shrink: Vec<String>,
    pub grow: Vec<String>,
    /// The side is the larger one, so the numbers to shrink are those that it adds.
    pub must_fall: bool,
}

impl Levers {
    /// Each group of numbers, the added ones first, with whether they shrink and are added.
    pub fn ways(&self) -> impl Iterator<Item = (&[String], bool, bool)> {
        let way = |is_added: bool| {
            let shrinks = is_added == self.must_fall;
            (if shrinks { &self.shrink } else { &self.grow }.as_slice(), shrinks, is_added)
        };
        [true, false].map(way).into_iter().filter(|(numbers, ..)| !numbers.is_empty())
    }
}

/// Why the sides of an equation have no values to show.
pub(super) enum Unreadable {
    Malformed,
    BadNumeral(String),
    DividesByZero,
    TooLong,
}

fn number(digits: &[u8]) -> i128 {
    digits.iter().fold(0, |number, digit| number * 10 + i128::from(digit - b'0'))
}

/// The equation in digits. It is short enough that its values fit in 128 bits.
fn in_digits(equation: &str) -> Result<Vec<u8>, Unreadable> {
    let mut text = Vec::new();
    let both_letters = |a: &u8, b: &u8| a.is_ascii_alphabetic() && b.is_ascii_alphabetic();
    for run in equation.as_bytes().chunk_by(both_letters) {
        if run[0].is_ascii_alphabetic() {
            let value = (1..=roman::LARGEST).find(|&value| roman::numeral(value) == run);
            let bad = || Unreadable::BadNumeral(String::from_utf8_lossy(run).into_owned());
            text.extend(value.ok_or_else(bad)?.to_string().bytes());
        } else if run != b"+" || !matches!(text.last(), None | Some(b'=')) {
            text.push(run[0]);
        }
    }
    match text.len() {
        cells if cells > MOST_CELLS => Err(Unreadable::TooLong),
        _ if is_well_formed(&text) => Ok(text),
        _ => Err(Unreadable::Malformed),
    }
}

pub(super) fn sides(equation: &str) -> Result<Sides, Unreadable> {
    let text = in_digits(equation)?;
    let (left, right) = equation.split_once('=').ok_or(Unreadable::Malformed)?;
    let value = |text: &[u8]| Value::of(text).ok_or(Unreadable::DividesByZero);
    let mut values = text.split(|&symbol| symbol == b'=').map(value);
    let mut next = || values.next().unwrap_or(Err(Unreadable::Malformed));
    Ok(Sides { texts: [left.into(), right.into()], values: [next()?, next()?], gap: value(&text)? })
}

/// Each side of an equation that has several `=`, with its value.
pub(super) fn chain(equation: &str) -> Result<Vec<(String, Value)>, Unreadable> {
    let side = |text: &str| Ok((text.to_owned(), sides(&format!("{text}=I"))?.values[0]));
    equation.split('=').map(side).collect()
}

/// Which way each number of a false sum would have to go.
pub(super) fn levers(sides: &Sides) -> Option<[Levers; 2]> {
    if sides.gap.above == 0 || !sides.texts.iter().all(|side| is_sum(side.as_bytes())) {
        return None;
    }
    Some([0, 1].map(|side| {
        let must_fall = (sides.gap.above > 0) == (side == 0);
        let (mut levers, mut is_added) = (Levers { must_fall, ..Levers::default() }, true);
        for piece in sides.texts[side].split_inclusive(['+', '-']) {
            let number = piece.trim_end_matches(['+', '-']).to_owned();
            let shrinks = is_added == must_fall;
            let list = if shrinks { &mut levers.shrink } else { &mut levers.grow };
            let is_stuck = shrinks && (number == "0" || number == "I");
            if !number.is_empty() && !is_stuck && !list.contains(&number) {
                list.push(number);
            }
            is_added = !piece.ends_with('-');
        }
        levers
    }))
}

/// Each cell of a short false equation in digits, with the one other digit that makes it true.
pub(super) fn repairs(text: &[u8]) -> Vec<(usize, u8)> {
    let (balance, _) = balance_as_fraction(text, number);
    let (mut trial, mut repairs) = (text.to_vec(), Vec::new());
    for cell in terms(text).flat_map(|term| term.cells) {
        // The numerator is linear in each digit, even in a divisor, so one trial gives its slope.
        let (digit, step) = (text[cell] - b'0', if text[cell] == b'9' { -1 } else { 1 });
        trial[cell] = text[cell].wrapping_add_signed(step);
        let slope = (balance_as_fraction(&trial, number).0 - balance) * i128::from(step);
        let needed =
            (0..10).find(|&to| balance + slope * (i128::from(to) - i128::from(digit)) == 0);
        if let Some(to) = needed.filter(|_| balance != 0) {
            trial[cell] = b'0' + to;
            if balance_as_fraction(&trial, number).1 != 0 {
                repairs.push((cell, b'0' + to));
            }
        }
        trial[cell] = text[cell];
    }
    repairs
}
