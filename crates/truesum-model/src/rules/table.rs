//! Every option of the rules, declared once.

use super::{Extreme, LetterRules, Rules};
use crate::error::Error;
use crate::font::{FONT_NAMES, Font};
use crate::kind::Kind;
use crate::lang::PerLang;
use crate::message::{BadRules, Context, Note};
use crate::options::{
    self, CRYPTARITHMS, DIGIT_PUZZLES, Declaration, EVERY_KIND, GAPS, STICKS, Setting, Takes,
};

use crate::spelling::plain;

/// Declares a switch that is one field of the rules, and has its name.
macro_rules! switch {
    ($($part:ident.)? [$field:ident], $kinds:expr, $help:literal, $en:literal, $zh:literal) => {
        Declaration {
            key: stringify!($field),
            takes: Takes::Switch,
            kinds: $kinds,
            help: $help,
            default: "",
            label: PerLang { en: $en, zh: $zh },
            get: |rules| rules.$($part.)?$field.then_some(Setting::On),
            set: |rules, value| switch(value).map(|on| rules.$($part.)?$field = on),
        }
    };
}

/// The options that mean something where sticks are laid by their number.
const FOR_PATTERNS: [&str; 8] =
    ["kind", "sticks", "font", "leading_zeros", "no_zero_words", "largest", "smallest", "blanks"];

