//! Explains and grades matchstick puzzles, from the answers that the solver has found.

mod edit;
mod grade;
mod lesson;
mod point;
mod worth;

#[cfg(test)]
mod tests;

pub(crate) use edit::Edit;
pub(crate) use grade::grade;
pub(crate) use point::{Levers, Motion, ORDINALS, Point, Sides, Spot, Which};

use super::{Explanation, Inference};
use crate::wording::{en, zh};
use crate::{Error, Lang, Report, Rules, Search, Status, Wanted, sticks, text};

/// The longest puzzle, and the most sticks, that a person is led through.
const MOST_CELLS: usize = 32;
const MOST_STICKS: usize = 8;
/// The easiest of this many answers is the one explained.
const ANSWERS_COMPARED: usize = 50;

pub(super) fn explain(
    puzzle: &str,
    rules: &Rules,
    lang: Lang,
    search: &Search,
) -> Result<Explanation, Error> {
    let report = solve(puzzle, rules, search)?;
    let points = lesson::points(&report, rules);
    let (word, captions): (fn(&Point) -> String, _) = match lang {
        Lang::En => (en::sticks::word, &sticks::Captions::ENGLISH),
        Lang::Zh => (zh::sticks::word, &zh::sticks::CAPTIONS),
    };
    // The boards show the answer, so they wait for the step that gives it away.
    let shown = points.iter().position(|point| {
        matches!(point, Point::Move(_) | Point::Answer { .. } | Point::Best { .. })
    });
    let boards = || grade::easiest(&report).map(|answer| edit::figure(answer).captioned(captions));
    let steps = points.iter().enumerate().map(|(index, point)| Inference {
        rule: point.rule(),
        text: word(point),
        depth: 0,
        candidates: None,
        diagram: (shown == Some(index)).then(boards).flatten(),
    });
    let is_cut = |point: &Point| {
        matches!(point, Point::TooLong { .. } | Point::TooManySticks { .. } | Point::Stopped)
    };
    Ok(Explanation {
        steps: steps.collect(),
        complete: !points.iter().any(is_cut),
        difficulty: grade(&report, rules),
        status: report.status,
        kind: report.kind,
        puzzle: report.puzzle,
    })
}

pub(super) fn difficulty(puzzle: &str, rules: &Rules, search: &Search) -> Result<u8, Error> {
    let report = solve(puzzle, rules, search)?;
    if report.status == Status::Unfinished {
        return Err(Error::new("the search was stopped before the puzzle could be graded"));
    }
    Ok(grade(&report, rules))
}

fn solve(puzzle: &str, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let line = text::scan(puzzle, rules.letters.case_sensitive)?;
    sticks::solve(&line, rules, &Search { wanted: Wanted::UpTo(ANSWERS_COMPARED), ..*search })
}
