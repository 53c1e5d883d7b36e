//! The way in: text goes to the engine of its kind.

use crate::text::{self, Symbol};
use crate::{Error, Kind, Report, Rules, Search, Status, Wanted, layout, suggest};

/// Solves one puzzle of any kind.
///
/// # Errors
/// If the text is no puzzle or the rules cannot apply to it. A puzzle without a solution is not
/// an error: its report says so.
pub fn solve(puzzle: &str, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let mut report = dispatch(puzzle, rules, search).map_err(|error| error.locate(puzzle))?;
    if search.suggest && report.kind == Kind::Sticks && report.status == Status::Unsolvable {
        report.suggestions = suggest::suggestions(&report.puzzle, rules, search);
    }
    Ok(report)
}

fn dispatch(puzzle: &str, rules: &Rules, search: &Search) -> Result<Report, Error> {
    if search.wanted == Wanted::UpTo(0) {
        return Err(Error::new("the limit must be at least 1"));
    }
    if rules.kind.map_or_else(|| layout::is_layout(puzzle), |kind| kind == Kind::Skeleton) {
        return layout::solve(puzzle, rules, search);
    }
    let line = text::scan(puzzle, rules.letters.case_sensitive)?;
    let has_unknowns =
        line.tokens.iter().any(|token| matches!(token.symbol, Symbol::Letter(_) | Symbol::Blank));
    match rules.kind.unwrap_or(if has_unknowns && !rules.sticks.roman {
        Kind::Letters
    } else {
        Kind::Sticks
    }) {
        Kind::Sticks => crate::sticks::solve(&line, rules, search),
        Kind::Letters | Kind::Skeleton => crate::letters::solve(&line, rules, search),
    }
}
