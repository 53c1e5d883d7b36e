//! The task and its rules in English.

use truesum_model::message::joined;
use truesum_model::{Property, StickRules};

use super::clause::Clause::{self, *};
use super::clause::{Names, deeds, each, is_largest};

pub(super) fn say(clause: &Clause) -> String {
    let fixed = match clause {
        StickTask(rules) => return stick_task(rules),
        NewSigns => "A sign may appear between two digits, or vanish so that two numbers join.",
        SeveralEqualsSigns => {
            "The result may have several = signs, and all its sides must be equal."
        }
        PatternTask { rules, wants_all } => return pattern_task(rules, *wants_all),
        PatternLetters => {
            "A box is one digit. A letter is a whole number of any length, and two letters may be equal."
        }
        PatternZero => "No hidden number is 0.",
        StickCells { new_digits: false, new_signs: false } => {
            "No digit or sign may appear or vanish."
        }
        StickCells { new_digits: false, .. } => "No digit may appear or vanish.",
        StickCells { .. } => {
            "One new digit may appear at each end of a number, and so may a leading minus. \
             Any digit may vanish, and so may a leading minus."
        }
        DigitShapes => "Only these shapes count:",
        RomanNumerals => {
            "The numbers are Roman numerals, and must end up properly written: IV, not IIII. \
             Letters may join or leave a numeral, and the others slide to make room."
        }
        RomanSigns { new_minus: false } => "No sign may appear or vanish.",
        RomanSigns { .. } => "A leading minus may appear or vanish, but no other sign.",
        SignsFixed => "The signs must stay as they are.",
        SignsMayBecome(signs) => {
            return format!("A sign may stay, or turn into {}.", either(signs));
        }
        SignsOfProducts => "In a puzzle that has × or /, it may turn into those too.",
        OneEqualsSign => "The result must have exactly one = sign.",
        LeadingSign { plus: false } => "A side may start with −, but not with +.",
        LeadingSign { plus: true } => "A side may start with − or +.",
        UpsideDown => "You may read the result upside down.",
        LeadingZeros(true) => "A number may start with 0.",
        LeadingZeros(false) => "A number of two or more digits may not start with 0.",

        LetterTask { letters, blanks, are_grids } => {
            let deed = match letters.map(called) {
                Some(name) if *blanks => format!("Find a digit for each {name} and each box"),
                Some(name) => format!("Find the digit that each {name} stands for"),
                None => "Write a digit in each box".into(),
            };
            let ways = if *are_grids { ", both across and down" } else { "" };
            return format!("{deed} so that the arithmetic is right{ways}.");
        }
        Grids => "A grid must be right both across and down.",
        Letters(names) => return same(*names, "and", "are different digits"),
        Blanks => "Each box holds one digit, and digits may repeat.",
        CaseMatters => "A capital and its small letter are different letters.",
        Base(base) => return format!("The numbers are in base {base}."),
        DigitsAboveNine(..=36) => "Digits above 9 are written A for 10, B for 11, and so on.",
        DigitsAboveNine(_) => "Digits above 9 are written A to Z, then a to z, then @ and $.",
        OnlyDigits(digits) => return format!("Each hidden digit is {}.", either(digits)),
        NoZeroWords => "A hidden number of one digit is not 0.",
        ExcludeGiven => {
            "No hidden digit is one that the puzzle shows (a last remainder of 0 does not count)."
        }
        ExcludeLetters(names) => return format!("No box holds the digit of a {}.", called(*names)),
        Given(digits) => return format!("Given: {digits}"),

        SharedLetters(names) => return same(*names, "but", "may be equal"),
        DistinctBlanks(None) => "Each box holds one digit, which no other box has.",
        DistinctBlanks(Some(names)) => {
            return format!(
                "Each box holds one digit, which no other box or {} has.",
                called(*names)
            );
        }
        EachDigit(digits, times) => {
            let digits = digits.as_ref().map_or("Each digit".into(), |digits| {
                format!("Each of {}", list(&each(digits), "and"))
            });
            let times = ["once", "twice"]
                .get(*times as usize - 1)
                .map_or(format!("{times} times"), |&word| word.into());
            return format!("{digits} stands exactly {times}, counting those that are shown.");
        }
        Parity(marks, is_odd) => {
            let parity = if *is_odd { "odd" } else { "even" };
            return format!("A box marked {} holds an {parity} digit.", either(marks));
        }
        Properties(all) => {
            let says = |own: &Property| {
                format!("{0}(…) says that the number is {1}", own.name(), noun(*own))
            };
            return format!("Here {}.", list(&all.iter().map(says).collect::<Vec<_>>(), "and"));
        }
        DivisibleBy => "The sign ⋮ means “is divisible by”.",
        OpenQuestion(text) => return format!("What can {text} be?"),
        Question(text, None) => return format!("What is {text}?"),
        Question(text, Some(true)) => return format!("What is the largest that {text} can be?"),
        Question(text, _) => return format!("What is the smallest that {text} can be?"),

        SignTask(signs) if signs.is_empty() => "Make the equation true. Do not add any sign.",
        SignTask(signs) => {
            return format!("Write {} in each box to make the equation true.", either(signs));
        }
        Join => "A box may stay empty, so that the numbers beside it join into one.",
        Brackets(true) => "You may add brackets.",
        Brackets(false) => "Do not add brackets.",
        Precedence => "Multiply and divide before you add and subtract.",
    };
    fixed.into()
}

