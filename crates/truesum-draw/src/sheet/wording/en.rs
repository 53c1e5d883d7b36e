//! The sheet in English.

use truesum::StickRules;

use super::Phrase::{self, *};
use super::{deeds, is_largest};

pub(super) fn say(phrase: &Phrase) -> String {
    let fixed = match phrase {
        Title => "Number puzzles",
        Name => "Name",
        Date => "Date",
        Answer => "Answer",
        Page(page, pages) => return format!("Page {page} of {pages}"),
        RulesAsFor(number) => return format!("The rules are the same as for puzzle {number}."),

        StickTask(rules) => return stick_task(rules),
        StickCells { new_digits: false } => "No digit or sign may appear or vanish.",
        StickCells { new_digits: true } => {
            "One new digit may appear at each end of a number, and so may a leading minus. \
             Any digit may vanish, and so may a leading minus."
        }
        DigitShapes => "Only these shapes count:",
        RomanNumerals => {
            "The numbers are Roman numerals, and must end up properly written: IV, not IIII. \
             Letters may join or leave a numeral, and the others slide to make room."
        }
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

        LetterTask { letters: true, blanks: true } => {
            "Find a digit for each letter and each box so that the arithmetic is right."
        }
        LetterTask { letters: true, .. } => {
            "Find the digit that each letter stands for so that the arithmetic is right."
        }
        LetterTask { .. } => "Write a digit in each box so that the arithmetic is right.",
        Letters => {
            "The same letter is always the same digit, and different letters are different digits."
        }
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
        ExcludeLetters => "No box holds the digit of a letter.",
        Given(digits) => return format!("Given: {digits}"),

        AnswerKey => "Answer key",
        Unique => "One answer.",
        Answers(count) => return format!("{count} answers."),
        AnswersCut(listed, Some(count)) => {
            return format!("{count} answers; only {listed} are listed.");
        }
        AnswersCut(listed, None) => {
            return format!("More than {listed} answers; only {listed} are listed.");
        }
        FewestMoves(0) => "No stick needs to move.",
        FewestMoves(1) => "One move is enough.",
        FewestMoves(moves) => return format!("It takes {moves} moves."),
        ReadUpsideDown(equation) => return format!("{equation} (upside down)"),
        Worked => "Worked solution",
    };
    fixed.into()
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

fn either(symbols: &str) -> String {
    list(&symbols.chars().map(String::from).collect::<Vec<_>>(), "or")
}

fn list(items: &[String], joint: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {joint} {last}", first.join(", ")),
        _ => items.concat(),
    }
}
