//! Chinese, in simplified characters.

pub(crate) mod check;
pub(crate) mod letters;
mod stick_phrases;
pub(crate) mod sticks;

use std::fmt::Display;

/// `a`, `a 或 b`, `a、b 或 c`, with `last` as the word before the last item.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join("、")),
        _ => items.concat(),
    }
}

pub(super) fn difficulty(grade: u8) -> String {
    format!("难度：{grade} 级（共 5 级）")
}
