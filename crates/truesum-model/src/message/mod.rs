//! Errors, notes and suggestions: data with a code, and a folder of words for each language.

mod cause;
mod en;
mod note;
mod order;
mod zh;

use std::fmt;

pub use self::cause::*;
pub use self::note::{Change, Note};
pub use self::order::{BadOrder, Expected};
use crate::lang::{Lang, PerLang};
use crate::role::{RowName, Subject};
use crate::stick::{Step, Stick};

/// An option that a message speaks of, by its key in the rules or the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention<'a> {
    Option(&'a str),
    /// With a value, as the command line writes it.
    Setting(&'a str, &'a str),
    /// As a key of an object that was given whole.
    Key(&'a str),
}

/// Options as the command line names them.
pub fn flag(mention: Mention, lang: Lang) -> String {
    let flag = |key: &str| format!("{}{}", &"--"[..key.len().min(2)], key.replace('_', "-"));
    match mention {
        Mention::Option(key) => flag(key),
        // The quotes keep a shell from acting on these.
        Mention::Setting(key, value) if value.contains(['*', '#', '?']) => {
            format!("{} '{value}'", flag(key))
        }
        Mention::Setting(key, value) => format!("{} {value}", flag(key)),
        Mention::Key(key) => format!("{} {key:?}", PerLang { en: "option", zh: "选项" }.of(lang)),
    }
}

/// A language, and a front end's way of naming options. A [`Lang`] converts to it.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub lang: Lang,
    pub name: fn(Mention, Lang) -> String,
}

impl From<Lang> for Wording {
    fn from(lang: Lang) -> Self {
        Self { lang, name: flag }
    }
}

impl Default for Wording {
    fn default() -> Self {
        Lang::En.into()
    }
}

/// All that a language must be able to say.
trait Words {
    fn cause(&self, cause: &Cause, wording: Wording) -> String;
    fn note(&self, note: &Note, wording: Wording) -> String;
    fn change(&self, change: Change) -> &'static str;
    fn placed(&self, file: Option<&str>, place: [Option<usize>; 2], cause: &str) -> String;
    fn row(&self, row: RowName) -> String;
    fn subject(&self, subject: Subject) -> String;
    fn stick(&self, stick: Stick) -> (&'static str, &'static str);
    fn step(&self, step: &Step) -> String;
    fn difficulty(&self, grade: u8) -> String;
}

impl Wording {
    fn words(self) -> &'static dyn Words {
        match self.lang {
            Lang::En => &en::English,
            Lang::Zh => &zh::Chinese,
        }
    }

    pub fn option(self, key: &str) -> String {
        (self.name)(Mention::Option(key), self.lang)
    }

    pub fn setting(self, key: &str, value: impl fmt::Display) -> String {
        (self.name)(Mention::Setting(key, &value.to_string()), self.lang)
    }

    pub fn cause(self, cause: &Cause) -> String {
        self.words().cause(cause, self)
    }

    pub fn note(self, note: &Note) -> String {
        self.words().note(note, self)
    }

    pub fn change(self, change: Change) -> &'static str {
        self.words().change(change)
    }

    /// A cause after as much of its place as is known.
    pub fn placed(
        self,
        file: Option<&str>,
        line: Option<usize>,
        column: Option<usize>,
        cause: &str,
    ) -> String {
        self.words().placed(file, [line, column], cause)
    }

    pub fn row(self, row: RowName) -> String {
        self.words().row(row)
    }

    pub fn subject(self, subject: Subject) -> String {
        self.words().subject(subject)
    }

    /// The words for the stick that lies here, and for the place when it is empty.
    pub fn stick(self, stick: Stick) -> (&'static str, &'static str) {
        self.words().stick(stick)
    }

    pub fn step(self, step: &Step) -> String {
        self.words().step(step)
    }
}

impl Lang {
    /// A difficulty in words, such as `Difficulty: 2 of 5`.
    pub fn describe_difficulty(self, difficulty: u8) -> String {
        Wording::from(self).words().difficulty(difficulty)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().step(self))
    }
}

/// The items with `between` them, but with `before_last` before the last.
pub fn joined(items: &[impl fmt::Display], between: &str, before_last: &str) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{}{before_last}{last}", most.join(between))
        }
        _ => items.concat(),
    }
}
