//! The steps of a cryptarithm or a layout, in words and diagrams.

use truesum_model::layout::{Element, Layout, print};
use truesum_model::{Cryptarithm, Digits, Kind, Lang, Role, Status, Symbol};
use unicode_width::UnicodeWidthStr;

use super::column_sum::{fits_columns, side_by_side};
use super::explanation::{Explanation, Inference, Location};
use super::locations::locations;
use super::table::{aligned, tight};
use super::wording::{Language, language};
use crate::clean::Clean;
use crate::explain::Grade;
use crate::explain::letters::deduction::{Deduction, Outcome, Row, Topic, Try};
use crate::explain::letters::{Subject, Told, Worked};
use crate::form::Form;

impl Explanation {
    pub(crate) fn of_letters(subject: &Subject, worked: &Worked, lang: Lang) -> Self {
        let kind = if subject.form.layout().is_some() { Kind::Skeleton } else { Kind::Letters };
        let clean = Clean::of(subject.form);
        let (language, locations) = (language(lang), locations(subject.form, &clean));
        let step = |(index, told): (usize, &Told)| Inference {
            diagram: diagram(subject.form, worked, index, language),
            ..inference(subject.form, told, &locations, language)
        };
        let steps = worked.steps.iter().enumerate().map(step).collect();
        Self::new(clean.text, kind, worked.grade, worked.complete, worked.status, steps)
    }

    /// For a search that was stopped before it began.
    pub(crate) fn stopped(puzzle: String, kind: Kind, lang: Lang) -> Self {
        let step = Inference::new(
            Deduction::Stopped.rule(),
            (language(lang).letter_step)(&Deduction::Stopped),
        );
        let steps = vec![Inference { candidates: Some(Vec::new()), ..step }];
        Self::new(puzzle, kind, Grade::UNKNOWN, false, Status::Unfinished, steps)
    }
}

fn inference(
    form: Form,
    told: &Told,
    locations: &[Vec<Location>],
    language: &Language,
) -> Inference {
    let letters = form.letters().iter().zip(&told.domains);
    let candidates = letters.map(|(letter, digits)| (letter.clone(), digits.iter().collect()));
    let unknowns = told.domains.iter().take(form.constraints().unknowns.domains.len());
    let blanks = unknowns.skip(form.letters().len()).map(|digits| digits.iter().collect());
    let equation = match &told.deduction {
        Deduction::Answer { equation, .. } | Deduction::Reached { equation, .. } => Some(equation),
        _ => None,
    };
    let mut cells: Vec<Location> = told
        .spots
        .iter()
        .filter_map(|&(word, cell)| locations.get(word)?.get(cell).copied())
        .collect();
    cells.sort_unstable();
    cells.dedup();
    let cases = told.deduction.table();
    let is_list = cases.is_some_and(|cases| matches!(cases.topic, Topic::Digits(_)));
    let row = |one: &Try| {
        // A digit or a range that has not failed need not have a solution.
        let outcome = match one.outcome {
            Outcome::Fits if is_list || one.working.contains('…') => {
                language.not_ruled_out.into()
            }
            _ => (language.letter_outcome)(&one.outcome),
        };
        [one.letters.clone(), tight(&one.working), outcome]
    };
    let rows: Vec<_> = cases.iter().flat_map(|cases| &cases.tries).map(row).collect();
    Inference {
        depth: told.depth,
        candidates: Some(candidates.collect()),
        blanks: blanks.collect(),
        equation: equation.cloned(),
        uses: told.uses.iter().map(|index| index + 1).collect(),
        cells,
        table: aligned(&rows),
        ..Inference::new(told.deduction.rule(), (language.letter_step)(&told.deduction))
    }
}

/// Long work is shown with the names of its rows: at first, and at each outer assumption.
fn diagram(form: Form, worked: &Worked, index: usize, language: &Language) -> Option<String> {
    let Told { deduction, depth, domains, .. } = &worked.steps[index];
    let is_answer =
        matches!(deduction, Deduction::Answer { is_only: true, .. } | Deduction::Reached { .. });
    let layout = match form {
        Form::Line(puzzle) => return is_answer.then(|| solved(puzzle, domains)).flatten(),
        Form::Layout(puzzle) => &puzzle.layout,
    };
    let has_work = layout.all(Role::Partial).next().is_some();
    let copies =
        worked.steps.iter().position(|told| matches!(told.deduction, Deduction::BroughtDown));
    let is_shown = match deduction {
        Deduction::Suppose { .. } | Deduction::TakeCase { .. } => *depth == 1,
        _ => has_work && index == copies.unwrap_or(0),
    };
    let picture = (is_answer || is_shown).then(|| filled(layout, domains, &worked.originals))?;
    Some(if has_work && !is_answer { with_names(layout, &picture, language) } else { picture })
}

fn with_names(layout: &Layout, picture: &str, language: &Language) -> String {
    let width = picture.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let line = |(line, element): (&str, Element)| match element {
        Element::Row { row, .. }
            if !layout.rows[row].is_written_zero() || layout.rows[row].role != Role::Remainder =>
        {
            let name = (language.row)(Row::Role(layout.name(row).role, layout.name(row).number));
            format!("{line}{}{name}", " ".repeat(width - line.width() + 3))
        }
        _ => line.into(),
    };
    picture.lines().zip(layout.elements()).map(line).collect::<Vec<_>>().join("\n")
}

fn known(digits: Digits) -> Option<u8> {
    (digits.len() == 1).then(|| digits.lowest())
}

/// A grid filled in, or a sum in columns.
fn solved(puzzle: &Cryptarithm, domains: &[Digits]) -> Option<String> {
    let unknowns = &domains[..puzzle.constraints.unknowns.domains.len()];
    let solution = unknowns.iter().copied().map(known).collect::<Option<Vec<u8>>>()?;
    let sum = || side_by_side(&puzzle.to_string(), &puzzle.equation(&solution));
    puzzle.rows(&solution).map(|rows| rows.join("\n")).or_else(|| fits_columns(puzzle).then(sum))
}

/// A layout with the known digits put in, and the letters that blanks are copies of.
fn filled(layout: &Layout, domains: &[Digits], originals: &[usize]) -> String {
    let (mut filled, mut blanks) = (layout.clone(), layout.letters.len()..);
    for cell in filled.rows.iter_mut().flat_map(|row| &mut row.cells) {
        let unknown = match cell.symbol {
            Symbol::Letter(letter) => letter as usize,
            Symbol::Blank | Symbol::Marked { .. } => blanks.next().unwrap_or(0),
            _ => continue,
        };
        let letter = originals.get(unknown).filter(|&&original| original < layout.letters.len());
        let letter = letter.map(|&letter| Symbol::Letter(letter as u32));
        cell.symbol = known(domains[unknown]).map(Symbol::Digit).or(letter).unwrap_or(cell.symbol);
    }
    print::clean(&filled)
}
