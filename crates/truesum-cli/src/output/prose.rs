//! Reports as people read them.

use truesum::{Extreme, Kind, Report, Rules, Solution, Status};

/// The verdict, then each solution with its steps or digits and its diagram.
pub fn in_full(report: &Report, rules: &Rules) -> String {
    let subject = if report.kind == Kind::Skeleton { "\n\nThe layout" } else { "" };
    let mut text = format!("{}{subject}: {}\n", report.puzzle, verdict(report, rules));
    text.extend(report.notes.iter().map(|note| format!("Note: {note}.\n")));
    if !is_already_true(report, rules) {
        text.extend(report.solutions.iter().map(|solution| describe(solution, rules)));
    }
    if !report.suggestions.is_empty() {
        text += "\nOther rules give one:\n";
    }
    for found in &report.suggestions {
        text += &format!("  {} ({}): {}\n", found.change, found.option, answer(&found.solution));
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

/// The verdict and the equations, on one line. A layout needs many, so it is given in full.
pub fn in_brief(report: &Report, rules: &Rules) -> String {
    if report.kind == Kind::Skeleton {
        return in_full(report, rules) + "\n";
    }
    let mut text = format!("{}: {}", report.puzzle, verdict(report, rules));
    if !is_already_true(report, rules) && extreme(report, rules).is_none() {
        for (index, solution) in report.solutions.iter().enumerate() {
            text += if index == 0 { ": " } else { ", " };
            text += &answer(solution);
        }
        if !report.solutions.is_empty() && report.count != report.solutions.len() as u64 {
            text += ", …";
        }
    }
    text.extend(report.notes.iter().map(|note| format!("; {note}")));
    for (index, found) in report.suggestions.iter().enumerate() {
        text += if index == 0 { "; there is one with " } else { " or " };
        text += &found.option;
    }
    text + "\n"
}

fn verdict(report: &Report, rules: &Rules) -> String {
    if let Some(verdict) = extreme(report, rules) {
        return verdict;
    }
    let count = &report.count;
    let solutions = if *count == 1 { "solution" } else { "solutions" };
    let verdict = match report.status {
        Status::Unsolvable => return "no solution".into(),
        Status::Solved if is_already_true(report, rules) => return "already true".into(),
        Status::Solved if report.is_unique() => "a unique solution".into(),
        Status::Solved if report.complete => format!("{count} {solutions}"),
        Status::Solved => format!("at least {count} {solutions}"),
        _ if report.is_undecided() && *count == 0 => return "undecided".into(),
        _ if report.is_undecided() => format!("undecided, with {count} {solutions} known"),
        _ if *count == 0 => return "time ran out before any solution was found".into(),
        _ => format!("time ran out with {count} {solutions} known"),
    };
    match report.moves {
        Some(moves) if seeks_fewest_moves(report, rules) => {
            format!("{verdict} {}", in_moves(moves))
        }
        Some(moves) if moves_vary(rules) && *count == 1 => format!("{verdict} {}", in_moves(moves)),
        Some(moves) if moves_vary(rules) => format!("{verdict}, the shortest {}", in_moves(moves)),
        _ => verdict,
    }
}

/// The verdict on a number that is proved the largest or the smallest.
fn extreme(report: &Report, rules: &Rules) -> Option<String> {
    let which = if rules.sticks.extreme? == Extreme::Largest { "largest" } else { "smallest" };
    let is_proved = report.kind == Kind::Sticks && report.status == Status::Solved;
    let best = report.solutions.first().filter(|_| is_proved)?;
    Some(format!("the {which} number is {}", answer(best)))
}

fn in_moves(moves: u32) -> String {
    format!("in {moves} {}", if moves == 1 { "move" } else { "moves" })
}

fn moves_vary(rules: &Rules) -> bool {
    rules.sticks.moves.is_some_and(|moves| moves.range().start() != moves.range().end())
}

fn seeks_fewest_moves(report: &Report, rules: &Rules) -> bool {
    let sticks = &rules.sticks;
    let has_goal = sticks.moves.is_some() || sticks.add.is_some() || sticks.remove.is_some();
    report.kind == Kind::Sticks && !has_goal
}

/// Whether the puzzle as it lies is all that there is to show.
fn is_already_true(report: &Report, rules: &Rules) -> bool {
    let none_is_turned = !rules.sticks.upside_down
        || (report.is_unique() && report.solutions.first().is_some_and(|only| !only.upside_down));
    let is_equation = rules.sticks.extreme.is_none();
    report.moves == Some(0) && seeks_fewest_moves(report, rules) && is_equation && none_is_turned
}

fn answer(solution: &Solution) -> String {
    let view = if solution.upside_down { " (read upside down)" } else { "" };
    format!("{}{view}", solution.equation)
}

fn describe(solution: &Solution, rules: &Rules) -> String {
    let mut text = format!("\n{}", answer(solution));
    if let Some(moves) = solution.moves.filter(|_| moves_vary(rules)) {
        text += &format!(" {}", in_moves(moves));
    }
    text += "\n";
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
