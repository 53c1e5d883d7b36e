//! The sentences of a task, as data. Each language words them in one file.

use truesum_model::{Budget, Extreme, Lang, PerLang, Property, StickRules};

#[derive(Clone, Debug, PartialEq)]
pub enum Clause<'a> {
    /// What to do with the sticks.
    StickTask(&'a StickRules),
    /// It says whether a digit may appear or vanish, and that no other sign may unless `new_signs`.
    StickCells {
        new_digits: bool,
        new_signs: bool,
    },
    NewSigns,
    SeveralEqualsSigns,
    /// The rules name the sticks, and whether a best number is wanted.
    PatternTask {
        rules: &'a StickRules,
        wants_all: bool,
    },
    PatternLetters,
    PatternZero,
    DigitShapes,
    RomanNumerals,
    RomanSigns {
        new_minus: bool,
    },
    SignsFixed,
    SignsMayBecome(String),
    /// The default signs, where some puzzles have `*` or `/` and others do not.
    SignsOfProducts,
    OneEqualsSign,
    LeadingSign {
        plus: bool,
    },
    UpsideDown,
    LeadingZeros(bool),

    LetterTask {
        letters: Option<Names>,
        blanks: bool,
        are_grids: bool,
    },
    /// Where only some of the puzzles are grids.
    Grids,
    Letters(Names),
    Blanks,
    CaseMatters,
    Base(u8),
    /// How the digits of this base are written.
    DigitsAboveNine(u8),
    OnlyDigits(String),
    NoZeroWords,
    ExcludeGiven,
    ExcludeLetters(Names),
    Given(String),
    SharedLetters(Names),
    DistinctBlanks(Option<Names>),
    /// The digits, if they are not all those of the base, and how often each stands.
    EachDigit(Option<String>, u32),
    /// Whether the boxes that have one of these marks hold odd digits, or even ones.
    Parity(String, bool),
    /// The names of the properties that the puzzles state.
    Properties(Vec<Property>),
    /// A question, and whether its largest or its smallest value is wanted.
    Question(String, Option<bool>),
    /// For where the reader is not told whether it has several values.
    OpenQuestion(String),
    DivisibleBy,

    /// The signs that a gap may take.
    SignTask(String),
    Join,
    Brackets(bool),
    Precedence,
}

/// What stands for the digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Names {
    pub(super) letters: bool,
    pub(super) chinese: bool,
    pub(super) shapes: bool,
}

pub fn paragraph(sentences: impl IntoIterator<Item = String>, lang: Lang) -> String {
    Vec::from_iter(sentences).join(PerLang { en: " ", zh: "" }.of(lang))
}

/// The budgets that ask for something, each with its verb: to move, to add and to remove.
pub(super) fn deeds<'v>(rules: &StickRules, verbs: [&'v str; 3]) -> Vec<(&'v str, u32, u32)> {
    let ends = |budget: Budget| budget.range().into_inner();
    let budgets = verbs.into_iter().zip([rules.moves, rules.add, rules.remove]);
    let set = budgets.filter_map(|(verb, budget)| budget.map(ends).map(|(a, b)| (verb, a, b)));
    let mut deeds: Vec<_> = set.collect();
    if deeds.iter().any(|&(.., most)| most > 0) {
        deeds.retain(|&(.., most)| most > 0);
    }
    deeds
}

pub fn is_largest(rules: &StickRules) -> Option<bool> {
    rules.extreme.map(|extreme| extreme == Extreme::Largest)
}

/// The characters of a list such as `1,2,3` or `+-`.
pub(crate) fn each(symbols: &str) -> Vec<String> {
    symbols.chars().filter(|&c| c != ',' && !c.is_whitespace()).map(String::from).collect()
}
