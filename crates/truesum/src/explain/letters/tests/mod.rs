//! Every step of every explanation is held to brute force.

mod meaning;
mod puzzles;
mod referee;

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use truesum_model::{Digits, Kind, Puzzle, Rules, Search};

use self::puzzles::{Case, random_case, random_sums};
use self::referee::{Referee, Without, all_solutions};
use super::argument::Limits;
use super::deduction::Deduction;
use super::model::{Copies, Model};
use super::state::{Narrowing, State};
use super::subject::Subject;
use super::tell::Told;
use crate::explain::Guidance;
use crate::form::Form;
use crate::kind::{self, PuzzleKind};
use crate::{Explanation, Lang};

fn read(Case { text, rules }: &Case) -> Option<Puzzle> {
    let readings = truesum_parse::read(text, rules).ok()?;
    Some(kind::choose(readings, &Search::default()).ok()?.0.puzzle)
}

fn cases(count: usize) -> impl Iterator<Item = (Puzzle, Rules)> {
    drawn(random_case, count).chain(drawn(random_sums, count / 3))
}

fn drawn(draw: fn(&mut ChaCha8Rng) -> Case, count: usize) -> impl Iterator<Item = (Puzzle, Rules)> {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let cases = std::iter::repeat_with(move || draw(&mut rng));
    let cases = cases.filter_map(|case| Some((read(&case)?, case.rules)));
    cases.filter(|(puzzle, _)| puzzle.kind() != Kind::Sticks).take(count)
}

/// These need the rules that random puzzles seldom do.
fn rare_cases() -> impl Iterator<Item = (Puzzle, Rules)> {
    let division = "    **\n   ---\n*A)2*1\n   2A\n   --\n    11\n    *A\n    --\n     1";
    let tables = ["A*B=24;A+C=B", "A*A=16;A*B=36", "A*B=13", "?*?=36;A+A=4"].map(|text| (text, 10));
    [("ECBB+BDA=CAB+EBEA", 5), (division, 3)].into_iter().chain(tables).map(|(text, base)| {
        let mut case = Case { text: text.into(), rules: Rules::default() };
        case.rules.letters.base = base;
        (read(&case).unwrap(), case.rules)
    })
}

fn subject<'a>(puzzle: &'a Puzzle, rules: &Rules) -> Subject<'a> {
    match puzzle {
        Puzzle::Letters(puzzle) => {
            Subject::solve(Form::Line(puzzle), rules, &Search::default()).unwrap()
        }
        Puzzle::Skeleton(puzzle) => {
            Subject::solve(Form::Layout(puzzle), rules, &Search::default()).unwrap()
        }
        _ => panic!("sticks have explanations of their own"),
    }
}

fn text(subject: &Subject) -> String {
    match subject.form {
        Form::Line(puzzle) => puzzle.clean(),
        Form::Layout(puzzle) => puzzle.clean(),
    }
}

/// The steps, and for a failure their words.
fn explained(subject: &Subject, rules: &Rules, guidance: &Guidance) -> (Vec<Told>, String) {
    let worked = subject.explain(guidance, rules, &Search::default());
    let worked = worked.unwrap_or_else(|error| panic!("{error} in\n{}", text(subject)));
    let Explanation { puzzle, steps, .. } = Explanation::of_letters(subject, &worked, Lang::En);
    let lines = (1..).zip(steps).map(|(number, step)| {
        format!("\n{number}. {} {:?} {:#?}", step.text, step.uses, step.table)
    });
    (
        worked.steps,
        format!("{rules:?}\n{puzzle}{}", lines.collect::<String>()).replace(" []\n", "\n"),
    )
}

const RULES: [&str; 24] = [
    "arithmetic",
    "assume",
    "casting-out-nines",
    "column-bounds",
    "column-cases",
    "compare-sums",
    "contradiction",
    "cross-off",
    "equal-rows",
    "factors",
    "last-digits",
    "leading-carry",
    "like-terms",
    "missing-digit",
    "multiples",
    "only-place",
    "parity",
    "place-value",
    "repeated-letter",
    "size",
    "sum-cases",
    "taken-digit",
    "trial",
    "two-columns",
];

/// For each rule, some step must fail without one of the steps that it uses, and some step without
/// its calculation. So the referee takes nothing for granted.
#[test]
fn each_step_follows_from_its_stated_premises_and_not_from_fewer() {
    let (mut need_steps, mut need_calculations) = (BTreeSet::new(), BTreeSet::new());
    for (number, (puzzle, rules)) in rare_cases().chain(cases(1500)).enumerate() {
        let subject = subject(&puzzle, &rules);
        let model = Model::new(&subject, Copies::Joined);
        let guidance = Guidance { every: number % 2 == 0, so_far: None };
        let (steps, shown) = explained(&subject, &rules, &guidance);
        let referee = Referee::new(&subject, &model, &steps);
        for (index, step) in steps.iter().enumerate() {
            let rule = step.deduction.rule();
            assert!(
                rule != "cut" && referee.proves(index, Without::Nothing),
                "step {} of {shown}",
                index + 1
            );
            let is_needed = |&used: &usize| !referee.proves(index, Without::Step(used));
            if !need_steps.contains(rule) && step.uses.iter().any(is_needed) {
                need_steps.insert(rule);
            }
            if !need_calculations.contains(rule) && !referee.proves(index, Without::Calculations) {
                need_calculations.insert(rule);
            }
        }
    }
    let spared = |needy: &BTreeSet<_>| {
        RULES.into_iter().filter(|rule| !needy.contains(rule)).collect::<Vec<_>>()
    };
    assert_eq!(spared(&need_steps), [""; 0]);
    assert_eq!(spared(&need_calculations), ["assume", "only-place"]);
}