fn called(Names { letters, chinese, shapes }: Names) -> &'static str {
    match (letters || chinese, shapes) {
        (true, true) => "letter or shape",
        (true, false) => "letter",
        (false, _) => "shape",
    }
}

fn same(names: Names, joint: &str, others: &str) -> String {
    let (one, many) = (called(names), called(names).replace(" or", "s or"));
    format!("The same {one} is always the same digit, {joint} different {many}s {others}.")
}

fn stick_task(rules: &StickRules) -> String {
    let deed = |(verb, least, most): (&str, u32, u32)| {
        let sticks = if most == 1 { "stick" } else { "sticks" };
        match most - least {
            0 => format!("{verb} exactly {most} {sticks}"),
            _ if least == 0 => format!("{verb} at most {most} {sticks}"),
            1 => format!("{verb} {least} or {most} sticks"),
            _ => format!("{verb} {least} to {most} sticks"),
        }
    };
    let deeds: Vec<_> = deeds(rules, ["move", "add", "remove"]).into_iter().map(deed).collect();
    let mut deeds =
        if deeds.is_empty() { "move as few sticks as you can".into() } else { list(&deeds, "and") };
    deeds[..1].make_ascii_uppercase();
    let goal = match is_largest(rules) {
        Some(true) => "the number as large as possible",
        Some(false) => "the number as small as possible",
        None => "the equation true",
    };
    format!("{deeds} to make {goal}.")
}

fn pattern_task(rules: &StickRules, wants_all: bool) -> String {
    let goal = match is_largest(rules) {
        Some(true) => "the largest number",
        Some(false) => "the smallest number",
        None if wants_all => "each true equation, or number,",
        None => "a true equation, or a number,",
    };
    format!(
        "Lay {goal} of this form with exactly {} sticks, signs included.",
        rules.total.unwrap_or(0)
    )
}

fn noun(property: Property) -> &'static str {
    match property {
        Property::Prime => "a prime",
        Property::Square => "a square",
        Property::Cube => "a cube",
        Property::Triangular => "a sum 1 + 2 + … + n",
        Property::Odd => "odd",
        Property::Even => "even",
    }
}

fn either(symbols: &str) -> String {
    list(&each(symbols), "or")
}

fn list(items: &[String], joint: &str) -> String {
    joined(items, ", ", &format!(" {joint} "))
}
