//! Rules by the names of their options. Every front end sets them here, so all check them alike.

mod object;

use crate::{Error, Extreme, Font, Rules};

const NAMES: [&str; 21] = [
    "rules",
    "kind",
    "leading_zeros",
    "move",
    "add",
    "remove",
    "signs",
    "font",
    "new_digits",
    "roman",
    "leading_plus",
    "upside_down",
    "largest",
    "smallest",
    "base",
    "case_sensitive",
    "no_zero_words",
    "digits",
    "exclude_given",
    "exclude_letters",
    "given",
];

impl Rules {
    /// Sets one option, named as in the rules object, to a value as the command line writes it.
    ///
    /// A switch takes `true` or `false`, and `font` a name or the text of a font file. `rules`
    /// starts afresh from a named set. `given` keeps the earlier letters that it does not name.
    ///
    /// ```
    /// let mut rules = truesum::Rules::default();
    /// rules.set("move", "1..2")?;
    /// rules.set("given", "M=1")?;
    /// assert_eq!(serde_json::to_string(&rules)?, r#"{"move":"1..2","given":{"M":1}}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such option, or it cannot take the value. The rules then stay as they were.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), Error> {
        let Self { sticks, letters, .. } = self;
        match option {
            "rules" => *self = Self::named(value)?,
            "kind" => self.kind = Some(value.parse()?),
            "leading_zeros" => self.leading_zeros = switch(value)?,
            "move" => sticks.moves = Some(value.parse()?),
            "add" => sticks.add = Some(value.parse()?),
            "remove" => sticks.remove = Some(value.parse()?),
            "signs" => sticks.signs = Some(value.parse()?),
            "font" => sticks.font = font(value)?,
            "new_digits" => sticks.new_digits = switch(value)?,
            "roman" => sticks.roman = switch(value)?,
            "leading_plus" => sticks.leading_plus = switch(value)?,
            "upside_down" => sticks.upside_down = switch(value)?,
            "largest" => aim(&mut sticks.extreme, Extreme::Largest, switch(value)?),
            "smallest" => aim(&mut sticks.extreme, Extreme::Smallest, switch(value)?),
            "base" => letters.base = base(value)?,
            "case_sensitive" => letters.case_sensitive = switch(value)?,
            "no_zero_words" => letters.no_zero_words = switch(value)?,
            "digits" => letters.digits = Some(value.to_owned()),
            "exclude_given" => letters.exclude_given = switch(value)?,
            "exclude_letters" => letters.exclude_letters = switch(value)?,
            "given" => {
                let given: Vec<_> = value.split(',').map(given).collect::<Result<_, _>>()?;
                letters.given.retain(|old| given.iter().all(|new| new.0 != old.0));
                letters.given.extend(given);
            }
            _ => return Err(unknown(option)),
        }
        Ok(())
    }
}

fn unknown(option: &str) -> Error {
    Error::new(format!("unknown option {option:?}: use {}", NAMES.join(", ")))
}

fn switch(value: &str) -> Result<bool, Error> {
    value.parse().map_err(|_| Error::new(format!("write true or false, not {value:?}")))
}

fn aim(extreme: &mut Option<Extreme>, way: Extreme, on: bool) {
    *extreme = if on { Some(way) } else { extreme.filter(|&other| other != way) };
}

fn font(name_or_toml: &str) -> Result<Font, Error> {
    if !name_or_toml.contains('=') {
        return Font::named(name_or_toml);
    }
    Font::from_toml(name_or_toml).map_err(|error| Error::new(format!("in the font, {error}")))
}

fn base(value: &str) -> Result<u8, Error> {
    let base = value.trim().parse().ok().filter(|base| (2..=64).contains(base));
    base.ok_or_else(|| Error::new(format!("the base must be from 2 to 64, not {value}")))
}

fn given(pair: &str) -> Result<(String, u8), Error> {
    let cause = "write a letter, '=' and a number below the base, such as M=1 or M=12";
    pair.split_once('=')
        .and_then(|(letter, digit)| Some((letter.trim().to_owned(), digit.trim().parse().ok()?)))
        .ok_or_else(|| Error::new(cause))
}