#[test]
fn an_explanation_ends_as_brute_force_does() {
    for (puzzle, rules) in cases(500) {
        let (subject, guidance) =
            (subject(&puzzle, &rules), Guidance { every: true, so_far: None });
        let (solutions, (steps, shown)) =
            (all_solutions(subject.form.constraints()), explained(&subject, &rules, &guidance));
        let equations: BTreeSet<_> =
            solutions.iter().map(|own| subject.form.equation(own)).collect();
        let agrees = match &steps.last().unwrap().deduction {
            Deduction::Answer { equation, .. } => equations.iter().eq([equation]),
            Deduction::Every(all) => equations == all.iter().cloned().collect(),
            Deduction::Fork { count, .. } => {
                solutions.len() > super::MOST_DERIVED
                    && count.is_none_or(|count| count == solutions.len())
            }
            last => solutions.is_empty() && last.rule() == "contradiction",
        };
        assert!(agrees, "{shown}");
    }
}

#[test]
fn a_hint_finds_a_mistake_just_where_there_is_one_and_otherwise_one_more_digit() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for (puzzle, rules) in cases(700) {
        let subject = subject(&puzzle, &rules);
        let Some(letter) = subject.form.letters().first() else { continue };
        let digit = (rng.next_u32() % u32::from(rules.letters.base)) as u8;
        let guidance = Guidance { every: false, so_far: Some(format!("{letter}={digit}")) };
        let (steps, shown) = explained(&subject, &rules, &guidance);
        let mut solutions = all_solutions(subject.form.constraints());
        solutions.retain(|solution| solution[0] == digit);
        assert_eq!(steps[0].deduction.rule() == "mistake", solutions.is_empty(), "{shown}");
        let known = &steps.last().unwrap().domains;
        let is_kept =
            |solution: &Vec<u8>| known.iter().zip(solution).all(|(own, &bit)| own.contains(bit));
        assert!(solutions.iter().all(is_kept), "{shown}");
        let settled = known.iter().filter(|digits| !digits.is_open()).count();
        assert!(solutions.len() != 1 || settled >= known.len().min(2), "{shown}");
    }
}

#[test]
fn a_position_with_several_digits_is_refuted_just_where_it_has_no_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    for (puzzle, rules) in cases(600) {
        let subject = subject(&puzzle, &rules);
        let mut solutions = all_solutions(subject.form.constraints());
        let Some(mut digits) = solutions.first().cloned().filter(|own| !own.is_empty()) else {
            continue;
        };
        let spoilt = rng.next_u32() as usize % digits.len();
        digits[spoilt] = (rng.next_u32() % u32::from(rules.letters.base)) as u8;
        let mut position: Vec<_> = digits.into_iter().enumerate().collect();
        position.retain(|&(var, _)| var == spoilt || rng.next_u32() % 4 > 0);
        solutions.retain(|own| position.iter().all(|&(var, digit)| own[var] == digit));
        let steps = subject.hint(&position, &rules, &Search::default());
        let shown = format!("{position:?} in\n{}", text(&subject));
        let steps = steps.unwrap_or_else(|error| panic!("{error}: {shown}"));
        assert_eq!(steps[0].deduction.rule() == "mistake", solutions.is_empty(), "{shown}");
    }
}

/// Under a false assumption anything follows, so each strategy is also tried where a solution is in reach.
#[test]
fn no_strategy_rules_out_a_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for (puzzle, rules) in cases(600) {
        let subject = subject(&puzzle, &rules);
        let Ok((model, _)) = subject.argue(Limits::NONE, &Search::default()) else { continue };
        for solution in all_solutions(subject.form.constraints()).into_iter().take(4) {
            let (truth, mut state) = (model.completed(&solution), State::new(&model.variables));
            for (var, &digit) in truth.iter().enumerate() {
                let others = Digits(if rng.next_u32() % 2 == 0 { 0 } else { rng.next_u64() });
                state.narrow(Narrowing::Digits(
                    var,
                    state.stated[var] & (Digits::only(digit) | others),
                ));
            }
            let words = model.strategies.iter().flat_map(|strategy| strategy.part().words());
            let value = |range: usize| {
                let word = words.clone().find(|word| word.range == Some((range, 1))).unwrap();
                word.cells.iter().fold(0, |value, &var| {
                    value * i64::from(rules.letters.base) + i64::from(truth[var])
                })
            };
            let keeps_truth = |narrowing: &Narrowing| match *narrowing {
                Narrowing::Digits(var, digits) => digits.contains(truth[var]),
                Narrowing::AtLeast(range, least) => value(range) >= least,
                Narrowing::AtMost(range, most) => value(range) <= most,
            };
            for (index, strategy) in model.strategies.iter().enumerate() {
                let Some((findings, _)) = model.consult(index, &mut state) else { continue };
                assert!(
                    findings.narrowed.iter().all(keeps_truth) && !findings.is_impossible,
                    "{:?} in\n{}",
                    strategy.rank,
                    text(&subject)
                );
            }
        }
    }
}