pub const RULE_OPTIONS: &[Declaration<Rules>] = &[
    Declaration {
        key: "rules",
        takes: Takes::Choice("NAME", &["classic", "noi2003", "mathsticks"]),
        kinds: EVERY_KIND,
        help: "The named set of rules that the other options change",
        default: "classic",
        label: PerLang { en: "Rule set", zh: "规则集" },
        get: |_| None,
        set: |rules, name| Rules::named(name).map(|named| *rules = named),
    },
    Declaration {
        key: "kind",
        takes: Takes::Choice("KIND", &Kind::NAMES),
        kinds: EVERY_KIND,
        help: "The kind of puzzle",
        default: "read off the text",
        label: PerLang { en: "Kind", zh: "题型" },
        get: |rules| Setting::text(rules.kind),
        set: |rules, name| name.parse().map(|kind| rules.kind = Some(kind)),
    },
    switch!(
        [leading_zeros],
        EVERY_KIND,
        "Let a number of several digits start with 0",
        "A number may start with 0",
        "多位数可以以 0 开头"
    ),
    Declaration {
        key: "move",
        takes: Takes::Range("K"),
        kinds: STICKS,
        help: "Move exactly K sticks, or a range such as 1..2",
        default: "the fewest",
        label: PerLang { en: "Sticks to move", zh: "移动根数" },
        get: |rules| Setting::text(rules.sticks.moves),
        set: |rules, value| value.parse().map(|budget| rules.sticks.moves = Some(budget)),
    },
    Declaration {
        key: "add",
        takes: Takes::Range("K"),
        kinds: STICKS,
        help: "Add exactly K sticks, or a range",
        default: "",
        label: PerLang { en: "Sticks to add", zh: "添加根数" },
        get: |rules| Setting::text(rules.sticks.add),
        set: |rules, value| value.parse().map(|budget| rules.sticks.add = Some(budget)),
    },
    Declaration {
        key: "remove",
        takes: Takes::Range("K"),
        kinds: STICKS,
        help: "Remove exactly K sticks, or a range",
        default: "",
        label: PerLang { en: "Sticks to remove", zh: "拿走根数" },
        get: |rules| Setting::text(rules.sticks.remove),
        set: |rules, value| value.parse().map(|budget| rules.sticks.remove = Some(budget)),
    },
    Declaration {
        key: "signs",
        takes: Takes::Formula("CHARS"),
        kinds: &[Kind::Sticks, Kind::Signs],
        help: "What a sign may turn into, or a gap may take; or none",
        default: "+-=, and */ if the puzzle has either; for gaps +-*/",
        label: PerLang { en: "Signs allowed", zh: "可用的符号" },
        get: |rules| Setting::text(rules.sticks.signs),
        set: |rules, value| value.parse().map(|signs| rules.sticks.signs = Some(signs)),
    },
    Declaration {
        key: "font",
        takes: Takes::Font(&FONT_NAMES),
        kinds: STICKS,
        help: "The shapes of the digits: a built-in font, or a TOML file",
        default: "classic",
        label: PerLang { en: "Digit shapes", zh: "数字字形" },
        get: |Rules { sticks, .. }| {
            let text = || sticks.font.name().map_or_else(|| sticks.font.to_toml(), str::to_owned);
            (!sticks.font.is_classic()).then(|| Setting::Text(text()))
        },
        set: |rules, value| font(value).map(|font| rules.sticks.font = font),
    },
    switch!(
        sticks.[new_digits],
        STICKS,
        "Let a digit or a leading minus appear or vanish",
        "Digits may appear or vanish",
        "数字可以增加或消失"
    ),
    switch!(
        sticks.[roman],
        STICKS,
        "Read the numbers as Roman numerals",
        "Roman numerals",
        "罗马数字"
    ),
    switch!(
        sticks.[leading_plus],
        STICKS,
        "Let a + lead a side",
        "A + may lead a side",
        "等号两边可以以 + 开头"
    ),
    switch!(
        sticks.[upside_down],
        STICKS,
        "Let an answer be read from the other side of the table",
        "May be read upside down",
        "可以倒过来看"
    ),
    switch!(
        sticks.[new_signs],
        STICKS,
        "Let a sign appear between two digits, or vanish and join two numbers",
        "Signs may appear or vanish",
        "符号可以增加或消失"
    ),
    switch!(
        sticks.[chains],
        STICKS,
        "Allow several = in the puzzle and its answers",
        "There may be several =",
        "可以有多个等号"
    ),
    Declaration {
        key: "sticks",
        takes: Takes::Number("N"),
        kinds: STICKS,
        help: "Lay a pattern such as A+B=C or ?? with exactly N sticks",
        default: "",
        label: PerLang { en: "Sticks in all", zh: "火柴总根数" },
        get: |rules| rules.sticks.total.map(|total| Setting::Number(total.into())),
        set: |rules, value| positive(value).map(|total| rules.sticks.total = Some(total)),
    },
    Declaration {
        key: "largest",
        takes: Takes::Switch,
        kinds: DIGIT_PUZZLES,
        help: "Make the question, or one number in sticks, as large as it can be",
        default: "",
        label: PerLang { en: "Make it as large as possible", zh: "求最大值" },
        get: |rules| (rules.sticks.extreme == Some(Extreme::Largest)).then_some(Setting::On),
        set: |rules, value| switch(value).map(|on| aim(rules, Extreme::Largest, on)),
    },
    Declaration {
        key: "smallest",
        takes: Takes::Switch,
        kinds: DIGIT_PUZZLES,
        help: "Make the question, or one number in sticks, as small as it can be",
        default: "",
        label: PerLang { en: "Make it as small as possible", zh: "求最小值" },
        get: |rules| (rules.sticks.extreme == Some(Extreme::Smallest)).then_some(Setting::On),
        set: |rules, value| switch(value).map(|on| aim(rules, Extreme::Smallest, on)),
    },
    Declaration {
        key: "base",
        takes: Takes::Number("N"),
        kinds: CRYPTARITHMS,
        help: "The base, from 2 to 64",
        default: "10",
        label: PerLang { en: "Base", zh: "进制" },
        get: |rules| (rules.letters.base != 10).then(|| Setting::Number(rules.letters.base.into())),
        set: |rules, value| base(value).map(|base| rules.letters.base = base),
    },
    switch!(
        letters.[case_sensitive],
        CRYPTARITHMS,
        "Treat a and A as different letters",
        "a and A are different letters",
        "区分大小写"
    ),
    switch!(
        letters.[no_zero_words],
        CRYPTARITHMS,
        "Forbid 0 for a one-letter word too",
        "A lone letter is not 0",
        "单个字母不能是 0"
    ),
    Declaration {
        key: "digits",
        takes: Takes::Text("CHARS"),
        kinds: CRYPTARITHMS,
        help: "The only digits for letters and blanks, such as 2357",
        default: "",
        label: PerLang { en: "Only these digits", zh: "只用这些数字" },
        get: |rules| Setting::text(rules.letters.digits.as_ref()),
        set: |rules, value| {
            rules.letters.digits = Some(value.to_owned());
            Ok(())
        },
    },
    switch!(
        letters.[exclude_given],
        CRYPTARITHMS,
        "Keep letters and blanks off the digits that the puzzle shows",
        "Digits that are shown are not used again",
        "不再使用题中已有的数字"
    ),
    switch!(
        letters.[exclude_letters],
        CRYPTARITHMS,
        "Keep blanks off the digits of the letters",
        "Blanks differ from the letters",
        "空格与字母的数字不同"
    ),
    Declaration {
        key: "given",
        takes: Takes::Digits,
        kinds: CRYPTARITHMS,
        help: "Fix the digits of letters, such as M=1 or M=1,O=0",
        default: "",
        label: PerLang { en: "Known letters", zh: "已知字母" },
        get: |Rules { letters, .. }| {
            (!letters.given.is_empty()).then(|| Setting::Digits(&letters.given))
        },
        set: |rules, value| give(&mut rules.letters, value),
    },
    Declaration {
        key: "blanks",
        takes: Takes::Text("CHARS"),
        kinds: CRYPTARITHMS,
        help: "Read these characters as blanks too, such as x or 口",
        default: "",
        label: PerLang { en: "These are blanks too", zh: "这些字符也是空格" },
        get: |rules| Setting::text(rules.letters.blanks.as_ref()),
        set: |rules, value| blanks(value).map(|named| rules.letters.blanks = named),
    },
    Declaration {
        key: "odd",
        takes: Takes::Text("CHARS"),
        kinds: CRYPTARITHMS,
        help: "Read these characters as blanks for odd digits",
        default: "",
        label: PerLang { en: "Blanks for odd digits", zh: "代表奇数的字符" },
        get: |rules| Setting::text(rules.letters.odd.as_ref()),
        set: |rules, value| blanks(value).map(|named| rules.letters.odd = named),
    },
    Declaration {
        key: "even",
        takes: Takes::Text("CHARS"),
        kinds: CRYPTARITHMS,
        help: "Read these characters as blanks for even digits",
        default: "",
        label: PerLang { en: "Blanks for even digits", zh: "代表偶数的字符" },
        get: |rules| Setting::text(rules.letters.even.as_ref()),
        set: |rules, value| blanks(value).map(|named| rules.letters.even = named),
    },
    switch!(
        letters.[distinct_blanks],
        CRYPTARITHMS,
        "Make blanks differ from each other and from the letters",
        "All blanks differ",
        "空格里的数字互不相同"
    ),
    switch!(
        letters.[shared_digits],
        CRYPTARITHMS,
        "Let different letters be one digit",
        "Letters may share a digit",
        "不同字母可以是同一个数字"
    ),
    Declaration {
        key: "each_digit",
        takes: Takes::Number("N"),
        kinds: CRYPTARITHMS,
        help: "Use each allowed digit exactly N times, written ones included",
        default: "",
        label: PerLang { en: "Times that each digit is used", zh: "每个数字使用的次数" },
        get: |rules| rules.letters.each_digit.map(|times| Setting::Number(times.into())),
        set: |rules, value| positive(value).map(|times| rules.letters.each_digit = Some(times)),
    },
    Declaration {
        key: "ask",
        takes: Takes::Formula("EXPR"),
        kinds: CRYPTARITHMS,
        help: "The question: list the values of this expression, such as A+B+C",
        default: "",
        label: PerLang { en: "Find the value of", zh: "求这个式子的值" },
        get: |rules| Setting::text(rules.letters.ask.as_ref()),
        set: |rules, value| {
            rules.letters.ask = Some(value.to_owned());
            Ok(())
        },
    },
    switch!(
        gaps.[join],
        GAPS,
        "Let a gap close up, so that 1 2 may be 12",
        "Numbers may join",
        "相邻的数字可以连成一个数"
    ),
    switch!(gaps.[brackets], GAPS, "Allow any brackets", "Brackets may be added", "可以添加括号"),
];

