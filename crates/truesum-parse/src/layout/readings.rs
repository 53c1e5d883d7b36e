//! From the text of a layout to the readings that its columns leave.

use truesum_model::layout::{Layout, Operation, Row, Skeleton};
use truesum_model::message::Note;
use truesum_model::{Error, Puzzle, Reading, Rules};

use super::roles::{self, Draft};
use super::typed::{self, Glyph, MEASURES, TypedLine};
use super::{cipher, columns, decimals, doubts, label, marks, places, points};
use crate::lines::has_several_lines;
use crate::notes::Notes;
use crate::{limits, line};

type Layouts = (Vec<Layout>, Vec<Note>);

#[derive(Clone, Copy, PartialEq)]
enum Indentation {
    Kept,
    FirstRowMoved,
    Lost,
}

pub fn read(text: &str, rules: &Rules) -> Result<Vec<Reading>, Error> {
    limits::check_layout(text)?;
    let is_cipher = !has_several_lines(text);
    let text = if is_cipher { text.into() } else { label::unquoted(text) };
    let read = |rules: &Rules| {
        if is_cipher { read_cipher(&text, rules) } else { read_labelled(&text, rules) }
    };
    let as_letter = read(rules).and_then(|layouts| under_rules(layouts, rules));
    let Some(shape) = marks::lone_shape(&text, &rules.letters) else { return as_letter };
    if text.contains(marks::is_surely_blank) {
        let mut readings = as_letter?;
        readings.iter_mut().for_each(|reading| reading.notes.push(Note::MayBeBlank(shape)));
        return Ok(readings);
    }
    let mut with_blank = rules.clone();
    with_blank.letters.blanks.get_or_insert_default().push(shape);
    let mut readings = under_rules(read(&with_blank)?, rules)?;
    readings.iter_mut().for_each(|reading| reading.notes.push(Note::ReadAsBlank(shape)));
    for mut reading in as_letter.unwrap_or_default() {
        reading.notes.push(Note::MayBeBlank(shape));
        readings.push(Reading { is_tentative: true, ..reading });
    }
    Ok(readings)
}

/// The ways to read the rows alone, with each at the units. They need not fit together.
pub fn rows(text: &str, rules: &Rules) -> Result<Vec<Layout>, Error> {
    limits::check_layout(text)?;
    let (mut rules, mut notes) = (rules.clone(), Notes::default());
    if let Some(shape) = marks::lone_shape(text, &rules.letters) {
        rules.letters.blanks.get_or_insert_default().push(shape);
    }
    let mut lines = typed::lines(text, &rules.letters)?;
    points::read_separators(&mut lines, &mut notes);
    let drafts = roles::drafts(&lines, &mut notes)?;
    Ok(drafts.iter().map(|draft| unplaced(text, draft, &rules)).collect())
}

fn read_cipher(text: &str, rules: &Rules) -> Result<Layouts, Error> {
    let (mut layout, notes) = cipher::read(text, &rules.letters)?;
    decimals::scale(&mut layout)?;
    Ok((places::unindented(layout, rules)?, notes))
}

pub(super) fn under_rules(
    (layouts, mut notes): Layouts,
    rules: &Rules,
) -> Result<Vec<Reading>, Error> {
    notes.extend(line::letter_notes(
        &layouts[0].letters,
        layouts[0].rows.iter().flat_map(|row| &row.cells),
    ));
    let reading = |layout| {
        Ok(Reading::new(Puzzle::Skeleton(Box::new(Skeleton::new(layout, rules)?)), notes.clone()))
    };
    layouts.into_iter().map(reading).collect()
}

fn read_labelled(text: &str, rules: &Rules) -> Result<Layouts, Error> {
    let as_typed = || read_rows(text, rules);
    let Some(label) = label::label(text) else { return as_typed() };
    let without_label = || {
        let [aligned, flush] = &label.rests;
        let (layouts, mut notes) = read_rows(aligned, rules)
            .or_else(|error| read_rows(flush, rules).map_err(|_| error))?;
        notes.push(Note::ListNumber(label.typed.into()));
        Ok((layouts, notes))
    };
    match label.is_likely {
        true => without_label().or_else(|error| as_typed().map_err(|_| error)),
        false => as_typed().or_else(|error| without_label().map_err(|_: Error| error)),
    }
}

