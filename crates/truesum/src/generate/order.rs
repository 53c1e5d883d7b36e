//! What to generate.

use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::{Error, Kind, Rules};

/// The options that belong to one kind.
const OWN_OPTIONS: [(Kind, &[&str]); 3] = [
    (Kind::Sticks, &["pattern", "from"]),
    (Kind::Letters, &["words", "theme", "addends", "last", "keyword", "product"]),
    (Kind::Skeleton, &["operation", "size"]),
];
const COMMON_OPTIONS: [&str; 6] = ["n", "all", "seed", "difficulty", "any_answers", "shard"];

/// An order for puzzles: their kind, their rules, and how many.
///
/// With serde it is read from one flat object: `kind`, the options of [`Order::set`], and those of
/// [`Rules`], such as `{"kind":"sticks","n":5,"seed":1,"move":2}`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The rules that the puzzles are to be solved under.
    pub rules: Rules,
    pub(super) kind: Kind,
    /// With neither this nor `all`, puzzles come for as long as they are asked for.
    pub(super) n: Option<u64>,
    pub(super) all: bool,
    pub(super) seed: u64,
    pub(super) difficulty: Option<RangeInclusive<u8>>,
    pub(super) any_answers: bool,
    /// The part, from 0, and the number of parts.
    pub(super) shard: (u64, u64),
    own: Vec<(&'static str, String)>,
}

impl Order {
    /// An order for random puzzles without end, from seed 0, each with exactly one answer.
    pub fn new(kind: Kind) -> Self {
        let (rules, own) = (Rules::default(), Vec::new());
        Self {
            rules,
            kind,
            n: None,
            all: false,
            seed: 0,
            difficulty: None,
            any_answers: false,
            shard: (0, 1),
            own,
        }
    }

    /// Sets one option of `truesum generate`, or a rule, as [`Rules::set`] does. `words` takes the
    /// text of a list.
    ///
    /// # Errors
    /// If this kind has no such option, or it cannot take the value.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), Error> {
        let refuse = |wanted: &str| {
            Error::new(format!("--{} takes {wanted}, not {value:?}", option.replace('_', "-")))
        };
        let switch = || value.parse().map_err(|_| refuse("true or false"));
        match option {
            "n" => {
                self.n =
                    Some(value.parse().map_err(|_| {
                        Error::new(format!("-n takes a whole number, not {value:?}"))
                    })?)
            }
            "all" => self.all = switch()?,
            "any_answers" => self.any_answers = switch()?,
            "seed" => self.seed = value.parse().map_err(|_| refuse("a whole number below 2^64"))?,
            "difficulty" => {
                self.difficulty = Some(
                    grades(value)
                        .ok_or_else(|| refuse("a grade from 1 to 5, or a range such as 2..4"))?,
                )
            }
            "shard" => {
                self.shard =
                    shard(value).ok_or_else(|| refuse("I/N, with I from 1 to N, such as 2/8"))?
            }
            _ => match owner(option) {
                None => self.rules.set(option, value)?,
                Some((kind, _)) if kind != self.kind => {
                    return Err(Error::new(format!("--{option} is for {kind}, not {}", self.kind)));
                }
                Some((_, name)) => {
                    self.own.retain(|&(other, _)| other != name);
                    self.own.push((name, value.to_owned()));
                }
            },
        }
        Ok(())
    }

    /// The value of an option that belongs to this kind.
    pub(super) fn own(&self, option: &str) -> Option<&str> {
        self.own.iter().find(|(name, _)| *name == option).map(|(_, value)| value.as_str())
    }

    /// The lowest grade that is asked for.
    pub(super) fn easiest(&self) -> u8 {
        self.difficulty.as_ref().map_or(1, |grades| *grades.start())
    }
}

fn owner(option: &str) -> Option<(Kind, &'static str)> {
    OWN_OPTIONS
        .iter()
        .find_map(|&(kind, names)| Some((kind, *names.iter().find(|name| **name == option)?)))
}

fn grades(text: &str) -> Option<RangeInclusive<u8>> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let (least, most) = (least.trim().parse().ok()?, most.trim().parse().ok()?);
    (1 <= least && least <= most && most <= 5).then_some(least..=most)
}

fn shard(text: &str) -> Option<(u64, u64)> {
    let (part, parts) = text.split_once('/')?;
    let (part, parts): (u64, u64) = (part.trim().parse().ok()?, parts.trim().parse().ok()?);
    (1..=parts).contains(&part).then(|| (part - 1, parts))
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let kind = fields.remove("kind").ok_or_else(|| D::Error::missing_field("kind"))?;
        let mut order = Self::new(Kind::deserialize(kind).map_err(D::Error::custom)?);
        let is_option = |(name, _): &(String, Value)| {
            COMMON_OPTIONS.contains(&name.as_str()) || owner(name).is_some()
        };
        let (options, rules): (Map<_, _>, Map<_, _>) = fields.into_iter().partition(is_option);
        order.rules = serde_json::from_str(&Value::Object(rules).to_string()).map_err(|error| {
            let cause = error.to_string();
            D::Error::custom(cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
        })?;
        for (name, value) in options.iter().filter(|(_, value)| !value.is_null()) {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            order.set(name, &text).map_err(D::Error::custom)?;
        }
        Ok(order)
    }
}
