//! A whole argument in steps, from its preface to its end.

use truesum_model::Digits;

use super::argument::{Argument, End};
use super::deduction::{Deduction, Then};
use super::infer::Cut;
use super::model::Model;
use super::state::{State, Var};
use super::tell::{Teller, Told};
use crate::form::Form;

/// A fork of more digits than this shows a solution for the first alone.
const MOST_BRANCHES: usize = 6;

/// The solutions that an argument leads to.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub form: Form<'a>,
    pub solutions: &'a [Vec<u8>],
    pub are_all: bool,
    /// They were all to be derived.
    pub is_too_many: bool,
}

/// `None` if a move does not follow, which would be a fault in the planner.
pub(super) fn narrate(
    model: &Model,
    start: &State,
    argument: &Argument,
    found: Found,
) -> Option<Vec<Told>> {
    let reached = |state: &State| {
        let solution = found.solutions.iter().find(|solution| {
            model.keys.iter().all(|&key| state.stated[key] == Digits::only(solution[key]))
        })?;
        Some((found.form.equation(solution), solution.iter().copied().map(Digits::only).collect()))
    };
    let (mut teller, mut known) = Teller::new(model, start, &reached);
    model.preface.iter().for_each(|deduction| teller.introduce(deduction, &known));
    let clash = teller.moves(&argument.moves, 0, &mut known)?;
    let (last, uses, spots) = match argument.end {
        End::NoSolution => {
            let clash = clash?;
            (
                Deduction::Contradict { reason: clash.reason, then: Then::NoSolution },
                clash.uses,
                clash.spots,
            )
        }
        End::Cut(Cut::TooLong) => (Deduction::TooLong, Vec::new(), Vec::new()),
        End::Cut(Cut::Stopped) => (Deduction::Stopped, Vec::new(), Vec::new()),
        End::Fork(var) => {
            (fork(model, var, found), teller.sources(&known, &[var]), model.spots_of(var).collect())
        }
        End::Every => {
            let ends_case = |told: &Told| match &told.deduction {
                Deduction::Infer { facts, .. } => facts.is_empty(),
                other => matches!(other, Deduction::Answer { .. }),
            };
            let uses =
                (0..teller.told.len()).filter(|&index| ends_case(&teller.told[index])).collect();
            (
                Deduction::Every(
                    found.solutions.iter().map(|solution| found.form.equation(solution)).collect(),
                ),
                uses,
                Vec::new(),
            )
        }
        End::Hint => return Some(teller.told),
        End::Answer => {
            teller.answer(0, &known, true)?;
            return Some(teller.told);
        }
    };
    teller.say(last, 0, &known, uses, spots);
    Some(teller.told)
}

fn fork(
    model: &Model,
    var: Var,
    Found { form, solutions, are_all, is_too_many }: Found,
) -> Deduction {
    let mut branches: Vec<&Vec<u8>> = solutions.iter().collect();
    tiny_sort::stable::sort_by_key(&mut branches, |solution| solution[var]);
    branches.dedup_by_key(|solution| solution[var]);
    let examples = if branches.len() <= MOST_BRANCHES { branches.len() } else { 1 };
    let branch = |(index, solution): (usize, &&Vec<u8>)| {
        (solution[var].into(), (index < examples).then(|| form.equation(solution)))
    };
    Deduction::Fork {
        name: model.variables.names[var].clone(),
        branches: branches.iter().enumerate().map(branch).collect(),
        are_all: are_all || branches.len() == usize::from(model.variables.base),
        count: are_all.then_some(solutions.len()),
        is_too_many,
    }
}
