//! The steps on sums of single digits.

use super::names::site;
use super::reasons::states;
use crate::explain::letters::deduction::{Equation, Means, Misfit, Reckoning, Rest};
use crate::render::wording::en::{list, number};

/// Up to where the conclusion follows.
pub(super) fn text(reckoning: &Reckoning) -> String {
    let lead = format!("{}{}", opening(reckoning), means(reckoning));
    let (count, symbol, working, amount, misfit) = match &reckoning.rest {
        Rest::False(_) if reckoning.sums.len() == 1 => return format!("{lead}, which is false"),
        Rest::False([left, right]) => {
            return format!("{lead}. That leaves {left} = {right}, which is false");
        }
        Rest::Unknown { count, symbol, working, amount, misfit } => {
            (*count, symbol, working, amount, misfit)
        }
    };
    let is_short = matches!(misfit, Some(Misfit::BelowZero));
    let rest = match count {
        1 if reckoning.is_solved_for(symbol) => String::new(),
        1 => format!(". That leaves {symbol} = {working}"),
        _ if is_short || working == amount => {
            format!(". {} {symbol} make {working}", upper(number(count)))
        }
        _ => format!(". {} {symbol} make {working} = {amount}", upper(number(count))),
    };
    let would_be = |digit: &dyn std::fmt::Display| format!(". Then {symbol} would be {digit}");
    let clash = misfit.as_ref().map_or(String::new(), |misfit| match misfit {
        Misfit::BelowZero => ", which takes away more than there is".into(),
        Misfit::Uneven => format!(", which does not split into {} equal parts", number(count)),
        Misfit::TooLarge(value) => would_be(value) + ", which is more than one digit",
        Misfit::Taken(digit) => would_be(digit) + ", which is taken",
        Misfit::Barred(digit) => would_be(digit) + ", which it cannot be",
    });
    format!("{lead}{rest}{clash}")
}

/// Why one sum fails, in a row of a table.
pub(super) fn objection(rest: &Rest) -> String {
    match rest {
        Rest::Unknown { misfit: Some(Misfit::Taken(digit)), .. } => format!("{digit} is taken"),
        Rest::Unknown { symbol, misfit: Some(Misfit::Barred(digit)), .. } => {
            format!("{symbol} cannot be {digit}")
        }
        Rest::Unknown { .. } => "no digit fits".into(),
        Rest::False(_) => "false".into(),
    }
}

fn called(equation: &Equation) -> String {
    site(equation.site).unwrap_or("the equation".into())
}

fn upper(mut words: String) -> String {
    words[..1].make_ascii_uppercase();
    words
}

fn opening(Reckoning { known, sums, .. }: &Reckoning) -> String {
    let each = sums.iter().map(|(_, sum)| format!("{} is {}", called(sum), sum.text));
    match (&sums[..], list(known, "and")) {
        ([(_, only)], known) if known.is_empty() => states(only),
        ([(_, only)], known) => format!("Put {known} into {}: {}", called(only), only.text),
        (_, known) if known.is_empty() => upper(list(each, "and")),
        (_, known) => format!("With {known}, {}", list(each, "and")),
    }
}

fn means(reckoning: &Reckoning) -> String {
    let [added, taken] = [true, false].map(|is_added| {
        let own = reckoning.taken(is_added).map(|(times, sum)| match times {
            1 => called(sum),
            _ => format!("{times} times {}", called(sum)),
        });
        list(own, "and")
    });
    match (&reckoning.means, &reckoning.rest) {
        (Means::Surplus, Rest::Unknown { count, symbol, .. }) => {
            format!(". {} has {} {symbol} more than {taken}", upper(added), number(*count))
        }
        (Means::Swap { letter, by, swapped }, _) => {
            format!(". Swap {letter} for {by} in {}: {}", called(swapped), swapped.text)
        }
        (Means::Cancel(gone), _) => {
            let action = match reckoning.taken(true).count() {
                _ if taken.is_empty() => format!("Add {added}"),
                1 => format!("Take {taken} from {added}"),
                _ => format!("Add {added}, and take away {taken}"),
            };
            let drop = if gone.len() == 1 { "drops" } else { "drop" };
            format!(". {action}: {} {drop} out", list(gone, "and"))
        }
        _ => String::new(),
    }
}
