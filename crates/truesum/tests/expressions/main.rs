//! The expression language of cryptarithms, through the public interface.

mod case;
mod checked;
mod given;
mod known;
mod oracle;
mod properties;
mod truth;

use truesum::{Rules, Search, Wanted, solve};

/// Every solution, in order.
fn equations(puzzle: &str, rules: &Rules) -> Vec<String> {
    let report = solve(puzzle, rules, &Search::new(Wanted::All))
        .unwrap_or_else(|error| panic!("{puzzle} under {:?}: {error}", rules.letters));
    assert!(report.complete && report.count == report.solutions.len() as u64, "{puzzle}");
    let mut equations: Vec<_> = report.solutions.into_iter().map(|found| found.equation).collect();
    equations.sort();
    equations
}

fn count(puzzle: &str, rules: &Rules) -> u64 {
    let report = solve(puzzle, rules, &Search::new(Wanted::Count))
        .unwrap_or_else(|error| panic!("{puzzle} under {:?}: {error}", rules.letters));
    assert!(report.complete && report.solutions.is_empty(), "{puzzle}");
    report.count.to_u64().unwrap()
}
