//! Why a step holds. Each reason lacks its full stop, so that a conclusion can follow.

use truesum_model::Role;

use super::names::{capital, claim, digits, fact, name, ordinal, place, row, site};
use crate::explain::letters::deduction::{
    Claim, ColumnView, Comparison, Equation, Excess, Fact, Likeness, Name, Reach, Reason, Row,
    Sameness, Site, Target,
};
use crate::render::wording::en::{count, list};

/// A survey's cases are worded in `cases`, and like terms in `sums`.
pub(super) fn reason(reason: &Reason, is_clash: bool) -> String {
    match reason {
        Reason::Taken { name: cell, among, taken } => {
            let taken = are_taken(taken);
            match among {
                Some(among) => {
                    capital(&format!("{} is {}, but {taken}", name(cell), digits(among, "or")))
                }
                None => format!(
                    "Every {}digit that {} could be is taken",
                    if is_clash { "" } else { "other " },
                    name(cell)
                ),
            }
        }
        Reason::Shared { first, second, digit } => {
            capital(&format!("{} and {} are now both {digit}", name(first), name(second)))
        }
        Reason::OnlyPlace { letters, digits: left, digit: Some(digit) } => {
            format!(
                "The {letters} letters that are left must use up {}. Only one of them can be {digit}",
                digits(left, "and")
            )
        }
        Reason::OnlyPlace { letters, digits: left, digit: None } => {
            format!(
                "The {letters} letters that are left have only {} to share",
                digits(left, "and")
            )
        }
        Reason::LeadingCarry { place, most, cell } => {
            let of = site(place.site).map_or(String::new(), |site| format!(" of {site}"));
            let cell = match cell {
                Some(Fact { name: Name::Digit(digit), .. }) => format!(", and it shows {digit}"),
                Some(cell) => format!(", and {}", fact(cell)),
                None => String::new(),
            };
            format!("The leftmost column{of} only receives a carry, which is at most {most}{cell}")
        }
        Reason::Unequal { column, letters: [upper, lower], carry } => {
            format!(
                "{}. With a carry of {carry}, {} and {} would be the same digit",
                must_make(column),
                name(upper),
                name(lower)
            )
        }
        Reason::Bounds(reach) => bounds(reach),
        Reason::Parity { column, doubled } => {
            format!(
                "{}. Now {doubled} is even, and carrying takes an even amount away",
                must_make(column)
            )
        }
        Reason::ProductParity { equation, divisor } => format!(
            "{}. {}",
            states(equation),
            match divisor {
                None => "An odd product has only odd factors".into(),
                Some(2) => "An even factor makes the product even".into(),
                Some(divisor) => format!(
                    "One factor is a multiple of {divisor}, and such numbers end in a multiple of {divisor}"
                ),
            }
        ),
        Reason::SameDigit { upper, lower, cause: Sameness::BroughtDown } => {
            capital(&format!("{} is brought down to become {}", name(upper), name(lower)))
        }
        Reason::SameDigit { upper, lower, cause: Sameness::NothingLeft(number) } => {
            format!(
                "The {} subtraction leaves nothing, which makes {} equal to {}",
                ordinal(*number),
                name(upper),
                name(lower)
            )
        }
        Reason::Rows { rows, patterns, factor, likeness } => {
            compared_rows(*rows, patterns, *factor, *likeness)
        }
        Reason::Size { equation, excesses } => {
            let text = excesses
                .iter()
                .map(excess)
                .filter(|text| !text.is_empty())
                .collect::<Vec<_>>()
                .join("; and ");
            match excesses.first() {
                _ if text.is_empty() => states(equation),
                Some(first) if first.premises.is_empty() => {
                    format!("{}. Now {text}", states(equation))
                }
                _ => format!("{}. {}", states(equation), capital(&text)),
            }
        }
        Reason::Reading { range, pattern, limits } => {
            let limits: String =
                limits.iter().flat_map(|limit| [", and ".into(), fact(limit)]).collect();
            capital(&format!("{}, and has the form {pattern}{limits}", fact(range)))
        }
        Reason::Quota { digit, times, used, places } => {
            let places = places
                .map_or(String::new(), |places| format!(", and has no room for {places} more"));
            format!(
                "The digit {digit} must fill {}. It fills {used} already{places}",
                count((*times).into(), "place")
            )
        }
        Reason::Weights { sum, is_most, filling, bound } => format!(
            "By place value it is {sum}. That is {} when the heaviest take the best digits that are left, and then it is {filling} = {bound}",
            if *is_most { "largest" } else { "smallest" }
        ),
        Reason::Cases(_) | Reason::LikeTerms(_) => String::new(),
    }
}

fn are_taken(taken: &[i64]) -> String {
    format!("{} {} taken", digits(taken, "and"), if taken.len() == 1 { "is" } else { "are" })
}

