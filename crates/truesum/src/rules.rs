//! The rules that say what counts as a solution.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, StickRules};

/// The family that a puzzle belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// An equation laid in matchsticks, such as `6+4=4`.
    Sticks,
    /// An equation with letters or blanks for digits, such as `SEND+MORE=MONEY`.
    Letters,
    /// A sum, a long multiplication or a long division, set in columns as it is printed.
    Skeleton,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sticks => "sticks",
            Self::Letters => "letters",
            Self::Skeleton => "skeleton",
        })
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "sticks" => Ok(Self::Sticks),
            "letters" => Ok(Self::Letters),
            "skeleton" => Ok(Self::Skeleton),
            _ => Err(Error::new(format!("unknown kind {name:?}: use sticks, letters or skeleton"))),
        }
    }
}

/// What counts as a solution. A puzzle ignores the rules of the other kinds, so that one set serves
/// a mixed file. The exception is a base other than 10, which sticks refuse.
///
/// With serde they are one flat object of the options that differ from their defaults, such as
/// `{"move":"1..2","leading_zeros":true}`. [`Rules::set`] sets one option by that name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// The kind of puzzle. By default it is read off the text.
    pub kind: Option<Kind>,
    /// A number of several digits may start with 0.
    pub leading_zeros: bool,
    /// The rules for letters and blanks.
    pub letters: LetterRules,
    /// The rules for matchsticks.
    pub sticks: StickRules,
}

impl Rules {
    /// A named set of rules: `classic`, `noi2003` or `mathsticks`.
    ///
    /// # Errors
    /// If no set has that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        let (moves, signs) = match name {
            "classic" => return Ok(Self::default()),
            "noi2003" => ("1", "none"),
            "mathsticks" => ("1..2", "+-"),
            _ => {
                let cause = format!("unknown rules {name:?}: use classic, noi2003 or mathsticks");
                return Err(Error::new(cause));
            }
        };
        let (moves, signs) = (Some(moves.parse()?), Some(signs.parse()?));
        let sticks = StickRules { moves, signs, ..StickRules::default() };
        Ok(Self { leading_zeros: true, sticks, ..Self::default() })
    }
}

/// The rules for letters and blanks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LetterRules {
    /// The base, from 2 to 64.
    pub base: u8,
    /// `a` and `A` are different letters.
    pub case_sensitive: bool,
    /// A word of one letter is not 0 either.
    pub no_zero_words: bool,
    /// The only digits that letters and blanks may take, such as `"2357"`.
    pub digits: Option<String>,
    /// No letter or blank takes a digit that the puzzle shows.
    pub exclude_given: bool,
    /// No blank takes the digit of a letter.
    pub exclude_letters: bool,
    /// Letters of the puzzle with the digits that they must take, such as `("M", 1)`.
    pub given: Vec<(String, u8)>,
}

impl Default for LetterRules {
    fn default() -> Self {
        Self {
            base: 10,
            case_sensitive: false,
            no_zero_words: false,
            digits: None,
            exclude_given: false,
            exclude_letters: false,
            given: Vec::new(),
        }
    }
}
