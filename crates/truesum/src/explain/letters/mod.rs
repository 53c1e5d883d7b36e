//! Worked solutions for letters and layouts.
//!
//! A puzzle becomes a `model` of cells, carries, numbers and `strategies`. `infer` and `split` find
//! moves, `trim` drops those that are not needed, and `tell` turns the rest into `deduction`s for a
//! language to word.

mod argument;
mod closing;
pub(crate) mod deduction;
mod demand;
mod effort;
mod estimate;
mod fact;
mod hint;
mod infer;
mod line;

mod model;
mod name;
mod narrate;
mod position;
mod proof;
mod reason;
mod recheck;
mod reckoning;
mod split;
mod state;
mod strategies;
mod subject;
mod tell;
#[cfg(test)]
mod tests;
mod trim;
mod word;

use truesum_model::message::{Cause, StoppedBefore};
use truesum_model::{Ending, Error, Rules, Search, Status};

use self::argument::{Argument, EFFORT_OF_CUT, End, Limits, Several, argue, argue_within};
use self::deduction::Deduction;
pub(crate) use self::demand::Demand;
use self::effort::SCALE;
use self::infer::Cut;
use self::model::{Copies, Model};
use self::narrate::{Found, narrate};
use self::state::State;
pub(crate) use self::subject::Subject;
pub(crate) use self::tell::Told;
use super::{Grade, Guidance};

/// A puzzle with more cells than this is not attempted.
const MOST_CELLS: usize = 3000;
/// No more solutions than this are each derived.
const MOST_DERIVED: usize = 20;

pub(crate) struct Worked {
    pub steps: Vec<Told>,
    pub grade: Grade,
    /// The steps go all the way to the conclusion.
    pub complete: bool,
    pub status: Status,
    /// For each unknown, the one that it is a copy of, or itself.
    pub originals: Vec<usize>,
}

fn failed() -> Error {
    Error::new(Cause::Internal("a step failed its check"))
}

