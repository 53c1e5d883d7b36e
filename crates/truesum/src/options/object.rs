//! Rules as one flat object, whose keys are the options that differ from their defaults.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{NAMES, unknown};
use crate::{Extreme, Font, LetterRules, Rules, StickRules};

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // No `..` here, so that a new rule cannot be forgotten.
        let Self { kind, leading_zeros, letters, sticks } = self;
        let StickRules {
            moves,
            add,
            remove,
            signs,
            font,
            new_digits,
            roman,
            leading_plus,
            upside_down,
            extreme,
        } = sticks;
        let LetterRules {
            base,
            case_sensitive,
            no_zero_words,
            digits,
            exclude_given,
            exclude_letters,
            given,
        } = letters;
        let font = (*font != Font::default())
            .then(|| font.name().map_or_else(|| font.to_toml(), str::to_owned));
        let texts = [
            ("kind", kind.map(|kind| kind.to_string())),
            ("move", moves.map(|budget| budget.to_string())),
            ("add", add.map(|budget| budget.to_string())),
            ("remove", remove.map(|budget| budget.to_string())),
            ("signs", signs.map(|signs| signs.to_string())),
            ("font", font),
            ("digits", digits.clone()),
        ];
        let switches = [
            ("leading_zeros", *leading_zeros),
            ("new_digits", *new_digits),
            ("roman", *roman),
            ("leading_plus", *leading_plus),
            ("upside_down", *upside_down),
            ("largest", *extreme == Some(Extreme::Largest)),
            ("smallest", *extreme == Some(Extreme::Smallest)),
            ("case_sensitive", *case_sensitive),
            ("no_zero_words", *no_zero_words),
            ("exclude_given", *exclude_given),
            ("exclude_letters", *exclude_letters),
        ];
        let mut object = serializer.serialize_map(None)?;
        for (option, text) in texts.iter().filter(|(_, text)| text.is_some()) {
            object.serialize_entry(option, text)?;
        }
        for (option, on) in switches.iter().filter(|(_, on)| *on) {
            object.serialize_entry(option, on)?;
        }
        if *base != LetterRules::default().base {
            object.serialize_entry("base", base)?;
        }
        if !given.is_empty() {
            object.serialize_entry("given", &Given(given))?;
        }
        object.end()
    }
}

struct Given<'a>(&'a [(String, u8)]);

impl Serialize for Given<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(letter, digit)| (letter, digit)))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RulesVisitor)
    }
}

struct RulesVisitor;

impl<'de> Visitor<'de> for RulesVisitor {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of options, or the name of a set of rules")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Rules, E> {
        Rules::named(name).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Rules, A::Error> {
        let mut settings: Vec<(String, Option<String>)> = Vec::new();
        while let Some(option) = object.next_key::<String>()? {
            if !NAMES.contains(&option.as_str()) {
                return Err(de::Error::custom(unknown(&option)));
            }
            if settings.iter().any(|(earlier, _)| *earlier == option) {
                return Err(bad(&option, "it is set twice"));
            }
            let text = object.next_value_seed(Text(&option))?;
            settings.push((option, text));
        }
        let is_on = |option: &str| {
            settings.iter().any(|(name, text)| name == option && text.as_deref() == Some("true"))
        };
        if is_on("largest") && is_on("smallest") {
            return Err(bad("largest", "it cannot be used with \"smallest\""));
        }
        // The named set is what the others change, wherever it stands.
        settings.sort_by_key(|(option, _)| option != "rules");
        let mut rules = Rules::default();
        for (option, text) in &settings {
            if let Some(text) = text {
                rules.set(option, text).map_err(|error| bad(option, error))?;
            }
        }
        Ok(rules)
    }
}

fn bad<E: de::Error>(option: &str, cause: impl fmt::Display) -> E {
    E::custom(format_args!("option {option:?}: {cause}"))
}

/// Reads the value of this option as the command line would write it. Null leaves it unset.
#[derive(Clone, Copy)]
struct Text<'a>(&'a str);

impl<'de> de::DeserializeSeed<'de> for Text<'_> {
    type Value = Option<String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Text<'_> {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a value for the option {:?}", self.0)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Self::Value, E> {
        Ok(Some(on.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Some(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Some(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(Some(number.to_string()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(text.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut given: A) -> Result<Self::Value, A::Error> {
        if self.0 != "given" {
            return Err(de::Error::invalid_type(de::Unexpected::Map, &self));
        }
        let mut pairs = Vec::new();
        while let Some(letter) = given.next_key::<String>()? {
            pairs.push(format!("{letter}={}", given.next_value_seed(self)?.unwrap_or_default()));
        }
        Ok((!pairs.is_empty()).then(|| pairs.join(",")))
    }
}
