//! The steps of a worked solution for letters and layouts.

mod cases;
mod names;
mod questions;
mod reasons;
mod sums;

pub(super) use self::cases::outcome;
pub(super) use self::names::row;
use self::names::{capital, claim, fact, facts, name, part, site};
use self::reasons::reason;
use super::{count, list};
use crate::explain::letters::deduction::{
    Claim, Deduction, Fact, Name, Reason, Slip, Then, without_carries,
};

pub(crate) fn deduction(deduction: &Deduction) -> String {
    match deduction {
        Deduction::Restate { sums, base } => {
            let base = base
                .map(|base| format!("This is base {base}: a column carries 1 for every {base}. Numbers are written in that base, but single digits and the total of a column in base ten.{}", if base > 10 { " Only the answer writes the digit 10 as A, 11 as B and so on, whatever the puzzle's own letters stand for." } else { "" }));
            let sums = (!sums.is_empty()).then(|| {
                let own = sums.iter().map(|sum| match site(sum.site) {
                    Some(site) => format!("{} for {site}", sum.text),
                    None => sum.text.clone(),
                });
                format!("It is easier to work with {}, which says the same.", list(own, "and"))
            });
            base.into_iter().chain(sums).collect::<Vec<_>>().join(" ")
        }
        Deduction::Conditions(conditions) => {
            let numbered = (1..).zip(conditions).map(|(number, text)| format!("({number}) {text}"));
            format!("The puzzle says all of this: {}.", numbered.collect::<Vec<_>>().join("; "))
        }
        Deduction::WithoutPoints { has_zeros } => format!(
            "Leave the decimal points out, {}and work with whole numbers. The units column is then the last one.",
            if *has_zeros { "fill the numbers out to the last column with zeros, " } else { "" }
        ),
        Deduction::RootMethod => "The first product is the first digit of the root, squared. For each later digit, write the root so far with a 0 after it, and again with that digit after it. Their sum, times that digit, is its product.".into(),
        Deduction::BroughtDown => "A digit stays the same when it is brought down, and a subtraction that leaves 0 has equal rows. So copy the clues, as shown.".into(),
        Deduction::NoRow(names) => {
            let verb = if names.len() == 1 {
                "has no row of its own, so it is"
            } else {
                "have no rows of their own, so they are"
            };
            capital(&format!("{} {verb} 0.", list(names.iter().map(name), "and")))
        }
        Deduction::Infer { reason: why, facts: found, .. } if found.is_empty() => format!("{}.", clause(why, false)),
        Deduction::Infer { reason: why, facts: found, readings, leaves } => {
            let readings = if readings.is_empty() { String::new() } else { format!(" Then {}.", facts(readings)) };
            let leaves = match leaves[..] {
                [] => String::new(),
                _ => format!(" With the taken digits struck out, {}.", list(leaves.iter().map(fact), "and then")),
            };
            format!("{}, so {}.{readings}{leaves}", clause(why, false), facts(found))
        }
        Deduction::Further { facts: found, .. } => format!("That also shows that {}.", facts(found)),
        Deduction::Suppose { among, assumed } => capital(&format!("{}. Suppose that it {}.", fact(among), claim(&assumed.claim))),
        Deduction::TakeCase { working, facts: found } => match &without_carries(found)[..] {
            [] => format!("Take the case {working}."),
            digits => format!("Take the case {working}, where {}.", facts(digits)),
        },
        Deduction::Contradict { reason: why, then } => format!("{}, so {}.", clause(why, true), consequence(then)),
        Deduction::Mistake { name: cell, digit, others, slip } => mistake(cell, *digit, others, slip),
        Deduction::NoDigit(cell) => {
            format!("The rules leave no digit for {}, so the puzzle has no solution.", name(cell))
        }
        Deduction::Answer { equation, fills_blanks, is_only } => {
            let only = if *is_only { "It is the only solution." } else { "That is one solution." };
            match fills_blanks {
                true => format!("Working {equation} through fills the other blanks. {only}"),
                false => format!("Every digit is known, and {equation} is true. {only}"),
            }
        }
        Deduction::Every(all) => format!("No other case is left, so there are {} solutions: {}.", all.len(), list(all, "and")),
        Deduction::Fork { name: cell, branches, are_all, count, is_too_many } => {
            let branches = list(
                branches.iter().map(|(digit, equation)| match equation {
                    Some(equation) => format!("{digit} (as in {equation})"),
                    None => digit.to_string(),
                }),
                "or",
            );
            let count = count.map_or("many".into(), |count| count.to_string());
            let more = if *are_all { "" } else { ", and perhaps other digits" };
 format!("Here the puzzle forks: {} can be {branches}{more}. It has {count} solutions{}.", name(cell), if *is_too_many { ", too many to derive one by one" } else { "" })
        }
        Deduction::DigitRules(rules) => rules.iter().map(questions::digit_rule).collect::<Vec<_>>().join(" "),
        Deduction::Miscount([needed, found]) => format!(
            "The digits need {needed} places, but the puzzle has {found} for them, so it has no solution."
        ),
        Deduction::Overdrawn { digit, times } => format!(
            "The digit {digit} is written in more than {}, so the puzzle has no solution.",
            count((*times).into(), "place")
        ),
        Deduction::Better(aim) => format!("To see why {}, suppose that it is {}.", questions::optimum(aim), questions::beyond(aim)),
        Deduction::Reached { aim, equation, count, is_argued } => questions::reached(aim, equation, *count, *is_argued),
        Deduction::Values { question, named, count, is_forked } => questions::values(question, named, *count, *is_forked),
        Deduction::TooLong => {
            "The explanation is cut here, unfinished: the rest is too long for a person to follow."
                .into()
        }
        Deduction::Undecided => "The puzzle is undecided: some numbers are too large to compare, or to prove prime.".into(),
        Deduction::Stopped => "The explanation is cut here, unfinished: the search was stopped.".into(),
    }
}

