//! From a player's position: his mistake, or else the shortest way to one more digit.

use truesum_model::layout::Layout;
use truesum_model::{Digits, Role, Search};

use super::argument::{Argument, End, Several, argue};
use super::deduction::{Claim, Deduction, Fact, Slip, Then};
use super::infer::{Care, Cut, Pace, Reasoner};
use super::line::Line;
use super::model::Model;
use super::narrate::{Found, narrate};
use super::proof::{Move, Target};
use super::recheck::first_wrong_column;
use super::split::MOST_STEPS;
use super::state::{Case, State, Var};
use super::tell::{Teller, Told};
use super::trim::{Goal, trim};

/// The ways to this many digits are compared.
const MOST_COMPARED: usize = 12;

/// The first digit that the rules forbid, whatever the arithmetic.
pub(super) fn forbidden(model: &Model, layout: Option<&Layout>, position: &Case) -> Option<Told> {
    position.iter().enumerate().find_map(|(index, &(var, digit))| {
        let leads = || model.words.iter().any(|word| word.cells.len() > 1 && word.cells[0] == var);
        let slip =
            match position[..index].iter().find(|&&(other, own)| other == var && own != digit) {
                Some(&(_, other)) => Slip::TwoDigits(other.into()),
                None if model.variables.domains[var].contains(digit) => return None,
                None if digit == 0 && leads() => Slip::LeadingZero,
                None => layout
                    .and_then(|layout| against_rows(model, layout, var, digit))
                    .unwrap_or(Slip::NotAllowed),
            };
        Some(mistake(model, (var, digit), &[], slip))
    })
}

/// How a digit of a multiplier, quotient or root goes against the rows of the work.
fn against_rows(model: &Model, layout: &Layout, var: Var, digit: u8) -> Option<Slip> {
    layout.all(Role::Partial).next()?;
    let is_never_zero = |&cell: &Var| !model.variables.domains[cell].contains(0);
    let places = model.words[layout.factors().1].cells.iter().rev().enumerate();
    places.filter(|&(_, &cell)| cell == var).find_map(|(place, _)| {
        match layout.all(Role::Partial).find(|&row| layout.place(row) == place) {
            None => (digit != 0).then_some(Slip::NoRow),
            Some(row) => (digit == 0 && model.words[row].cells.iter().any(is_never_zero))
                .then_some(Slip::ZeroWithRow),
        }
    })
}

fn mistake(model: &Model, (var, digit): (Var, u8), others: &[(Var, u8)], slip: Slip) -> Told {
    let variables = &model.variables;
    let fact = |&(var, digit): &(Var, u8)| Fact {
        name: variables.names[var].clone(),
        claim: Claim::Is(vec![digit.into()]),
    };
    Told {
        deduction: Deduction::Mistake {
            name: variables.names[var].clone(),
            digit: digit.into(),
            others: others.iter().map(fact).collect(),
            slip,
        },
        depth: 0,
        domains: variables.domains[..variables.unknowns].to_vec(),
        uses: Vec::new(),
        spots: model.spots_of(var).collect(),
    }
}

/// For a position with no solution. `solutions` are those of the puzzle.
pub(super) fn refute(
    model: &Model,
    position: &Case,
    solutions: &[Vec<u8>],
    search: &Search,
) -> Option<Vec<Told>> {
    let blank = State::new(&model.variables);
    let filled = blank.supposing(position);
    let checked = first_wrong_column(model, &filled);
    let is_checked = checked.is_some();
    let Argument { mut moves, end, .. } = match checked {
        Some(moves) => Argument { moves, end: End::NoSolution, effort: 0 },
        None => argue(model, &filled, &[], Several::Forked, search),
    };
    let misses = |solution: &&Vec<u8>| {
        position.iter().filter(|&&(var, digit)| solution[var] != digit).count()
    };
    let nearest = solutions.iter().min_by_key(misses);
    let is_right = |var: Var, digit: u8| nearest.is_some_and(|solution| solution[var] == digit);
    let mut used = position.clone();
    tiny_sort::stable::sort_by_key(&mut used, |&(var, digit)| !is_right(var, digit));
    if end == End::NoSolution {
        for index in (0..used.len()).rev() {
            let entry = used.remove(index);
            if used.is_empty() || model.play(&moves, &mut blank.supposing(&used)).is_none() {
                used.insert(index, entry);
            }
        }
        if !is_checked {
            moves = trim(model, &blank.supposing(&used), moves, &Goal::new()).0;
        }
    }
    // The steps show every digit that the player has written, if they hold with all of them.
    let is_whole = is_checked || model.play(&moves, &mut filled.clone()).is_some();
    let start = if is_whole { filled } else { blank.supposing(&used) };
    let (&wrong, others) = used.split_last()?;
    if end != End::NoSolution {
        return Some(vec![mistake(model, wrong, others, Slip::Withheld(Vec::new(), None))]);
    }
    let (mut teller, mut known) = Teller::new(model, &start, &|_| None);
    teller.told.push(mistake(model, wrong, others, Slip::Shown));
    let clash = teller.moves(&moves, 1, &mut known)??;
    let gives_away = |told: &Told| {
        let mut settled = told
            .domains
            .iter()
            .enumerate()
            .filter(|&(var, digits)| !digits.is_open() && blank.is_open(var));
        settled.any(|(var, digits)| {
            is_right(var, digits.lowest()) && !position.contains(&(var, digits.lowest()))
        })
    };
    let slip = match &teller.told[1..] {
        [] => Slip::Clash(Box::new(clash.reason)),
        steps if steps.iter().any(gives_away) => {
            let reasons =
                steps.iter().filter_map(|told| told.deduction.reason()).chain([&clash.reason]);
            let mut parts = Vec::new();
            reasons
                .flat_map(|reason| reason.parts())
                .for_each(|part| parts.extend((!parts.contains(&part)).then_some(part)));
            Slip::Withheld(parts, clash.reason.parts().pop())
        }
        _ => {
            teller.say(
                Deduction::Contradict { reason: clash.reason, then: Then::Mistaken },
                0,
                &known,
                clash.uses,
                clash.spots,
            );
            teller.told.last_mut()?.domains = teller.told[0].domains.clone();
            return Some(teller.told);
        }
    };
    let mut only = mistake(model, wrong, others, slip);
    only.spots.extend(clash.spots.into_iter().filter(|_| moves.len() == 1));
    Some(vec![only])
}

