//! Column layouts: sums, differences, long multiplications and long divisions as they are printed.
//!
//! Text becomes marks (`typed`), rows with roles (`roles`), rows in their columns (`columns`,
//! `places`) and so a [`Layout`]. That is stated as a cryptarithm (`arithmetic`) and printed.

pub(crate) mod arithmetic;
mod columns;
mod doubts;
mod label;
mod marks;
pub(crate) mod model;
mod places;
pub(crate) mod print;
pub(crate) mod read;
mod remainder;
mod roles;
mod typed;

use num_bigint::BigUint;

pub(crate) use self::arithmetic::puzzle;
pub use self::marks::is_rule_line;
pub(crate) use self::model::{Layout, Operation, Role};
pub(crate) use self::print::clean;
pub(crate) use self::read::{Reading, read};
use crate::report::{Ending, Figure};
use crate::{Error, Kind, Report, Rules, Search, Solution, letters};

/// Whether text has several lines and a rule among them.
pub(crate) fn is_layout(text: &str) -> bool {
    let is_break = |c| c == '\n' || c == '\r';
    text.trim().contains(is_break) && text.split(is_break).any(is_rule_line)
}

pub(crate) fn solve(text: &str, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let Reading { layout, notes, is_unsettled } = read(text, rules, search)?;
    if is_unsettled {
        let text = text.trim_end().to_owned();
        return Ok(Report::new(text, Kind::Skeleton, Ending::Stopped, BigUint::ZERO, Vec::new()));
    }
    let (puzzle, product) = arithmetic::puzzle(&layout, rules)?;
    let outcome = letters::search(&puzzle, product.as_ref(), search)?;
    let solutions = outcome.assignments.iter().map(|digits| solution(&layout, digits)).collect();
    let clean = print::clean(&layout);
    Ok(Report {
        notes,
        ..Report::new(clean, Kind::Skeleton, outcome.ending, outcome.count, solutions)
    })
}

pub(crate) fn solution(layout: &Layout, assignment: &[u8]) -> Solution {
    let numbers = print::numbers(layout, assignment);
    let mut lines = print::lines(layout, &numbers, 1);
    let figure = Figure::Drawn(lines.join("\n"));
    lines.retain(|line| !is_rule_line(line));
    Solution {
        equation: print::equation(layout, &numbers),
        digits: Some(layout.letters.iter().cloned().zip(assignment.iter().copied()).collect()),
        rows: Some(lines),
        figure,
        ..Solution::default()
    }
}
