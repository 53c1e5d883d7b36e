//! Answers to a stick puzzle: is it true, and can the sticks be laid so within the budget?

mod boards;
mod budget;
mod equation;
mod places;

use std::cmp::Ordering;

use self::budget::Allowance;
use super::{Fault, answer};
use crate::{Rules, Search, StickRules};

/// The moves that a right answer takes. That they are the fewest, or that the number is the
/// largest, takes a search to prove, and is left to the caller.
pub(crate) fn check(
    puzzle: &str,
    answer: &str,
    rules: &Rules,
    search: &Search,
) -> Result<u32, Fault> {
    let answer = tidy(answer, rules);
    equation::check(&answer, rules, search)?;
    let allowance = Allowance::of(&rules.sticks);
    let costs = boards::costs(puzzle, &answer, &rules.sticks, &allowance, search)?;
    allowance.moves(&costs).unwrap_or_else(|| Err(misfit(puzzle, &answer, &rules.sticks)))
}

/// How two numbers compare, if both are well formed.
pub(crate) fn compare(one: &str, other: &str, rules: &Rules) -> Option<Ordering> {
    let value = |number| equation::side(&tidy(number, rules), rules, &Search::default()).ok();
    Some(value(one)?.compare(&value(other)?))
}

/// An answer as a solution is spelt. Among digits an `x` can only mean times.
pub(crate) fn tidy(answer: &str, rules: &Rules) -> String {
    let answer = answer::tidy(answer).to_ascii_uppercase();
    if rules.sticks.roman { answer } else { answer.replace('X', "*") }
}

/// Why no board shows the answer, however many sticks there are to spare.
fn misfit(puzzle: &str, answer: &str, rules: &StickRules) -> Fault {
    let (found, due) = (answer.len(), puzzle.len());
    let [old, new] = [puzzle, answer].map(|text| text.replace(char::is_alphanumeric, ""));
    let allowed = places::allowed_signs(puzzle, rules);
    let fixed =
        old.chars().zip(new.chars()).find(|&(from, to)| from != to && !allowed.contains(to));
    match fixed {
        Some((from, to)) if old.len() == new.len() => Fault::FixedSign { from, to },
        _ if found != due && !rules.new_digits && !rules.roman => Fault::CellCount { found, due },
        _ => Fault::OtherCells,
    }
}
