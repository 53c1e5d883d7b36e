//! What a sheet says besides the task, as data. Each language words it in one file.

mod en;
mod zh;

use truesum::Lang;
use truesum::host::PerLang;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phrase<'a> {
    Title,
    Name,
    Date,
    Answer,
    Page(usize, usize),
    /// The rules are those above this puzzle.
    RulesAsFor(usize),
    Several,

    /// A question, and what it can be.
    Values(String, String),
    AnswerKey,
    Unique,
    Answers(usize),
    /// Only the first so many answers are listed, of this number if it is known.
    AnswersCut(usize, Option<String>),
    /// How many values a question has.
    ValueCount(usize),
    /// How many solutions give those values.
    Ways(usize),
    /// Only the first so many of those solutions are listed.
    WaysCut(usize),
    FewestMoves(u32),
    ReadUpsideDown(&'a str),
    Worked,
    MakeAgain,
    ScanOrClick,
    Click,
}

impl Phrase<'_> {
    pub fn say(&self, lang: Lang) -> String {
        let say = PerLang { en: en::say as fn(&Phrase) -> String, zh: zh::say }.of(lang);
        say(self)
    }
}

/// The sentences as one paragraph.
pub(super) fn paragraph(phrases: &[Phrase], lang: Lang) -> String {
    truesum::task::paragraph(phrases.iter().map(|phrase| phrase.say(lang)), lang)
}