pub(super) fn states(Equation { site, text }: &Equation) -> String {
    match *site {
        Site::Whole => format!("We need {text}"),
        Site::Better => format!("A better value needs {text}"),
        Site::Equation(number) => format!("Equation {number} is {text}"),
        Site::Condition(number) => format!("Condition {number} is {text}"),
        Site::Partial(number) => format!("The {} product is {text}", ordinal(number)),
        Site::Subtraction(number) => format!("The {} subtraction gives {text}", ordinal(number)),
        Site::Leftover(number) => {
            format!("The {} subtraction leaves less than the divisor: {text}", ordinal(number))
        }
        Site::Total => format!("The products add up: {text}"),
    }
}

pub(super) fn excess(Excess { premises, working, against }: &Excess) -> String {
    let against = against.as_ref().map_or(String::new(), |(comparison, other)| match comparison {
        Comparison::More => format!(" is more than {other}"),
        Comparison::Less => format!(" is less than {other}"),
        Comparison::Equal => format!(" equals {other}"),
    });
    let working = working.as_ref().map(|working| format!("{working}{against}"));
    list(premises.iter().map(fact).chain(working), "and")
}

/// A subtraction's columns are those of the addition that checks it.
pub(super) fn in_column(column: &ColumnView) -> String {
    let checked = if matches!(column.place.site, Site::Subtraction(_)) {
        ", read as an addition"
    } else {
        ""
    };
    format!("In {}{checked},", place(column.place))
}

/// What a column adds up or multiplies, with its carry.
pub(super) fn left(column: &ColumnView) -> String {
    match (column.terms.as_str(), column.carry) {
        ("", None) => "the carry".into(),
        ("", Some(carry)) => format!("a carry of {carry}"),
        (terms, None) => format!("{terms} plus the carry"),
        (terms, Some(0)) => terms.into(),
        (terms, Some(carry)) => format!("{terms} + {carry} (carried)"),
    }
}

pub(super) fn target(column: &ColumnView) -> String {
    match &column.target {
        Target::OneOf(totals) => format!("make {}", list(totals, "or")),
        Target::EndsIn(digit) => format!("end in {digit}"),
        Target::Blank(tens) => match tens.as_deref() {
            None => "end in the missing digit of the result".into(),
            Some([0]) => "make the missing digit of the result, with nothing to carry".into(),
            Some(tens) => format!("make {} plus the missing digit of the result", list(tens, "or")),
        },
    }
}

pub(super) fn must_make(column: &ColumnView) -> String {
    let cancelled = match &column.cancelled[..] {
        [] => String::new(),
        [letter] => format!("{letter} is both above and below the line and cancels. Then "),
        letters => {
            format!("{} are above and below the line and cancel. Then ", list(letters, "and"))
        }
    };
    format!("{} {cancelled}{} must {}", in_column(column), left(column), target(column))
}

fn bounds(reach: &Reach) -> String {
    let text = total(reach);
    format!(
        "{}. {}",
        must_make(&reach.column),
        text.strip_prefix("as ").map_or(capital(&text), |rest| format!("As {rest}"))
    )
}

pub(super) fn extent(Reach { total, working, .. }: &Reach) -> String {
    match (total, working) {
        (Claim::AtLeast(total), Some(sum)) => format!("is at least {sum} = {total}"),
        (Claim::AtMost(total), Some(sum)) => format!("is at most {sum} = {total}"),
        _ => claim(total),
    }
}

fn total(reach @ Reach { cause, others, taken, .. }: &Reach) -> String {
    let total = extent(reach);
    let total = match cause {
        Some(cause) => format!("as {}, the total {total}", fact(cause)),
        None => format!("the total {total}"),
    };
    let others = others.iter().map(fact).chain((!taken.is_empty()).then(|| are_taken(taken)));
    match list(others, "and") {
        others if others.is_empty() => total,
        others if cause.is_some() => format!("{total}. Also {others}"),
        others => format!("{total} and {others}"),
    }
}

fn compared_rows(
    rows: [Option<usize>; 2],
    [upper, lower]: &[String; 2],
    factor: Role,
    likeness: Likeness,
) -> String {
    let factor = row(Row::Role(factor, 1));
    let [first, second] = rows.map(|number| {
        number.map_or(format!("1 × {factor}"), |number| row(Row::Role(Role::Partial, number)))
    });
    match likeness {
        Likeness::SameDigit if rows.contains(&None) => {
            format!("Multiplying {factor} by 1 makes {first} a copy of it")
        }
        Likeness::SameDigit => format!(
            "Both {first} and {second} are {factor} times the same digit, which makes them equal"
        ),
        Likeness::SameRow => {
            format!("As {first} and {second} are equal, they come from the same digit")
        }
        Likeness::Different => {
            format!(
                "As {first} ({upper}) and {second} ({lower}) differ, they come from different digits"
            )
        }
        Likeness::Larger => {
            format!(
                "As {first} ({upper}) is larger than {second} ({lower}), it comes from a larger digit"
            )
        }
    }
}