impl Rules {
    /// Pairs of switches of which one at most may be asked for.
    #[doc(hidden)]
    pub const RIVALS: &[[&str; 2]] = &[["largest", "smallest"]];

    /// Sets one option, named as in the rules object, to a value as the command line writes it.
    ///
    /// A switch takes `true` or `false`, and `font` a name or the text of a font file. `rules`
    /// starts afresh from a named set. `given` keeps the earlier letters that it does not name.
    ///
    /// ```
    /// # use truesum_model::{Error, Rules};
    /// let mut rules = Rules::default();
    /// rules.set("move", "1..2")?;
    /// rules.set("given", "M=1")?;
    /// assert_eq!(serde_json::to_string(&rules)?, r#"{"move":"1..2","given":{"M":1}}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such option, or it cannot take the value. The rules then stay as they were.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), Error> {
        (declaration(option)?.set)(self, value)
    }

    /// The keys of the options that differ from their defaults.
    #[doc(hidden)]
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        RULE_OPTIONS.iter().filter(|option| (option.get)(self).is_some()).map(|option| option.key)
    }

    /// A note for each option that is set, and means nothing for a puzzle of this kind.
    #[doc(hidden)]
    pub fn unused(&self, kind: Kind) -> impl Iterator<Item = Note> {
        let is_pattern = kind == Kind::Sticks && self.sticks.total.is_some();
        let set = RULE_OPTIONS.iter().filter(|option| (option.get)(self).is_some());
        set.filter_map(move |&Declaration { key: option, kinds, .. }| match kinds.contains(&kind) {
            _ if is_pattern && FOR_PATTERNS.contains(&option) => None,
            true => is_pattern.then_some(Note::UnusedInPattern(option)),
            false => Some(Note::UnusedOption { option, kind }),
        })
    }
}

