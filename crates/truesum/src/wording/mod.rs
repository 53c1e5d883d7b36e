//! The words of explanations. Reasoning yields data, and each language words it in its own folder.

pub(crate) mod en;
pub(crate) mod zh;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

/// The language of an explanation, written `en` or `zh`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Chinese, in simplified characters.
    Zh,
}

impl Lang {
    /// A difficulty in words, such as `Difficulty: 2 of 5`.
    pub fn describe_difficulty(self, difficulty: u8) -> String {
        match self {
            Self::En => en::difficulty(difficulty),
            Self::Zh => zh::difficulty(difficulty),
        }
    }
}

impl FromStr for Lang {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "en" => Ok(Self::En),
            "zh" => Ok(Self::Zh),
            _ => Err(Error::new(format!("unknown language {name:?}: use en or zh"))),
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::En => "en",
            Self::Zh => "zh",
        })
    }
}
