//! One operation on decimals that is written on a line, such as `3.?+1.5=?.2`. Only a layout can
//! hold decimals, so it becomes one.

use std::ops::Range;

use truesum_model::message::{BadText, Note};
use truesum_model::spelling::{is_invisible, is_relation, narrow};
use truesum_model::{Error, Reading, Rules, Sign, Symbol, Token};

use super::readings::under_rules;
use super::{cipher, decimals};
use crate::lines::{has_several_lines, is_sign};
use crate::{limits, line};

/// Gives nothing unless the line has a point that cannot end a number in a list.
pub(crate) fn read(text: &str, rules: &Rules) -> Option<Result<Vec<Reading>, Error>> {
    if has_several_lines(text)
        || rules.letters.names_blank('.')
        || limits::check_layout(text).is_err()
    {
        return None;
    }
    let is_cell = |c: char| !is_invisible(c) && !is_sign(c) && narrow(c) != '.';
    let points: Vec<Range<usize>> = (text.match_indices(|c| narrow(c) == '.'))
        .map(|(at, point)| at..at + point.len())
        .filter(|point| {
            text[..point.start].ends_with(is_cell) && text[point.end..].starts_with(is_cell)
        })
        .collect();
    let is_label =
        |before: &str| before.chars().all(|c| is_invisible(c) || narrow(c).is_ascii_digit());
    let sure = points.iter().find(|point| !is_label(&text[..point.start]))?;
    if !text.contains(is_relation) {
        return None;
    }
    // A digit of its width stands in for each point, so that every byte keeps its place.
    let mut filled = text.to_owned();
    for point in &points {
        filled.replace_range(point.clone(), if point.len() == 1 { "0" } else { "０" });
    }
    let (mut line, mut notes) = line::read(&filled, &rules.letters).ok()?;
    let is_at = |offset: usize, edge: fn(&Range<usize>) -> usize| {
        points.binary_search_by_key(&offset, edge).is_ok()
    };
    line.tokens.retain(|token| !is_at(token.span.start, |point| point.start));
    notes.retain(|note| !matches!(note, Note::ClosedUp(_)));
    let refusal = Error::at(sure.clone(), BadText::DecimalInLine);
    let mut signs = line.tokens.iter().filter_map(|token| token.symbol.sign());
    let is_unknown = |token: &Token| !matches!(token.symbol, Symbol::Digit(_) | Symbol::Sign(_));
    let is_one_operation = signs.next_back() == Some(Sign::Equal)
        && signs.all(|sign| !matches!(sign, Sign::Equal | Sign::And))
        && line.tokens.iter().any(is_unknown);
    let Some(mut layout) = is_one_operation.then(|| cipher::rows(line, false).ok()).flatten()
    else {
        return Some(Err(refusal));
    };
    for row in &mut layout.rows {
        let is_pointed = |cell: &Token| is_at(cell.span.start, |point| point.end);
        row.decimals =
            row.cells[1..].iter().rev().position(is_pointed).map_or(0, |after| after + 1);
    }
    if layout.rows.iter().filter(|row| row.decimals > 0).count() < points.len() {
        return Some(Err(refusal));
    }
    notes.push(Note::PointIsDecimal);
    Some(decimals::scale(&mut layout).and_then(|()| under_rules((vec![layout], notes), rules)))
}