pub(super) fn declaration(key: &str) -> Result<&'static Declaration<Rules>, Error> {
    options::find(RULE_OPTIONS, key).ok_or_else(|| {
        let known = RULE_OPTIONS.iter().map(|option| option.key).collect();
        Error::new(BadRules::UnknownOption { option: key.into(), known })
    })
}

fn switch(value: &str) -> Result<bool, Error> {
    value.parse().map_err(|_| Error::new(BadRules::BadSwitch(value.into())))
}

fn aim(rules: &mut Rules, way: Extreme, on: bool) {
    let extreme = &mut rules.sticks.extreme;
    *extreme = if on { Some(way) } else { extreme.filter(|&other| other != way) };
}

fn font(name_or_toml: &str) -> Result<Font, Error> {
    if !name_or_toml.contains('=') {
        return Font::named(name_or_toml);
    }
    Font::from_toml(name_or_toml).map_err(|error| error.within(Context::Font))
}

fn base(value: &str) -> Result<u8, Error> {
    let base = value.trim().parse().ok().filter(|base| (2..=64).contains(base));
    base.ok_or_else(|| Error::new(BadRules::BadBase(value.into())))
}

fn positive(value: &str) -> Result<u32, Error> {
    let number = value.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| Error::new(BadRules::NotPositive(value.into())))
}

fn blanks(value: &str) -> Result<Option<String>, Error> {
    let is_taken =
        |&c: &char| plain(c).is_ascii_digit() || "+-/=<>();".contains(plain(c)) || c.is_control();
    match value.chars().find(is_taken) {
        Some(c) => Err(Error::new(BadRules::NotABlank(c))),
        None => Ok((!value.is_empty()).then(|| value.into())),
    }
}

fn give(rules: &mut LetterRules, pairs: &str) -> Result<(), Error> {
    let read = |pair: &str| {
        let (letter, digit) = pair.split_once('=')?;
        Some((letter.trim().to_owned(), digit.trim().parse().ok()?))
    };
    let given: Option<Vec<_>> = pairs.split(',').map(read).collect();
    let given = given.ok_or_else(|| Error::new(BadRules::BadGiven))?;
    rules.given.retain(|old| given.iter().all(|new| new.0 != old.0));
    rules.given.extend(given);
    Ok(())
}