fn read_rows(text: &str, rules: &Rules) -> Result<Layouts, Error> {
    let (mut lines, mut notes) = (typed::lines(text, &rules.letters)?, Notes::default());
    doubts::check_blanks(text, &lines, &rules.letters)?;
    points::read_separators(&mut lines, &mut notes);
    let read = |lines: &[TypedLine]| read_lines(text, lines, notes.clone(), rules);
    match points::as_decimal(&lines, &rules.letters) {
        Some(decimal) => read(&decimal).or_else(|error| read(&lines).map_err(|_| error)),
        None => read(&lines),
    }
}

fn read_lines(
    text: &str,
    lines: &[TypedLine],
    mut notes: Notes,
    rules: &Rules,
) -> Result<Layouts, Error> {
    let drafts = roles::drafts(lines, &mut notes)
        .map_err(|error| doubts::headless(text).unwrap_or(error))?;
    let layouts: Vec<_> = drafts.iter().map(|draft| unplaced(text, draft, rules)).collect();
    let has_points = layouts[0].has_points();
    let (readings, indentation) = match has_points || drafts[0].operation == Operation::SquareRoot {
        true => scaled_readings(layouts, &drafts, rules)?,
        false => readings(layouts, lines, &drafts, rules)
            .map_err(|error| doubts::explained(error, &drafts[0]))?,
    };
    notes.add_if(indentation == Indentation::FirstRowMoved, Note::FirstRowMoved);
    notes.add_if(indentation == Indentation::Lost, Note::IndentationLost { fits: true });
    notes.add_if(has_points, Note::PointIsDecimal);
    doubts::note_blanks(&drafts[0], &rules.letters, &mut notes);
    Ok((readings, notes.into()))
}

/// As [`readings`], for decimals and roots. Few people line their work up exactly, so where the
/// columns give no reading, the order of the rows does.
fn scaled_readings(
    layouts: Vec<Layout>,
    drafts: &[Draft],
    rules: &Rules,
) -> Result<(Vec<Layout>, Indentation), Error> {
    let of_draft = |(mut layout, draft): (Layout, &Draft)| {
        decimals::scale(&mut layout)?;
        if layout.operation == Operation::Sum {
            decimals::check_sum(&layout, draft)?;
            return Ok((vec![layout], Indentation::Kept));
        }
        let as_typed = |measure| -> Vec<Layout> {
            let aligned = decimals::alignments(&layout, draft, measure).into_iter();
            aligned.flat_map(|layout| places::as_typed(layout, rules)).flatten().collect()
        };
        match (0..MEASURES).map(as_typed).find(|readings| !readings.is_empty()) {
            Some(readings) => Ok((readings, Indentation::Kept)),
            None => Ok((places::unindented(layout, rules)?, Indentation::Lost)),
        }
    };
    let mut found: Vec<_> = layouts.into_iter().zip(drafts).map(of_draft).collect();
    let is_kept = |found: &Result<_, _>| matches!(found, Ok((_, Indentation::Kept)));
    let best = found.iter().position(is_kept).or(found.iter().position(Result::is_ok));
    found.swap_remove(best.unwrap_or(0))
}

/// At least one reading: those as typed or, failing that, those of text that lost its indentation.
fn readings(
    layouts: Vec<Layout>,
    lines: &[TypedLine],
    drafts: &[Draft],
    rules: &Rules,
) -> Result<(Vec<Layout>, Indentation), Error> {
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
fn unplaced(text: &str, draft: &Draft, rules: &Rules) -> Layout {
    let cells: Vec<_> = draft.rows.iter().flat_map(|&(_, cells)| cells).collect();
    let mut line = typed::symbols(text, &cells, rules.letters.case_sensitive);
    line::mark_parities(&mut line.tokens, text, &rules.letters);
    let mut tokens = line.tokens.into_iter();
    let decimals = |cells: &[Glyph]| cells[1..].iter().rev().position(|cell| cell.follows_point);
    let rows = draft.rows.iter().map(|&(role, cells)| Row {
        decimals: decimals(cells).map_or(0, |after| after + 1),
        ..Row::new(role, tokens.by_ref().take(cells.len()).collect())
    });
    Layout { operation: draft.operation, rows: rows.collect(), letters: line.letters }
}
