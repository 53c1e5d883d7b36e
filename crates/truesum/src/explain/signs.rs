//! Signs between numbers, worked backwards from the result.

use truesum_model::{Error, Rules, Search, SignPuzzle, Status, Wanted};
use truesum_solve::signs::Way;

use super::worked::{Goal, Step, Worked};
use super::{Grade, Scale};
use crate::confirmed;

/// The simplest of this many answers is the one explained.
const ANSWERS_COMPARED: usize = 200;
/// The effort is the number of ways to try for each answer.
const SCALE: Scale = Scale([20, 100, 1000, 10_000]);

pub(crate) fn work(puzzle: &SignPuzzle, rules: &Rules, search: &Search) -> Result<Worked, Error> {
    let outcome = confirmed::signs(puzzle, rules, &search.wanting(Wanted::UpTo(ANSWERS_COMPARED)))?;
    let status = Status::of(outcome.ending, outcome.count > 0);
    if status == Status::Unfinished {
        return Ok(Worked { steps: vec![Step::Stopped], grade: Grade::UNKNOWN, status });
    }
    let mut steps = vec![Step::Ways(outcome.ways)];
    let simplest =
        outcome.listed.iter().min_by_key(|(text, _)| (text.matches('/').count(), text.len()));
    match simplest.map(|(text, way)| (text, &**way)) {
        Some((equation, Way::Apply(left, _, right))) => {
            let mut teller = Teller { puzzle: puzzle.to_string(), steps };
            teller.sides(left, right);
            steps = teller.steps;
            steps.push(Step::Answer {
                equation: equation.clone(),
                count: outcome.count.to_string(),
                is_exact: true,
            });
        }
        _ => steps.push(Step::NoAnswer),
    }
    Ok(Worked { steps, grade: grade_of_tries(outcome.ways / outcome.count.max(1)), status })
}

pub(crate) fn grade_of_tries(tries: u64) -> Grade {
    SCALE.grade(tries.try_into().unwrap_or(u32::MAX))
}

fn length(way: &Way) -> usize {
    way.text().matches(|c: char| c.is_ascii_digit()).count()
}

struct Teller {
    puzzle: String,
    steps: Vec<Step>,
}

impl Teller {
    fn sides(&mut self, left: &Way, right: &Way) {
        let goals = [self.goal(left, 0), self.goal(right, length(left))];
        if goals.iter().all(|goal| !goal.is_given) {
            self.steps.push(Step::BothSides(goals[0].value.clone()));
        }
        self.tell(left, 0);
        self.tell(right, length(left));
    }

    /// `start` counts the digits of the puzzle before the way.
    fn goal(&self, way: &Way, start: usize) -> Goal {
        let digits = self.puzzle.match_indices(|c: char| c.is_ascii_digit());
        let places: Vec<usize> = digits.skip(start).take(length(way)).map(|(at, _)| at).collect();
        let span = places[0]..places[places.len() - 1] + 1;
        let numbers = self.puzzle[span.clone()].split(|c: char| !c.is_ascii_digit());
        let own: Vec<_> = numbers.filter(|number| !number.is_empty()).collect();
        let value = match way.value() {
            (over, 1) => over.to_string(),
            (over, under) => format!("{over}/{under}"),
        };
        Goal { numbers: own.join(" "), value, is_given: own.len() == 1, span }
    }

    fn tell(&mut self, way: &Way, start: usize) {
        let goal = self.goal(way, start);
        match way {
            Way::Number(..) => self.steps.extend((!goal.is_given).then_some(Step::Joined(goal))),
            Way::Bracketed(inner) => self.tell(inner, start),
            Way::Apply(left, sign, right) => {
                let middle = start + length(left);
                let operands = [self.goal(left, start), self.goal(right, middle)];
                self.steps.push(Step::LastOperation { goal, sign: char::from(*sign), operands });
                self.tell(right, middle);
                self.tell(left, start);
            }
        }
    }
}
