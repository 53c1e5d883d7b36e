//! A column layout on a grid.

use super::{Grid, RuleLine};
use crate::Solution;
use crate::layout::{Layout, Operation, Role};
use crate::text::{Sign, Symbol};

pub(super) fn grid(layout: &Layout) -> Grid {
    let is_division = layout.operation == Operation::Division;
    let length = |row: usize| layout.rows[row].cells.len();
    let reach = |row: usize| length(row) + layout.rows[row].offset;
    let widest = (0..layout.rows.len()).map(reach).max().unwrap_or(0);
    let end = if is_division { widest.max(length(1) + 1 + length(2)) } else { widest + 1 };
    let mut grid = Grid { in_columns: true, ..Grid::default() };
    for (index, typed) in layout.rows.iter().enumerate() {
        // The divisor and the dividend share a row.
        let row = index - usize::from(is_division && index >= 2);
        let mut start = end - reach(index).min(end);
        let mut rule = |above, start, end| grid.rules.push(RuleLine { above, start, end });
        match typed.role {
            Role::Result => rule(row, 0, end),
            Role::Multiplier if index + 1 < layout.total() => rule(row + 1, 0, end),
            Role::Divisor => start = end - length(2) - 1 - length(1),
            Role::Dividend => rule(row, start, end),
            Role::Partial if is_division => {
                rule(row + 1, start.min(end - reach(index - 1)), end - typed.offset);
            }
            _ => {}
        }
        let sign = match typed.role {
            Role::Addend if index > 0 => Some((0, Sign::Plus)),
            Role::Subtrahend => Some((0, Sign::Minus)),
            Role::Multiplier => Some((0, Sign::Times)),
            Role::Dividend => Some((start - 1, Sign::Close)),
            _ => None,
        };
        if let Some((column, sign)) = sign {
            grid.put(row, column, Symbol::Sign(sign), &[]);
        }
        grid.pattern.extend((index > 0).then_some(' '));
        for (column, cell) in (start..).zip(&typed.cells) {
            grid.put(row, column, cell.symbol, &layout.letters);
        }
    }
    grid
}

/// The rows of a solution, without the `x` that could pass for a digit.
pub(super) fn digits(layout: &Layout, solution: &Solution) -> String {
    let rows = solution.rows.iter().flatten().enumerate();
    rows.map(|(index, row)| match (layout.operation, index) {
        (Operation::Multiplication, 1) => row.strip_prefix('x').unwrap_or(row),
        _ => row,
    })
    .collect()
}
