//! English.

pub(crate) mod check;
pub(crate) mod letters;
mod stick_phrases;
pub(crate) mod sticks;

use std::fmt::Display;

/// `a`, `a or b`, `a, b or c`, with `last` as the word before the last item.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => items.concat(),
    }
}

pub(super) fn difficulty(grade: u8) -> String {
    format!("Difficulty: {grade} of 5")
}