/// For a position with solutions, which `found` lists.
pub(super) fn advance(
    mut model: Model,
    position: &Case,
    found: Found,
    search: &Search,
) -> Option<Vec<Told>> {
    let is_entered =
        |model: &Model, name| position.iter().any(|&(var, _)| model.variables.names[var] == name);
    for mut deduction in std::mem::take(&mut model.preface) {
        if let Deduction::NoRow(names) = &mut deduction {
            names.retain(|name| !is_entered(&model, name.clone()));
        }
        model.preface.extend(
            (!matches!(&deduction, Deduction::NoRow(names) if names.is_empty()))
                .then_some(deduction),
        );
    }
    let (model, has_zeros) =
        (&model, model.preface.iter().any(|deduction| matches!(deduction, Deduction::NoRow(_))));
    let start = State::new(&model.variables).supposing(position);
    let (moves, end) = match has_zeros {
        true => (Vec::new(), End::Hint),
        false => next_digit(model, &start, found, search)
            .unwrap_or_else(|cut| (Vec::new(), End::Cut(cut))),
    };
    narrate(model, &start, &Argument { moves, end, effort: 0 }, found)
}

fn next_digit(
    model: &Model,
    start: &State,
    found: Found,
    search: &Search,
) -> Result<(Vec<Move>, End), Cut> {
    let completed: Vec<Vec<u8>> =
        found.solutions.iter().map(|solution| model.completed(solution)).collect();
    let solutions: Vec<&[u8]> = completed.iter().map(Vec::as_slice).collect();
    let open: Vec<Var> = (0..model.variables.unknowns).filter(|&var| start.is_open(var)).collect();
    if open.is_empty() {
        return Ok((Vec::new(), End::Answer));
    }
    let (mut reasoner, mut ways) = (Reasoner::new(model, Care::THOROUGH, search), Vec::new());
    let is_done = |state: &State| open.iter().any(|&var| !state.is_open(var));
    let is_forced = |&var: &Var| {
        found.are_all && solutions.iter().all(|solution| solution[var] == solutions[0][var])
    };
    for pace in [Pace::Simplest, Pace::Weighed] {
        let mut line = Line::new(model, start.clone());
        reasoner.infer(&mut line, pace)?;
        if pace == Pace::Weighed && ways.is_empty() && !is_done(&line.state) {
            match open
                .iter()
                .copied()
                .filter(is_forced)
                .min_by_key(|&var| line.state.digits(var).len())
            {
                Some(_) if solutions.len() == 1 => {
                    reasoner.finish(&mut line, &solutions, MOST_STEPS, &is_done)?
                }
                Some(var) => reasoner.sift(&mut line, var, &solutions)?,
                None => {
                    let several = if found.are_all { Several::Forked } else { Several::Sampled };
                    let Argument { moves, end, .. } =
                        argue(model, start, found.solutions, several, search);
                    return Ok((moves, end));
                }
            }
        }
        let settled = line
            .moves
            .iter()
            .enumerate()
            .flat_map(|(index, step)| step.targets.iter().map(move |&target| (index, target)));
        let digits = settled.filter_map(|(index, target)| match target {
            Target::Settles(var) if var < model.variables.unknowns => Some((index, var)),
            _ => None,
        });
        ways.extend(digits.take(MOST_COMPARED).map(|(index, var)| {
            trim(
                model,
                start,
                line.moves[..=index].to_vec(),
                &Goal(vec![(var, Digits::only(solutions[0][var]))]),
            )
        }));
    }
    let (moves, _) =
        ways.into_iter().min_by_key(|(_, work)| (work.steps, work.effort)).ok_or(Cut::TooLong)?;
    Ok((moves, End::Hint))
}
