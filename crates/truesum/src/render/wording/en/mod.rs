//! English.

mod check;
mod letters;
mod short_steps;
mod stick_phrases;
mod stick_trials;
mod sticks;

use std::fmt::Display;

use truesum_model::message::joined;

use super::Language;

pub(super) static LANGUAGE: Language = Language {
    verdict: check::reason,
    letter_step: letters::deduction,
    letter_outcome: letters::outcome,
    not_ruled_out: "possible",
    row: letters::row,
    stick_step: sticks::word,
    stick_trial: stick_trials::trial,
    stick_way: stick_trials::way,
    short_step: short_steps::step,
    captions: sticks::CAPTIONS,
};

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// In words, if it is small.
fn number(amount: usize) -> String {
    let word = ["no", "one", "two", "three", "four", "five"].get(amount);
    word.map_or_else(|| amount.to_string(), |&word| word.into())
}

/// `a`, `a or b`, `a, b or c`, with `last` as the word before the last item.
fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    joined(&Vec::from_iter(items), ", ", &format!(" {last} "))
}
