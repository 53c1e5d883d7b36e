//! The steps that go through cases, and the rows of their tables.

use super::names::{capital, column, fact, facts, name, place, site};
use super::reasons::{excess, extent, in_column, left, must_make, states, target};
use super::sums::objection;
use crate::explain::letters::deduction::{
    Cases, Claim, Fact, Name, Objection, Outcome, Place, Reason, Reckoning, Site, Topic, Try,
};
use crate::render::table::tight;
use crate::render::wording::en::list;

/// Up to where the conclusion follows.
pub(super) fn text(cases: &Cases, is_clash: bool) -> String {
    let among = if cases.among.is_empty() {
        String::new()
    } else {
        format!(" {}.", capital(&facts(&cases.among)))
    };
    let sifted = if cases.skips_endings && !cases.needs_table() {
        " Most cases end in the wrong digit."
    } else {
        ""
    };
    let lead = format!("{}.{among}{sifted}", topic(&cases.topic));
    let has_consequences = cases.consequences().next().is_some();
    let with_outcome = |one: &Try| format!("{} ({})", one.working, outcome(&one.outcome));
    match (&cases.topic, &cases.tries[..]) {
        (_, []) => format!("{lead} None has the right size"),
        _ if cases.needs_table() => {
            let table = match (cases.lists_all, has_consequences) {
                (true, _) if cases.skips_endings => {
                    "The table tries each case that has the right last digit"
                }
                (true, _) => "The table tries each case",
                (false, true) => "The table follows up each case that fits",
                (false, false) => "Only the cases in the table fit",
            };
            format!("{lead} {table}{}", if is_clash { ". All fail" } else { "" })
        }
        (Topic::Column { column, is_sum_known: true, open }, [only])
            if column.cancelled.is_empty() && (!is_clash || *open == 0) =>
        {
            let sum = match only.working.split_once(" = ") {
                Some((_, total)) => format!("{} = {total}", left(column)),
                None => format!("the total is just {}", only.working),
            };
            let but =
                if is_clash { format!(", but it must {}", target(column)) } else { String::new() };
            format!("{} {sum}{but}", in_column(column))
        }
        (Topic::WorkOut(equation), [only]) if !is_clash && cases.among.is_empty() => {
            format!(
                "{} {}",
                site(equation.site).map_or("Now".into(), |site| format!("In {site},")),
                only.working
            )
        }
        // The one try has a digit that was chosen for its ending, and may well be the right one.
        (Topic::Column { is_sum_known: false, .. }, [only]) if only.is_out_of_reach() => {
            format!("{lead} But the total is always {}", outcome(&only.outcome))
        }
        (_, [only]) if is_clash => {
            format!("{lead} But {} fails ({})", only.working, outcome(&only.outcome))
        }
        (_, tries) if is_clash => format!(
            "{lead} The cases are {}. All fail",
            list(tries.iter().map(with_outcome), "and")
        ),
        (Topic::TwoColumns { rest, .. }, [only]) if tight(rest) == only.working => {
            topic(&cases.topic)
        }
        (_, [only]) if cases.lists_all => format!("{lead} That gives {}", only.working),
        (_, [only]) => format!("{lead} Only {} fits", only.working),
        (_, tries) if tries.iter().all(|one| matches!(one.outcome, Outcome::Fits)) => {
            format!("{lead} Only {} fit", list(tries.iter().map(|one| &one.working), "and"))
        }
        (_, tries) => {
            format!("{lead} The cases are {}", list(tries.iter().map(with_outcome), "and"))
        }
    }
}

fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Digits(among) => capital(&fact(among)),
        Topic::Column { column, .. } => must_make(column),
        Topic::TwoColumns { columns: [(first, upper), (second, lower)], is_added, rest, carry } => {
            let carry = carry.as_ref().map_or(String::new(), |(symbol, carry)| {
                format!(", where {symbol} is {}", name(carry))
            });
            let together = if *is_added { "Adding the two" } else { "Taking one from the other" };
            format!(
                "In {}, {upper}. In {}, {lower}{carry}. {together} leaves {rest}",
                place(*first),
                place(*second)
            )
        }
        Topic::Nines { sides: [left, right], modulus, digit_sum, multiple } => {
            let all = digit_sum
                .map_or(String::new(), |sum| format!(", and all the letters together make {sum}"));
            format!(
                "A number and its digit sum leave the same remainder when divided by {modulus}, so {left} and {right} do too{all}. Casting out {modulus}s, {multiple} must be a multiple of {modulus}"
            )
        }
        Topic::LastDigits { equation, count: 1 } => {
            format!("{}, where the last digits must agree", states(equation))
        }
        Topic::LastDigits { equation, count } => {
            format!("{}, where the last {count} digits must agree", states(equation))
        }
        Topic::WorkOut(equation) | Topic::Trial(equation) | Topic::Sum(equation) => {
            states(equation)
        }
        Topic::TimesTable(equation) => format!("{}. Go through the times table", states(equation)),
        Topic::Factors { equation, primes } => {
            format!("{}. In primes {primes}, which gives the pairs of factors", states(equation))
        }
        Topic::PrimeFactor { equation, factor, prime } => {
            let through =
                if factor == prime { String::new() } else { format!("{factor}, and so of ") };
            format!(
                "{}. A product of that form is a multiple of {through}the prime {prime}, which must then divide a factor",
                states(equation)
            )
        }
        Topic::PlaceValue { equation, forms: [spread, collected], has_places } => {
            let collected =
                if spread == collected { String::new() } else { format!(", or {collected}") };
            let that = if *has_places { "By place value that is" } else { "That comes to" };
            format!("{}. {that} {spread}{collected}", states(equation))
        }
    }
}

