//! What cells, rows and columns are called, and what is said of them.

use truesum_model::Role;

use crate::explain::letters::deduction::{Claim, Fact, Name, Place, Row, Site};
use crate::render::wording::en::list;

pub(crate) fn row(row: Row) -> String {
    match row {
        Row::Word(number) | Row::Role(Role::Addend | Role::Subtrahend, number) => {
            format!("the {} number", ordinal(number))
        }
        Row::Role(Role::Partial, number) => format!("the {} product", ordinal(number)),
        Row::Role(Role::Working, number) => format!("the {} difference", ordinal(number)),
        Row::Role(Role::Multiplicand, _) => "the top number".into(),
        Row::Role(Role::Multiplier, _) => "the multiplier".into(),
        Row::Role(Role::Result, _) => "the result".into(),
        Row::Role(Role::Quotient, _) => "the quotient".into(),
        Row::Role(Role::Divisor, _) => "the divisor".into(),
        Row::Role(Role::Dividend, _) => "the dividend".into(),
        Row::Role(Role::Root, _) => "the root".into(),
        Row::Role(Role::Radicand, _) => "the radicand".into(),
        Row::Role(Role::Remainder, _) => "the remainder".into(),
    }
}

pub(super) fn ordinal(number: usize) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (WORDS.get(number - 1), number % 10) {
        (Some(&word), _) => word.into(),
        (_, last @ 1..=3) if number / 10 % 10 != 1 => {
            format!("{number}{}", ["st", "nd", "rd"][last - 1])
        }
        _ => format!("{number}th"),
    }
}

/// `None` for the puzzle as a whole.
pub(super) fn site(site: Site) -> Option<String> {
    match site {
        Site::Whole | Site::Better => None,
        Site::Equation(number) => Some(format!("equation {number}")),
        Site::Condition(number) => Some(format!("condition {number}")),
        Site::Partial(number) => Some(row(Row::Role(Role::Partial, number))),
        Site::Subtraction(number) | Site::Leftover(number) => {
            Some(format!("the {} subtraction", ordinal(number)))
        }
        Site::Total => Some("the final addition".into()),
    }
}

/// `tens`, or `eighth column from the right`.
pub(super) fn column(place: Place) -> String {
    const DECIMAL: [&str; 7] = [
        "units",
        "tens",
        "hundreds",
        "thousands",
        "ten-thousands",
        "hundred-thousands",
        "millions",
    ];
    match DECIMAL.get(place.column) {
        Some(&name) if place.is_decimal || place.column == 0 => name.into(),
        _ => format!("{} column from the right", ordinal(place.column + 1)),
    }
}

pub(super) fn place(place: Place) -> String {
    let column = column(place);
    let column =
        if column.contains(' ') { format!("the {column}") } else { format!("the {column} column") };
    site(place.site).map_or(column.clone(), |site| format!("{column} of {site}"))
}

/// A calculation, or one of its columns.
pub(super) fn part((within, column): (Site, Option<Place>)) -> String {
    column.map(place).or(site(within)).unwrap_or("the whole calculation".into())
}

pub(super) fn name(name: &Name) -> String {
    match *name {
        Name::Letter(ref text) | Name::Word(ref text) => text.clone(),
        Name::Blank { row: within, length: 1, .. } => row(within),
        Name::Blank { row: within, position, length, .. } if position == length => {
            format!("the last digit of {}", row(within))
        }
        Name::Blank { row: within, position, .. } => {
            format!("the {} digit of {}", ordinal(position), row(within))
        }
        Name::Digit(digit) => format!("the digit {digit}"),
        Name::CarryInto(column) => format!("the carry into {}", place(column)),
        Name::Row(own) => row(own),
        Name::Start(within, 1) => format!("the first digit of {}", row(within)),
        Name::Start(within, length) => format!("the {length}-digit start of {}", row(within)),
    }
}

/// Digits as a list, or as a range if many follow one another.
pub(super) fn digits(digits: &[i64], last: &str) -> String {
    match *digits {
        [first, _, _, _, .., end] if end - first + 1 == digits.len() as i64 => {
            format!("{}{first} to {end}", if last == "or" { "one of " } else { "" })
        }
        _ => list(digits, last),
    }
}

pub(super) fn claim(claim: &Claim) -> String {
    match claim {
        Claim::Is(values) => format!("is {}", digits(values, "or")),
        Claim::IsNot(values) => format!("is not {}", digits(values, "or")),
        Claim::AtLeast(value) => format!("is at least {value}"),
        Claim::AtMost(value) => format!("is at most {value}"),
        Claim::Even => "is even".into(),
        Claim::Odd => "is odd".into(),
        Claim::Reads(number) => format!("is {number}"),
        Claim::Range(Some(least), Some(most)) if least == most => format!("is {least}"),
        Claim::Range(Some(least), Some(most)) => format!("is from {least} to {most}"),
        Claim::Range(Some(least), None) => format!("is at least {least}"),
        Claim::Range(None, most) => format!("is at most {}", most.as_deref().unwrap_or_default()),
    }
}

pub(super) fn fact(fact: &Fact) -> String {
    format!("{} {}", name(&fact.name), claim(&fact.claim))
}

pub(super) fn facts(facts: &[Fact]) -> String {
    list(facts.iter().map(fact), "and")
}

/// A sentence that may start with a name. A letter keeps its case, which may matter.
pub(super) fn capital(sentence: &str) -> String {
    sentence.strip_prefix("the ").map_or(sentence.into(), |rest| format!("The {rest}"))
}
