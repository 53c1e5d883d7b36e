//! From the text of a layout to its one reading.

use super::model::{Layout, Row};
use super::roles::{self, Draft};
use super::typed::{self, MEASURES, TypedLine};
use super::{arithmetic, columns, doubts, label, places};
use crate::report::Ending;
use crate::{Error, Rules, Search, Wanted, letters, limits};

pub(crate) struct Reading {
    pub layout: Layout,
    /// What had to be put right to read it, and marks that may have been meant otherwise.
    pub notes: Vec<String>,
    /// The search was stopped before the other readings were ruled out.
    pub is_unsettled: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Indentation {
    Kept,
    FirstRowMoved,
    Lost,
}

/// Reads a layout. Where its columns leave several readings, a search tells which have a solution;
/// `search` is there to stop it.
pub(crate) fn read(text: &str, rules: &Rules, search: &Search) -> Result<Reading, Error> {
    limits::check_layout(text)?;
    let text = &*label::unquoted(text);
    let as_typed = || read_rows(text, rules, search);
    let Some(label) = label::label(text) else { return as_typed() };
    let without_label = || {
        let [aligned, flush] = &label.rests;
        let mut reading = read_rows(aligned, rules, search)
            .or_else(|error| read_rows(flush, rules, search).map_err(|_| error))?;
        reading.notes.push(format!("{:?} was read as a number in a list", label.typed));
        Ok(reading)
    };
    match label.is_likely {
        true => without_label().or_else(|error| as_typed().map_err(|_| error)),
        false => as_typed().or_else(|error| without_label().map_err(|_: Error| error)),
    }
}

fn read_rows(text: &str, rules: &Rules, search: &Search) -> Result<Reading, Error> {
    let lines = typed::lines(text)?;
    doubts::check_blanks(text, &lines)?;
    let drafts = roles::drafts(&lines).map_err(|error| doubts::headless(text).unwrap_or(error))?;
    let (mut readings, indentation) = readings(text, &lines, &drafts, rules)
        .map_err(|error| doubts::explained(error, &drafts[0]))?;
    let verdict = if readings.len() == 1 { Fit::Only(0) } else { fit(&readings, rules, search)? };
    let note = match (indentation, verdict) {
        (Indentation::Kept, _) | (_, Fit::Stopped) => None,
        (Indentation::FirstRowMoved, _) => {
            Some("the first row's indentation was off, so it was lined up with the units")
        }
        (Indentation::Lost, Fit::Only(_)) => {
            Some("the indentation was lost, and only this reading of the rows fits")
        }
        (Indentation::Lost, Fit::None) => {
            Some("the indentation was lost, and no reading of the rows has a solution")
        }
    };
    Ok(Reading {
        layout: readings.swap_remove(if let Fit::Only(index) = verdict { index } else { 0 }),
        notes: note.into_iter().map(String::from).chain(doubts::notes(&drafts[0])).collect(),
        is_unsettled: matches!(verdict, Fit::Stopped),
    })
}

/// At least one reading: those as typed or, failing that, those of text that lost its indentation.
fn readings(
    text: &str,
    lines: &[TypedLine],
    drafts: &[Draft],
    rules: &Rules,
) -> Result<(Vec<Layout>, Indentation), Error> {
    let layouts =
        drafts.iter().map(|draft| unplaced(text, draft, rules)).collect::<Result<Vec<_>, _>>()?;
    let is_flush_left = lines.iter().all(|line| line.glyphs[0].gap == lines[0].glyphs[0].gap)
        || lines.iter().all(|line| line.indent() == lines[0].indent());
    let as_typed = |index: usize, measure| {
        let mut layout = layouts[index].clone();
        let is_moved = columns::line_up(&mut layout, &drafts[index], measure)?;
        let indentation = if is_moved { Indentation::FirstRowMoved } else { Indentation::Kept };
        Ok((places::as_typed(layout, rules)?, indentation))
    };
    // A measure that moves nothing is better than one that moves the first row.
    let mut best = as_typed(0, 0);
    for attempt in 1..drafts.len() * MEASURES {
        if matches!(best, Ok((_, Indentation::Kept))) {
            break;
        }
        match as_typed(attempt / MEASURES, attempt % MEASURES) {
            Ok(found) if best.is_err() || found.1 == Indentation::Kept => best = Ok(found),
            _ => {}
        }
    }
    if !is_flush_left || matches!(best, Ok((_, Indentation::Kept))) {
        return best;
    }
    let found: Vec<_> =
        layouts.into_iter().map(|layout| places::unindented(layout, rules)).collect();
    if let Some(Err(error)) = found.first().filter(|_| found.iter().all(Result::is_err)) {
        return Err(error.clone());
    }
    Ok((found.into_iter().flatten().flatten().collect(), Indentation::Lost))
}

/// The layout with every row at the units.
fn unplaced(text: &str, draft: &Draft, rules: &Rules) -> Result<Layout, Error> {
    let cells: Vec<_> = draft.rows.iter().flat_map(|&(_, cells)| cells).collect();
    let line = typed::symbols(text, &cells, rules.letters.case_sensitive)?;
    let mut tokens = line.tokens.into_iter();
    let rows = draft.rows.iter().map(|&(role, cells)| Row {
        role,
        cells: tokens.by_ref().take(cells.len()).collect(),
        offset: 0,
        padding: 0,
    });
    Ok(Layout { operation: draft.operation, rows: rows.collect(), letters: line.letters })
}

/// Which of several readings has a solution.
#[derive(Clone, Copy)]
enum Fit {
    None,
    Only(usize),
    Stopped,
}

fn fit(readings: &[Layout], rules: &Rules, search: &Search) -> Result<Fit, Error> {
    let search = Search { wanted: Wanted::UpTo(1), ..*search };
    let mut fit = Fit::None;
    for (index, layout) in readings.iter().enumerate() {
        let (puzzle, product) = arithmetic::puzzle(layout, rules)?;
        let outcome = letters::search(&puzzle, product.as_ref(), &search)?;
        if outcome.ending == Ending::Stopped {
            return Ok(Fit::Stopped);
        }
        match fit {
            _ if outcome.assignments.is_empty() => {}
            Fit::Only(other) => return Err(ambiguity(&readings[other], layout)),
            _ => fit = Fit::Only(index),
        }
    }
    Ok(fit)
}

fn ambiguity(one: &Layout, other: &Layout) -> Error {
    let shape = |row: &Row| (row.cells.len(), row.offset, row.padding);
    let row = one.rows.iter().zip(&other.rows).position(|(a, b)| shape(a) != shape(b));
    let fault = "can be lined up in more than one way that has a solution; indent the rows";
    one.fault(row.unwrap_or(0), fault)
}