impl Subject<'_> {
    pub fn explain(
        &self,
        guidance: &Guidance,
        rules: &Rules,
        search: &Search,
    ) -> Result<Worked, Error> {
        let position = guidance
            .so_far
            .as_deref()
            .map(|text| position::read(text, self.form, rules))
            .transpose()?;
        let (mut steps, mut originals, effort) = match self.argue(Limits::NONE, search) {
            Ok((model, argument)) => {
                let steps = match &position {
                    Some(_) => Vec::new(),
                    None => self.tell(&model, &argument, guidance.every, search)?,
                };
                (steps, model.variables.originals, argument.effort)
            }
            Err((deduction, effort)) => {
                let domains = self.constraints.unknowns.domains.clone();
                (
                    vec![Told {
                        deduction,
                        depth: 0,
                        domains,
                        uses: Vec::new(),
                        spots: Vec::new(),
                    }],
                    Vec::new(),
                    effort,
                )
            }
        };
        if let Some(position) = position.as_ref().filter(|_| steps.is_empty()) {
            (steps, originals) = (self.hint(position, rules, search)?, Vec::new());
        }
        let (complete, status) = match steps.last().map(|told| &told.deduction) {
            Some(Deduction::Stopped) => (false, Status::Unfinished),
            Some(Deduction::TooLong | Deduction::Undecided) => (false, self.outcome.status()),
            Some(Deduction::Answer { .. }) => (true, self.outcome.status()),
            _ => (position.is_none(), self.outcome.status()),
        };
        if position.is_none() {
            closing::close(&mut steps, self);
        }
        Ok(Worked { steps, grade: SCALE.grade(effort), complete, status, originals })
    }

    pub fn grade(&self, search: &Search) -> Result<Grade, Error> {
        match self.argue(Limits::NONE, search) {
            Err((Deduction::Stopped, _))
            | Ok((_, Argument { end: End::Cut(Cut::Stopped), .. })) => {
                Err(Error::new(StoppedBefore::Grading))
            }
            Err((Deduction::Undecided, _)) => Err(Error::new(Cause::Undecided)),
            Err((_, effort)) | Ok((_, Argument { effort, .. })) => Ok(SCALE.grade(effort)),
        }
    }

    /// The argument, or the statement that stands in for one, with its effort.
    #[expect(clippy::result_large_err, reason = "it is made once a puzzle")]
    fn argue(
        &self,
        limits: Limits,
        search: &Search,
    ) -> Result<(Model, Argument), (Deduction, u32)> {
        let cells: usize = self.constraints.words.iter().map(Vec::len).sum();
        if let Some(quota) = self.constraints.unknowns.quota.as_ref().filter(|quota| !quota.fits())
        {
            let miscount = Deduction::Miscount(quota.needed_and_found());
            return Err((
                quota
                    .overdrawn()
                    .map_or(miscount, |digit| Deduction::Overdrawn { digit, times: quota.times }),
                1,
            ));
        }
        let model = match self.outcome.ending {
            Ending::Stopped => return Err((Deduction::Stopped, EFFORT_OF_CUT)),
            Ending::Undecided => return Err((Deduction::Undecided, EFFORT_OF_CUT)),
            _ if cells > MOST_CELLS => return Err((Deduction::TooLong, EFFORT_OF_CUT)),
            _ => Model::new(self, Copies::Joined),
        };
        if let Some(var) = model.variables.domains.iter().position(|domain| domain.is_empty()) {
            return Err((Deduction::NoDigit(model.variables.names[var].clone()), 1));
        }
        let several = if self.outcome.lists_all() { Several::Forked } else { Several::Sampled };
        let start = State::new(&model.variables);
        let opening = 1 + model.preface.len() as u32;
        let limits = Limits { least_effort: limits.least_effort.saturating_sub(opening), ..limits };
        let mut argument = argue_within(&model, &start, self.solutions(), several, limits, search);
        argument.effort += opening;
        Ok((model, argument))
    }

    fn tell(
        &self,
        model: &Model,
        argument: &Argument,
        every: bool,
        search: &Search,
    ) -> Result<Vec<Told>, Error> {
        let (start, solutions, are_all) =
            (State::new(&model.variables), self.solutions(), self.outcome.lists_all());
        let is_few = are_all && solutions.len() <= MOST_DERIVED;
        let derived = (every && is_few && solutions.len() > 1)
            .then(|| argue(model, &start, solutions, Several::Derived, search));
        let found = Found { form: self.form, solutions, are_all, is_too_many: every && !is_few };
        narrate(model, &start, derived.as_ref().unwrap_or(argument), found).ok_or_else(failed)
    }

    fn hint(
        &self,
        position: &state::Case,
        rules: &Rules,
        search: &Search,
    ) -> Result<Vec<Told>, Error> {
        let model = Model::new(&self.without_question(), Copies::Apart);
        if let Some(mistake) = hint::forbidden(&model, self.form.layout(), position) {
            return Ok(vec![mistake]);
        }
        let outcome = self.solve_from(position, rules, search)?;
        let found = Found {
            form: self.form,
            solutions: &outcome.assignments,
            are_all: outcome.lists_all(),
            is_too_many: false,
        };
        let steps = match outcome.status() {
            Status::Solved => hint::advance(model, position, found, search),
            Status::Unsolvable if position.is_empty() => {
                let start = State::new(&model.variables);
                narrate(&model, &start, &argue(&model, &start, &[], Several::Forked, search), found)
            }
            Status::Unsolvable => hint::refute(&model, position, &self.outcome.assignments, search),
            _ => {
                let domains = self.constraints.unknowns.domains.clone();
                Some(vec![Told {
                    deduction: Deduction::Stopped,
                    depth: 0,
                    domains,
                    uses: Vec::new(),
                    spots: Vec::new(),
                }])
            }
        };
        steps.ok_or_else(failed)
    }
}
