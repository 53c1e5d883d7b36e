//! The steps of a stick puzzle, in words and boards.

use truesum_model::{Kind, Lang};

use super::boards::before_and_after;
use super::explanation::{Explanation, Inference, Location};
use super::table::aligned;
use super::wording::{Language, language};
use crate::explain::sticks::{Deduction, Subject, Trial, Way};

impl Explanation {
    pub(crate) fn of_sticks(subject: &Subject, deductions: &[Deduction], lang: Lang) -> Self {
        let language = language(lang);
        // The boards show the answer, so they wait for the step that gives it away.
        let shown = deductions.iter().position(|deduction| {
            matches!(
                deduction,
                Deduction::Move(_) | Deduction::Answer { .. } | Deduction::Best { .. }
            )
        });
        let boards =
            || subject.easiest().map(|answer| before_and_after(&answer.figure, &language.captions));
        let steps = deductions.iter().enumerate().map(|(index, deduction)| Inference {
            equation: equation(deduction),
            diagram: (shown == Some(index)).then(boards).flatten(),
            uses: (1..=index)
                .filter(|number| deduction.rests_on(&deductions[number - 1]))
                .collect(),
            cells: cells(deduction, subject.puzzle),
            table: table(deduction, language),
            ..Inference::new(deduction.rule(), (language.stick_step)(deduction))
        });
        let is_cut = |deduction: &Deduction| {
            matches!(
                deduction,
                Deduction::TooLong { .. } | Deduction::TooManySticks { .. } | Deduction::Stopped
            )
        };
        let complete = !deductions.iter().any(is_cut);
        Self::new(
            subject.puzzle.into(),
            Kind::Sticks,
            subject.grade(),
            complete,
            subject.outcome.status(),
            steps.collect(),
        )
    }
}

fn equation(deduction: &Deduction) -> Option<String> {
    match deduction {
        Deduction::Answer { equation, .. } | Deduction::Best { number: equation, .. } => {
            Some(equation.clone())
        }
        _ => None,
    }
}

fn cells(deduction: &Deduction, puzzle: &str) -> Vec<Location> {
    let cells = std::collections::BTreeSet::from_iter(deduction.cells(puzzle));
    cells.into_iter().map(|cell| Location { line: 1, column: cell + 1 }).collect()
}

fn table(deduction: &Deduction, language: &Language) -> Vec<String> {
    let cells = |way: Option<&Way>| {
        [way.map(|way| way.equation.clone()).unwrap_or_default(), (language.stick_way)(way)]
    };
    let rows = |trial: &Trial| {
        let ways = trial.ways.iter().map(Some).chain(trial.ways.is_empty().then_some(None));
        let row = |way| {
            let ([start, board], [equation, cost]) = ((language.stick_trial)(trial), cells(way));
            [start, board, equation, cost]
        };
        ways.map(row).collect::<Vec<_>>()
    };
    match deduction {
        Deduction::RuledOut(_, trials) | Deduction::Left { trials, .. } => {
            aligned(&trials.iter().flat_map(rows).collect::<Vec<_>>())
        }
        Deduction::Nearby { ways, .. } | Deduction::Balanced(ways) => {
            aligned(&ways.iter().map(|way| cells(Some(way))).collect::<Vec<_>>())
        }
        _ => Vec::new(),
    }
}
