//! Reads an equation, in exact fractions.

use std::sync::LazyLock;

use crate::case::Case;

/// The numerals from 1 up.
pub static NUMERALS: LazyLock<Vec<String>> = LazyLock::new(|| (1..4000).map(numeral).collect());

fn numeral(mut value: usize) -> String {
    let sizes = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
    let mut text = String::new();
    for (size, letters) in sizes.into_iter().zip("M CM D CD C XC L XL X IX V IV I".split(' ')) {
        text += &letters.repeat(value / size);
        value %= size;
    }
    text
}

pub fn is_true(equation: &str, case: &Case) -> bool {
    let sides = equation.split_once('=');
    sides
        .and_then(|(left, right)| value(left, case).zip(value(right, case)))
        .is_some_and(|((a, b), (c, d))| a * d == c * b)
}

fn value(side: &str, case: &Case) -> Option<(i128, i128)> {
    if let Some(at) = side.rfind(['+', '-', '=']) {
        let (a, b) = match (at, &side[at..=at]) {
            (_, "=") => return None,
            (0, "+") if !case.leading_plus => return None,
            (0, _) => (0, 1),
            _ => value(&side[..at], case)?,
        };
        let (c, d) = value(&side[at + 1..], case)?;
        return Some((a * d + if &side[at..=at] == "+" { c * b } else { -c * b }, b * d));
    }
    let Some(at) = side.rfind(['*', '/']) else { return Some((number(side, case)?, 1)) };
    let ((a, b), factor) = (value(&side[..at], case)?, number(&side[at + 1..], case)?);
    if &side[at..=at] == "*" {
        Some((a * factor, b))
    } else {
        (factor != 0).then_some((a, b * factor))
    }
}

fn number(text: &str, case: &Case) -> Option<i128> {
    if case.roman {
        return NUMERALS.iter().zip(1..).find(|(numeral, _)| *numeral == text).map(|found| found.1);
    }
    text.parse().ok().filter(|_| case.leading_zeros || text == "0" || !text.starts_with('0'))
}