/// A reason, up to where its conclusion follows.
fn clause(why: &Reason, is_clash: bool) -> String {
    match why {
        Reason::Cases(all) => cases::text(all, is_clash),
        Reason::LikeTerms(reckoning) => sums::text(reckoning),
        Reason::Weights { .. } => format!("{}. That is no better", reason(why, is_clash)),
        _ if is_clash => format!("{}. That is impossible", reason(why, is_clash)),
        _ => reason(why, is_clash),
    }
}

fn consequence(then: &Then) -> String {
    match then {
        Then::NoSolution => "the puzzle has no solution".into(),
        Then::Mistaken => "the digits cannot stay as they are".into(),
        Then::Unbeaten(aim) => format!("{} cannot be {}", aim.question, questions::beyond(aim)),
        Then::CaseFails { not: Some(not), facts: left } => match &left[..] {
            [left] if left.claim != not.claim => {
                format!("{}: it {}", fact(not), claim(&left.claim))
            }
            _ => fact(not),
        },
        Then::CaseFails { facts: left, .. } if left.is_empty() => "this case fails".into(),
        Then::CaseFails { facts: left, .. } => {
            format!("this case fails. In every case that is left, {}", facts(left))
        }
    }
}

fn mistake(cell: &Name, digit: i64, others: &[Fact], slip: &Slip) -> String {
    let when = if others.is_empty() { String::new() } else { format!(" when {}", facts(others)) };
    let why = match slip {
        Slip::TwoDigits(other) => {
            format!(
                "Elsewhere {}, and a letter keeps its digit",
                fact(&Fact { name: cell.clone(), claim: Claim::Is(vec![*other]) })
            )
        }
        Slip::LeadingZero => "A number does not start with 0".into(),
        Slip::NoRow => "That digit would need a row of its own, and there is none".into(),
        Slip::ZeroWithRow => "Its row would then be 0, which that row cannot be".into(),
        Slip::NotAllowed => "The puzzle does not allow that digit there".into(),
        Slip::Clash(why) => clause(why, true),
        Slip::Shown => "The next steps show why".into(),
        Slip::Withheld(parts, last) => {
            let places = match parts.len() {
                2..=4 => list(parts.iter().copied().map(part), "and"),
                _ => last.map_or("the last digits placed".into(), part),
            };
            format!(
                "However you fill in the rest, it will not come out right. To see why, look at {places}. The steps would give digits away, so they are left out"
            )
        }
    };
    format!("There is a mistake: {} cannot be {digit}{when}. {why}.", name(cell))
}
