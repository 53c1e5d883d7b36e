//! Reports as people read them.

use truesum::{Kind, Report, Rules, Solution, Status};

/// The verdict, then each solution with its steps or digits and its diagram.
pub fn in_full(report: &Report, rules: &Rules) -> String {
    let mut text = format!("{}: {}\n", report.puzzle, verdict(report, rules));
    if !is_already_true(report, rules) {
        text.extend(report.solutions.iter().map(describe));
    }
    let listed = report.solutions.len() as u64;
    if report.status == Status::Unfinished {
        if listed > 0 && report.count != listed {
            text += &format!("\n{listed} shown.\n");
        }
    } else if listed > 0 && !(report.complete && report.count == listed) {
        text +=
            &format!("\n{listed} shown. --all lists every solution, and --count counts them.\n");
    }
    text
}

/// The verdict and the equations, on one line.
pub fn in_brief(report: &Report, rules: &Rules) -> String {
    let mut text = format!("{}: {}", report.puzzle, verdict(report, rules));
    if !is_already_true(report, rules) {
        for (index, solution) in report.solutions.iter().enumerate() {
            text += if index == 0 { ": " } else { ", " };
            text += &solution.equation;
        }
        if !report.solutions.is_empty() && report.count != report.solutions.len() as u64 {
            text += ", …";
        }
    }
    text + "\n"
}

fn verdict(report: &Report, rules: &Rules) -> String {
    let count = &report.count;
    let solutions = if *count == 1 { "solution" } else { "solutions" };
    let verdict = match report.status {
        Status::Unsolvable => return "no solution".into(),
        Status::Solved if is_already_true(report, rules) => return "already true".into(),
        Status::Solved if report.is_unique() => "a unique solution".into(),
        Status::Solved if report.complete => format!("{count} {solutions}"),
        Status::Solved => format!("at least {count} {solutions}"),
        _ if *count == 0 => return "time ran out before any solution was found".into(),
        _ => format!("time ran out with {count} {solutions} known"),
    };
    match report.moves.filter(|_| seeks_fewest_moves(report, rules)) {
        None => verdict,
        Some(1) => verdict + " in 1 move",
        Some(moves) => format!("{verdict} in {moves} moves"),
    }
}

fn seeks_fewest_moves(report: &Report, rules: &Rules) -> bool {
    let sticks = &rules.sticks;
    let has_goal = sticks.moves.is_some() || sticks.add.is_some() || sticks.remove.is_some();
    report.kind == Kind::Sticks && !has_goal
}

fn is_already_true(report: &Report, rules: &Rules) -> bool {
    report.moves == Some(0) && seeks_fewest_moves(report, rules)
}

fn describe(solution: &Solution) -> String {
    let mut text = format!("\n{}\n", solution.equation);
    for step in solution.steps.iter().flatten() {
        text += &format!("  {step}\n");
    }
    if let Some(digits) = solution.digits.as_ref().filter(|digits| !digits.is_empty()) {
        let pairs: Vec<_> =
            digits.iter().map(|(letter, digit)| format!("{letter}={digit}")).collect();
        text += &format!("  {}\n", pairs.join(" "));
    }
    let diagram = solution.diagram();
    if !diagram.is_empty() {
        text += "\n";
    }
    for line in diagram.lines() {
        text += format!("  {line}").trim_end();
        text += "\n";
    }
    text
}
