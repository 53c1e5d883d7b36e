//! Tells the kind of a puzzle, and hands its text to the reader of that kind.

use truesum_model::message::{BadGrid, BadLayout, Note};
use truesum_model::{Cryptarithm, Error, Kind, Line, PerKind, Puzzle, Reading, Rules, Symbol};

use crate::lines::{has_several_lines, is_rule_line, is_sign_row, span_in};
use crate::{closing, grid, layout, line, prose, question, sticks};

/// The ways to read a puzzle: one, unless a layout leaves several.
pub fn read(text: &str, rules: &Rules) -> Result<Vec<Reading>, Error> {
    prose::refuse_budget(text)?;
    let closing = closing::split(text, rules)?;
    let (text, kind) =
        closing.as_ref().map_or((text, rules.kind), |own| (&own.puzzle, Some(Kind::Letters)));
    let mut readings = read_kind(text, kind, rules).or_else(|error| {
        let may_be_layout = matches!(kind, None | Some(Kind::Skeleton));
        may_be_layout.then(|| layout::read_decimal_line(text, rules)).flatten().unwrap_or_else(
            || {
                let is_puzzle = |rest: &str| read_kind(rest, kind, rules).is_ok();
                Err(stray_line(text).or_else(|| prose::heading(text, is_puzzle)).unwrap_or(error))
            },
        )
    })?;
    readings.iter_mut().try_for_each(|reading| question::ask(reading, closing.as_ref(), rules))?;
    Ok(readings)
}

fn read_kind(text: &str, kind: Option<Kind>, rules: &Rules) -> Result<Vec<Reading>, Error> {
    let mut source = Source { text, rules, line: None };
    let readers: PerKind<fn(_) -> _> = PerKind {
        sticks: read_sticks,
        letters: read_letters,
        skeleton: read_skeleton,
        signs: read_signs,
    };
    let kind = kind.map_or_else(|| source.shown_kind(), Ok)?;
    readers.of(kind)(source)
}

/// A better error for a line that is only a part of a grid or a layout.
fn stray_line(text: &str) -> Option<Error> {
    let span = span_in(text, text.trim(), 0);
    match has_several_lines(text) {
        false if is_sign_row(text) && text.split_whitespace().count() > 1 => {
            Some(Error::at(span, BadGrid::StraySigns))
        }
        false if is_rule_line(text) && span.len() > 2 => {
            Some(Error::at(span, BadLayout::RuleWithoutRow))
        }
        _ => None,
    }
}

struct Source<'a> {
    text: &'a str,
    rules: &'a Rules,
    /// Its symbols, if it took them to tell the kind.
    line: Option<(Line, Vec<Note>)>,
}

impl Source<'_> {
    fn take_line(&mut self) -> Result<(Line, Vec<Note>), Error> {
        self.line.take().map_or_else(|| line::read(self.text, &self.rules.letters), Ok)
    }

    fn shown_kind(&mut self) -> Result<Kind, Error> {
        if grid::is_grid(self.text) {
            return Ok(Kind::Letters);
        }
        if layout::is_layout(self.text, self.rules) {
            return Ok(Kind::Skeleton);
        }
        if self.rules.sticks.total.is_some() {
            return Ok(Kind::Sticks);
        }
        let line = self.take_line()?;
        let mut symbols = self.line.insert(line).0.tokens.iter().map(|token| token.symbol);
        let has_unknowns =
            symbols.any(|symbol| !matches!(symbol, Symbol::Digit(_) | Symbol::Sign(_)));
        Ok(if has_unknowns && !self.rules.sticks.roman { Kind::Letters } else { Kind::Sticks })
    }
}

fn read_sticks(mut source: Source) -> Result<Vec<Reading>, Error> {
    let (line, notes) = source.take_line()?;
    let puzzle = match source.rules.sticks.total {
        Some(total) => Puzzle::Pattern(sticks::pattern(line, total, source.rules)?),
        None => Puzzle::Sticks(sticks::puzzle(&line, source.rules)?),
    };
    Ok(vec![Reading::new(puzzle, notes)])
}

fn read_signs(source: Source) -> Result<Vec<Reading>, Error> {
    let (puzzle, notes) = line::gaps::read(source.text, source.rules)?;
    Ok(vec![Reading::new(Puzzle::Signs(puzzle), notes)])
}

fn read_letters(mut source: Source) -> Result<Vec<Reading>, Error> {
    if source.line.is_none() && grid::is_grid(source.text) {
        return Ok(vec![grid::read(source.text, source.rules)?]);
    }
    let (line, mut notes) = source.take_line()?;
    notes.extend(line::letter_notes(&line.letters, line.tokens.iter()));
    notes.extend(
        (source.rules.kind.is_none() && line::may_be_roman(&line)).then_some(Note::MayBeRoman),
    );
    notes.extend(line::mixed_words(&line));
    notes.extend(line::sign_notes(&line, source.text));
    let formula = match source.rules.sticks.extreme {
        Some(_) => line::expression(&line)?,
        None => line::formula(&line)?,
    };
    let puzzle = Box::new(Cryptarithm::new(line, formula, source.rules)?);
    Ok(vec![Reading::new(Puzzle::Letters(puzzle), notes)])
}

fn read_skeleton(source: Source) -> Result<Vec<Reading>, Error> {
    layout::read(source.text, source.rules)
}
