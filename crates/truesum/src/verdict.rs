//! The way in to `check`: it reads the puzzle, and adds the two facts that only a search can prove.

use std::cmp::Ordering;

use serde::Serialize;

use crate::check::{self, Fault};
use crate::text::{self, Line};
use crate::{Error, Extreme, Kind, Lang, Rules, Search, Status, Wanted};
use crate::{layout, letters, solve, sticks, wording};

/// Whether something is an answer, and if not, why not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The puzzle in its clean form.
    pub puzzle: String,
    /// The answer as it was given.
    pub answer: String,
    /// A right answer, spelt as [`Solution::equation`](crate::Solution::equation) is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equation: Option<String>,
    /// The kind that the puzzle was read as.
    pub kind: Kind,
    /// Whether the answer is proved right.
    pub correct: bool,
    /// Whether the matter is settled. If not, `fault` is `unfinished` or `too-large`.
    pub complete: bool,
    /// A name for what is wrong, the same in every language and release, such as `shared-digit`.
    pub fault: Option<&'static str>,
    /// The verdict in a sentence or two.
    pub reason: String,
    /// Sticks: the moves that the answer takes, if it is true and uses the right sticks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

/// Checks an answer with code that the solvers have no part in.
///
/// Only two facts take a search: that a stick answer with no budget takes the fewest moves, and
/// that a number is the largest or smallest. `search` is there to stop it.
///
/// ```
/// use truesum::{Lang, Rules, Search, check};
///
/// let verdict = check("I+BB=ILL", "I=1,B=9,L=1", &Rules::default(), Lang::En, &Search::default())?;
/// assert_eq!(verdict.fault, Some("shared-digit"));
/// # Ok::<(), truesum::Error>(())
/// ```
///
/// # Errors
/// If the text is no puzzle or the rules cannot apply to it. An answer that cannot be read is not
/// an error, but a wrong answer.
pub fn check(
    puzzle: &str,
    answer: &str,
    rules: &Rules,
    lang: Lang,
    search: &Search,
) -> Result<Verdict, Error> {
    let (clean, kind, outcome) =
        judge(puzzle, answer, rules, search).map_err(|e| e.locate(puzzle))?;
    let outcome = if answer.trim().is_empty() { Err(Fault::Empty) } else { outcome };
    let moves = match outcome {
        Ok(Right { moves, .. }) => moves,
        Err(Fault::NotFewest { moves, .. } | Fault::FewestUnproved(moves)) => Some(moves),
        Err(Fault::WrongMoves { moves, .. }) => moves.try_into().ok(),
        Err(_) => None,
    };
    let (equation, fault) = match outcome {
        Ok(right) => (Some(right.equation), None),
        Err(fault) => (None, Some(fault)),
    };
    Ok(Verdict {
        puzzle: clean,
        answer: answer.to_owned(),
        equation,
        kind,
        correct: fault.is_none(),
        complete: fault.as_ref().is_none_or(Fault::is_decisive),
        fault: fault.as_ref().map(Fault::name),
        reason: match lang {
            Lang::En => wording::en::check::reason(fault.as_ref(), moves),
            Lang::Zh => wording::zh::check::reason(fault.as_ref(), moves),
        },
        moves,
    })
}

/// A right answer. Only one in sticks has moves.
struct Right {
    equation: String,
    moves: Option<u32>,
}

type Outcome = Result<Right, Fault>;

/// Each puzzle passes the reader of its solver first, so that both refuse the same input alike.
fn judge(
    puzzle: &str,
    answer: &str,
    rules: &Rules,
    search: &Search,
) -> Result<(String, Kind, Outcome), Error> {
    let kind = solve::kind_of(puzzle, rules)?;
    if kind == Kind::Skeleton {
        let reading = layout::read::read(puzzle, rules, search)?;
        layout::arithmetic::puzzle(&reading.layout, rules)?;
        if reading.is_unsettled {
            return Ok((puzzle.trim_end().into(), Kind::Skeleton, Err(Fault::Stopped)));
        }
        let outcome = check::layout::check(&reading.layout, answer, rules, search).map(|rows| {
            Right { equation: layout::print::equation(&reading.layout, &rows), moves: None }
        });
        return Ok((layout::print::clean(&reading.layout), Kind::Skeleton, outcome));
    }
    let line = text::scan(puzzle, rules.letters.case_sensitive)?;
    if kind == Kind::Sticks {
        return judge_sticks(&line, answer, rules, search);
    }
    letters::puzzle::Puzzle::read(&line, rules)?;
    let outcome = check::letters::check(&line, &text::parse(&line)?, answer, rules, search);
    Ok((line.to_string(), kind, outcome.map(|equation| Right { equation, moves: None })))
}

fn judge_sticks(
    line: &Line,
    answer: &str,
    rules: &Rules,
    search: &Search,
) -> Result<(String, Kind, Outcome), Error> {
    let puzzle: String = sticks::read(line, rules)?.into_iter().map(char::from).collect();
    let search = &Search { wanted: Wanted::UpTo(1), suggest: false, ..*search };
    let has_budget = rules.sticks.moves.or(rules.sticks.add).or(rules.sticks.remove).is_some();
    if rules.sticks.extreme.is_some() && !has_budget {
        // The solver refuses this at once, whatever the answer is.
        solve(&puzzle, rules, search)?;
    }
    let outcome = match check::sticks::check(&puzzle, answer, rules, search) {
        Ok(moves) => match rules.sticks.extreme {
            Some(extreme) => not_best(&puzzle, answer, extreme, rules, search)?,
            None if has_budget || moves == 0 => None,
            None => not_fewest(&puzzle, moves, rules, search)?,
        }
        .map_or(
            Ok(Right { equation: check::sticks::tidy(answer, rules), moves: Some(moves) }),
            Err,
        ),
        Err(fault) => Err(fault),
    };
    Ok((puzzle, Kind::Sticks, outcome))
}

fn not_fewest(
    puzzle: &str,
    moves: u32,
    rules: &Rules,
    search: &Search,
) -> Result<Option<Fault>, Error> {
    let report = solve(puzzle, rules, search)?;
    let found = report.solutions.first().and_then(|found| Some((found.moves?, &found.equation)));
    match found {
        Some((fewer, equation)) if fewer < moves => {
            Ok(Some(Fault::NotFewest { moves, fewer, equation: check::quote(equation) }))
        }
        _ if report.status == Status::Unfinished => Ok(Some(Fault::FewestUnproved(moves))),
        Some((fewest, _)) if fewest == moves => Ok(None),
        _ => Err(disagreement()),
    }
}

fn not_best(
    puzzle: &str,
    answer: &str,
    extreme: Extreme,
    rules: &Rules,
    search: &Search,
) -> Result<Option<Fault>, Error> {
    let report = solve(puzzle, rules, search)?;
    if report.status == Status::Unfinished {
        return Ok(Some(Fault::BestUnproved(extreme)));
    }
    let best = &report.solutions.first().ok_or_else(disagreement)?.equation;
    match (check::sticks::compare(answer, best, rules), extreme) {
        (Some(Ordering::Equal), _) => Ok(None),
        (Some(Ordering::Less), Extreme::Largest) | (Some(Ordering::Greater), Extreme::Smallest) => {
            Ok(Some(Fault::NotBest { extreme, best: check::quote(best) }))
        }
        _ => Err(disagreement()),
    }
}

fn disagreement() -> Error {
    Error::new("internal error: the search missed an answer that passed its check")
}
