//! What a stick may do.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Font, arithmetic};
use crate::Error;

/// The rules for matchsticks.
///
/// With no budget at all, the answers are those at the fewest moves. Once one budget is set, the
/// others are 0 unless they are set too.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct StickRules {
    /// How many sticks change their place.
    pub moves: Option<Budget>,
    /// How many sticks join the board.
    pub add: Option<Budget>,
    /// How many sticks leave the board.
    pub remove: Option<Budget>,
    /// What a sign may turn into: by default `+-=`, and `*/` too if the puzzle has either.
    pub signs: Option<Signs>,
    /// The shapes of the digits.
    pub font: Font,
    /// A digit may appear at either end of a number and a minus at the start of a side, and a
    /// digit or a leading minus may vanish.
    pub new_digits: bool,
    /// The numbers are Roman numerals.
    pub roman: bool,
    /// A `+` may lead a side.
    pub leading_plus: bool,
    /// An answer may be read from the other side of the table.
    pub upside_down: bool,
    /// The puzzle is one number, to be made as large or as small as the budget allows.
    pub extreme: Option<Extreme>,
}

impl StickRules {
    /// What the signs of this puzzle may turn into.
    pub(crate) fn signs_for(&self, puzzle: &[u8]) -> Signs {
        let usual: &[u8] = if arithmetic::is_sum(puzzle) { b"+-=" } else { &SIGNS };
        self.signs.unwrap_or(Signs::of(usual))
    }

    /// Whether the puzzle and its answers are sums in which each cell keeps one symbol of one shape.
    pub(crate) fn is_plain_sum(&self, puzzle: &[u8]) -> bool {
        arithmetic::is_sum(puzzle)
            && self.signs_for(puzzle).iter().all(|sign| arithmetic::is_sum(&[sign]))
            && self.font.is_plain()
            && !(self.new_digits || self.roman || self.leading_plus || self.upside_down)
    }
}

/// Which way to change a single number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extreme {
    /// As large as it can be.
    Largest,
    /// As small as it can be.
    Smallest,
}

/// A number of sticks, written `2`, or a range of them with both ends, written `1..2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    least: u32,
    most: u32,
}

impl Budget {
    /// Exactly so many sticks.
    pub fn exactly(sticks: u32) -> Self {
        Self { least: sticks, most: sticks }
    }

    /// The numbers of sticks that it allows.
    pub fn range(self) -> RangeInclusive<u32> {
        self.least..=self.most
    }
}

impl FromStr for Budget {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            (Ok(least), Ok(most)) => {
                Err(Error::new(format!("the range {text} is empty: write {most}..{least}")))
            }
            _ => Err(Error::new(format!(
                "{text:?} is not a number of sticks, such as 2, or a range, such as 1..2"
            ))),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(f, "{}", self.least)
        } else {
            write!(f, "{}..{}", self.least, self.most)
        }
    }
}

pub(super) const SIGNS: [u8; 5] = *b"+-*/=";

/// The signs that a sign may turn into, written like `+-=` or `none`. A sign may always stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signs([bool; SIGNS.len()]);

impl Signs {
    /// Every sign stays as it is.
    pub const NONE: Self = Self([false; SIGNS.len()]);

    pub(super) fn of(signs: &[u8]) -> Self {
        Self(SIGNS.map(|sign| signs.contains(&sign)))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        SIGNS.into_iter().zip(self.0).filter_map(|(sign, allowed)| allowed.then_some(sign))
    }
}

impl FromStr for Signs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text == "none" {
            Ok(Self::NONE)
        } else if !text.is_empty() && text.bytes().all(|byte| SIGNS.contains(&byte)) {
            Ok(Self::of(text.as_bytes()))
        } else {
            Err(Error::new(format!("{text:?} is not a set of signs: use some of +-*/= or none")))
        }
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_str("none");
        }
        self.iter().try_for_each(|sign| write!(f, "{}", char::from(sign)))
    }
}
