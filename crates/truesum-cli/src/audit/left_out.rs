//! Which solutions a list of right answers leaves out.
//!
//! An answer has many forms, and only the checker reads them all. So an answer that is not spelt
//! as a solution is checked against a puzzle that has just that solution.

use std::collections::HashMap;

use truesum::{Budget, Kind, Lang, LetterRules, Report, Rules, Search, Solution};

/// Nothing if the search was stopped before it could tell.
pub fn left_out(
    report: &Report,
    right: &[&str],
    rules: &Rules,
    search: &Search,
) -> Option<Vec<String>> {
    if report.is_unique() && !right.is_empty() {
        return Some(Vec::new());
    }
    let solutions = &report.solutions;
    let spelt: HashMap<_, _> = solutions.iter().map(|found| &found.equation).zip(0..).collect();
    let mut is_given = vec![false; solutions.len()];
    let bare = bare(rules, report.kind);
    for answer in right {
        let passes = |puzzle: &str, rules: &Rules| {
            truesum::check(puzzle, answer, rules, Lang::En, search)
                .is_ok_and(|verdict| verdict.correct)
        };
        let fills_in = |found: &Solution| match report.kind {
            Kind::Skeleton => passes(&found.diagram(), &bare),
            _ => passes(&found.equation, &bare),
        };
        let has_its_digits = |found: &Solution| {
            let mut rules = rules.clone();
            rules.letters.given = found.digits.clone().unwrap_or_default();
            !rules.letters.given.is_empty() && passes(&report.puzzle, &rules)
        };
        let index = match spelt.get(&answer.replace(char::is_whitespace, "")) {
            Some(&index) => Some(index),
            None if search.stop.is_some_and(|stop| stop()) => return None,
            None => (solutions.iter().position(fills_in))
                .or_else(|| solutions.iter().position(has_its_digits)),
        };
        if let Some(index) = index {
            is_given[index] = true;
        }
    }
    let others = solutions.iter().zip(is_given).filter(|&(_, is_given)| !is_given);
    Some(others.map(|(found, _)| found.equation.clone()).collect())
}

/// The rules under which a solution, taken as a puzzle, is its own only answer.
fn bare(rules: &Rules, kind: Kind) -> Rules {
    let mut bare = rules.clone();
    (bare.kind, bare.letters) = (Some(kind), LetterRules::default());
    bare.letters.base = rules.letters.base;
    let sticks = &mut bare.sticks;
    (sticks.moves, sticks.add, sticks.remove) = (Some(Budget::exactly(0)), None, None);
    sticks.upside_down = false;
    bare
}
