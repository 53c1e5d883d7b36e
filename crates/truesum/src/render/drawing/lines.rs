//! A puzzle that is typed on one line: a sum goes in columns, and anything else on lines.

use truesum_model::{Cryptarithm, Line, Sign, Symbol, Token};

use super::grid::{Grid, RuleLine};
use crate::render::column_sum::fits_columns;

/// A sum of more terms would be too tall for a page.
const MOST_TERMS: usize = 20;
/// The symbols on a line, and the most digits of a word in columns.
const ACROSS: usize = 28;

pub(super) fn grid(puzzle: &Cryptarithm) -> Grid {
    let line = &puzzle.line;
    fits_columns(puzzle).then(|| column_sum(line)).flatten().unwrap_or_else(|| on_lines(line))
}

fn sign(token: &Token) -> Option<Sign> {
    token.symbol.sign()
}

/// `None` unless two or more words are added or subtracted to give one.
fn column_sum(line: &Line) -> Option<Grid> {
    let words: Vec<&[Token]> = line.tokens.split(|token| sign(token).is_some()).collect();
    let signs: Vec<Sign> = line.tokens.iter().filter_map(sign).collect();
    let fits = signs.last() == Some(&Sign::Equal)
        && (2..=MOST_TERMS).contains(&signs.len())
        && words.iter().all(|word| (1..=ACROSS).contains(&word.len()));
    let end = 1 + words.iter().map(|word| word.len()).max().filter(|_| fits)?;
    let mut grid = Grid { in_columns: true, ..Grid::default() };
    for (row, word) in words.iter().enumerate() {
        if let Some(&sign) = row.checked_sub(1).map(|before| &signs[before]) {
            grid.pattern += sign.text();
            match sign {
                Sign::Equal => grid.rules.push(RuleLine { above: row, start: 0, end }),
                _ => grid.put(row, 0, Symbol::Sign(sign), &[]),
            }
        }
        for (column, token) in (end - word.len()..).zip(*word) {
            grid.put(row, column, token.symbol, &line.letters);
        }
    }
    Some(grid)
}

/// Each condition starts a line. A long one breaks before a sign, or else within a word.
pub(super) fn on_lines(line: &Line) -> Grid {
    let mut grid = Grid::default();
    let (mut row, mut column) = (0, 0);
    for term in line.tokens.chunk_by(|a, b| sign(b).is_none() && sign(a) != Some(Sign::And)) {
        if sign(&term[0]) == Some(Sign::And) {
            grid.pattern.push(';');
            (row, column) = (row + 1, 0);
            continue;
        }
        for (index, token) in term.iter().enumerate() {
            let needed = if index == 0 && term.len() <= ACROSS { term.len() } else { 1 };
            if column + needed > ACROSS {
                (row, column) = (row + 1, 0);
            }
            grid.pattern += sign(token).map_or("", Sign::text);
            let name = match sign(token) {
                Some(Sign::Is(property)) => Some(property.name()),
                Some(Sign::Leaves) => Some(Sign::Leaves.text()),
                _ => None,
            };
            if let Some(name) = name {
                grid.put_name(row, column, name);
                column += name.chars().count();
                continue;
            }
            grid.put(row, column, token.symbol, &line.letters);
            column += 1;
        }
    }
    grid
}
