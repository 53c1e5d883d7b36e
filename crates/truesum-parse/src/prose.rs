//! Words around a puzzle. They may state its rules, so they are refused by name and never dropped.

use truesum_model::Error;
use truesum_model::message::BadText;
use truesum_model::spelling::{is_invisible, narrow, plain};

use crate::line::is_east_asian;
use crate::lines::{is_sign, span_in};

const STICKS: [&str; 4] = ["match", "stick", "火柴", "根"];
/// Each option with its verbs. `remove` holds `move`, so it comes first.
const BUDGETS: [(&str, &[&str]); 3] = [
    ("remove", &["remov", "take", "taking", "拿", "去掉", "取", "移走", "移去"]),
    ("move", &["mov", "移", "挪"]),
    ("add", &["add", "添", "加"]),
];
const COUNTS: [[&str; 3]; 4] =
    [["one", "一根", "1"], ["two", "两根", "2"], ["three", "三根", "3"], ["four", "四根", "4"]];

/// Refuses `Move 2 matches: 5+5=8`, whose words could pass for letters.
pub(crate) fn refuse_budget(text: &str) -> Result<(), Error> {
    let is_laid =
        |c: char| narrow(c).is_ascii_digit() || is_invisible(c) || "+-*/=".contains(plain(c));
    if text.is_ascii() && !text.contains(' ') {
        return Ok(());
    }
    let Some(run) = text.split(|c| !is_laid(c)).find(|run| run.contains(|c| plain(c) == '='))
    else {
        return Ok(());
    };
    let equation = run.trim_matches(is_invisible);
    let span = span_in(text, equation, 0);
    let sides = [&text[..span.start], &text[span.end..]];
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    if !equation.starts_with(|c| is_digit(c) || plain(c) == '-')
        || !equation.ends_with(is_digit)
        || sides.iter().any(|side| side.contains(is_sign))
    {
        return Ok(());
    }
    let fault = |side: &str| {
        let words: String = side.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
        let noun =
            STICKS.iter().filter_map(|noun| words.rfind(noun).map(|at| at + noun.len())).max()?;
        let (option, verb) = BUDGETS.iter().find_map(|(option, verbs)| {
            Some((*option, verbs.iter().find_map(|verb| words.find(verb))?))
        })?;
        let between = words.get(verb..noun).unwrap_or_default();
        let is_said = |word: &&str| match word.is_ascii() {
            true => between.split(|c: char| !c.is_ascii_alphanumeric()).any(|own| own == *word),
            false => between.contains(word),
        };
        let count =
            (1..).zip(COUNTS).find(|(_, words)| words.iter().any(is_said)).map(|(count, _)| count);
        let span = span_in(text, side.trim_matches(is_invisible), 0);
        Some(Error::at(span, BadText::BudgetInWords(option, count)))
    };
    sides.into_iter().find_map(fault).map_or(Ok(()), Err)
}

/// A better error for text that is no puzzle, if it is one without its first words.
pub(crate) fn heading(text: &str, is_puzzle: impl Fn(&str) -> bool) -> Option<Error> {
    let is_stop = |c: char| matches!(narrow(c), ':' | '。' | ',' | '!');
    let first_sign = text.find(|c| is_sign(c) || plain(c) == '*')?;
    let before = text[..first_sign].trim_end_matches(is_invisible);
    let without_word = before.trim_end_matches(|c| !is_invisible(c) && !is_stop(c));
    // Prose may hold signs, as in `1-9`, and a puzzle may hold colons.
    let to_colon =
        text.split_inclusive(|c| narrow(c) == ':').next().filter(|own| own.len() < text.len());
    let is_heading = |heading: &&str| {
        let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
        let is_prose = heading.split_whitespace().filter(is_word).count() > 1
            || heading.chars().filter(|&c| is_east_asian(c)).count() > 3;
        // The rows of a layout are words too.
        let is_set_off = !heading.contains('\n') || heading.trim_end().ends_with(is_stop);
        is_prose
            && is_set_off
            && !heading.contains(|c| plain(c) == '=')
            && is_puzzle(&text[heading.len()..])
    };
    let heading = to_colon.into_iter().chain([without_word]).find(is_heading)?;
    Some(Error::at(
        span_in(text, heading.trim_matches(is_invisible), 0),
        BadText::WordsBeforePuzzle,
    ))
}