pub(crate) fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Fits => "fits".into(),
        Outcome::Fails(Objection::TooLarge) => "too large".into(),
        Outcome::Fails(Objection::TooSmall) => "too small".into(),
        Outcome::Fails(Objection::WrongDigit) => "wrong ending".into(),
        Outcome::Fails(Objection::Unlike(pattern)) => format!("not {pattern}"),
        Outcome::Fails(Objection::Taken(digit)) => format!("{digit} is taken"),
        Outcome::Fails(Objection::Barred(cell, digit)) => {
            format!("{} cannot be {digit}", name(cell))
        }
        Outcome::Fails(Objection::NotWhole) => "not whole".into(),
        Outcome::Fails(Objection::False) => "no".into(),
        Outcome::Leads(clauses) => clauses
            .iter()
            .map(|(reason, found)| brief(reason, found))
            .collect::<Vec<_>>()
            .join("; "),
    }
}

fn at(within: Site, own: Option<Place>) -> String {
    match (own.map(column), site(within)) {
        (Some(column), Some(site)) => format!("{column} of {site}: "),
        (Some(part), None) | (None, Some(part)) => format!("{}: ", part.trim_start_matches("the ")),
        (None, None) => String::new(),
    }
}

/// A consequence in a row. With nothing found it is the clash.
fn brief(reason: &Reason, found: &[Fact]) -> String {
    let at = reason.parts().first().map_or(String::new(), |&(site, place)| at(site, place));
    let found_all: Vec<String> = found
        .iter()
        .filter(|one| !reason.shows(one))
        .map(|one| match one {
            Fact { name: Name::Letter(letter), claim: Claim::Is(digits) } if digits.len() == 1 => {
                format!("{letter}={}", digits[0])
            }
            _ => fact(one),
        })
        .collect();
    let so =
        if found_all.is_empty() { String::new() } else { format!(", so {}", found_all.join(", ")) };

    match reason {
        Reason::Taken { name: cell, .. } if found.is_empty() => {
            format!("no digit is left for {}", name(cell))
        }
        Reason::Taken { .. } => format!("only {} is left", found_all.concat()),
        Reason::Shared { first, second, digit } => {
            format!("{} and {} are both {digit}", name(first), name(second))
        }
        Reason::Unequal { letters: [upper, lower], .. } if found.is_empty() => {
            format!("{at}{} and {} would be equal", name(upper), name(lower))
        }
        Reason::Unequal { letters: [upper, lower], .. } => {
            format!("{at}{} and {} differ{so}", name(upper), name(lower))
        }
        Reason::Bounds(reach) => {
            let total = tight(&extent(reach));
            let total = format!("{at}{} {total}", tight(&left(&reach.column)));
            let others: String =
                reach.others.iter().flat_map(|other| [" and ".into(), fact(other)]).collect();
            if found.is_empty() {
                format!("{total}, but must {}{others}", tight(&target(&reach.column)))
            } else {
                total + &so
            }
        }
        Reason::Size { excesses, .. } => {
            format!(
                "{at}{}{}",
                excesses.iter().map(|one| tight(&excess(one))).collect::<Vec<_>>().join(", and "),
                if found.is_empty() { "" } else { &so }
            )
        }
        Reason::Reading { range, pattern, limits } if found.is_empty() => {
            let limits =
                if limits.is_empty() { String::new() } else { format!(" when {}", facts(limits)) };
            format!("{}, and cannot be {pattern}{limits}", fact(range))
        }
        Reason::LikeTerms(Reckoning { sums, rest, .. }) if found.is_empty() => {
            format!("{at}{} ({})", tight(&sums[0].1.text), objection(rest))
        }
        Reason::LikeTerms(Reckoning { sums, .. }) => format!("{at}{}{so}", tight(&sums[0].1.text)),
        Reason::Cases(cases) => {
            let one = |one: &Try| match one.outcome {
                Outcome::Fits => tight(&one.working),
                _ => format!("{} ({})", tight(&one.working), outcome(&one.outcome)),
            };
            let only = match (cases.lists_all, cases.skips_endings) {
                (true, true) => "the last digit needs ",
                (false, _) if cases.has_unlisted => "only ",
                _ => "",
            };
            let only = match &cases.topic {
                Topic::PlaceValue { forms: [_, collected], .. } => {
                    format!("{}, so ", tight(collected))
                }
                _ => only.into(),
            };
            let so = if matches!((&cases.topic, &cases.tries[..]), (Topic::PlaceValue { .. }, [_]))
            {
                ""
            } else {
                &so
            };
            format!(
                "{at}{only}{}{so}",
                cases.tries.iter().map(one).collect::<Vec<_>>().join(" or ")
            )
        }
        _ => format!("so {}", found_all.join(", ")),
    }
}
