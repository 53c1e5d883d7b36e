//! Sets a layout in plain text, as a puzzle or filled in.

use unicode_width::UnicodeWidthStr;

use super::model::{Layout, Operation, Role};
use crate::letters::digits::digit_symbol;
use crate::text::{Symbol, Token};

/// The clean form, which reads back as the same puzzle.
pub(crate) fn clean(layout: &Layout) -> String {
    let width = layout.letters.iter().map(|letter| letter.width()).max().unwrap_or(1).max(1);
    let spell = |cell: &Token| {
        let symbol = match cell.symbol {
            Symbol::Digit(digit) => digit_symbol(digit).to_string(),
            Symbol::Letter(letter) => layout.letters[letter as usize].clone(),
            Symbol::Blank | Symbol::Sign(_) => "*".into(),
        };
        " ".repeat(width - symbol.width().max(1)) + &symbol
    };
    let rows: Vec<String> =
        layout.rows.iter().map(|row| row.cells.iter().map(spell).collect()).collect();
    lines(layout, &rows, width).join("\n")
}

/// The digits of each row under an assignment to the letters and then the blanks.
pub(super) fn numbers(layout: &Layout, assignment: &[u8]) -> Vec<String> {
    let mut blanks = assignment[layout.letters.len()..].iter().copied();
    let mut digit = |cell: &Token| match cell.symbol {
        Symbol::Digit(digit) => Some(digit),
        Symbol::Letter(letter) => Some(assignment[letter as usize]),
        Symbol::Blank | Symbol::Sign(_) => blanks.next(),
    };
    layout
        .rows
        .iter()
        .map(|row| row.cells.iter().filter_map(&mut digit).map(digit_symbol).collect())
        .collect()
}

pub(crate) fn equation(layout: &Layout, numbers: &[String]) -> String {
    let total = &numbers[layout.total()];
    match (layout.operation, layout.remainder().map(|row| &numbers[row])) {
        (Operation::Sum, _) => {
            let mut equation = numbers[0].clone();
            for (row, number) in layout.rows.iter().zip(&numbers[..layout.total()]).skip(1) {
                equation.push(if row.role == Role::Subtrahend { '-' } else { '+' });
                equation += number;
            }
            format!("{equation}={total}")
        }
        (Operation::Multiplication, _) => format!("{}*{}={total}", numbers[0], numbers[1]),
        (Operation::Division, Some(left)) if left.contains(|digit| digit != '0') => {
            format!("{total}={}*{}+{left}", numbers[1], numbers[0])
        }
        (Operation::Division, _) => format!("{total}/{}={}", numbers[1], numbers[0]),
    }
}

/// The lines of a layout, given the text of each row in cells that are `width` wide.
pub(super) fn lines(layout: &Layout, rows: &[String], width: usize) -> Vec<String> {
    let length = |row: usize| layout.rows[row].cells.len() * width;
    let reach = |row: usize| length(row) + layout.rows[row].offset * width;
    let widest = (0..rows.len()).map(reach).max().unwrap_or(0);
    let right = match layout.operation {
        Operation::Division => widest.max(length(1) + 1 + length(2)),
        // The gap after a sign is wider than any between cells, so that `x` is no letter.
        _ => widest + 1 + width,
    };
    let set = |lead: &str, row: usize| {
        format!("{lead}{}{}", " ".repeat(right - reach(row) - lead.len()), rows[row])
    };
    let rule = |reach: usize, length: usize| " ".repeat(right - reach) + &"-".repeat(length);
    let mut lines = Vec::with_capacity(2 * rows.len());
    for (index, row) in layout.rows.iter().enumerate() {
        match row.role {
            Role::Addend if index > 0 => lines.push(set("+", index)),
            Role::Subtrahend => lines.push(set("-", index)),
            Role::Multiplier if index + 1 == layout.total() => lines.push(set("x", index)),
            Role::Multiplier => lines.extend([set("x", index), rule(right, right)]),
            Role::Result => lines.extend([rule(right, right), set("", index)]),
            Role::Divisor => lines.push(rule(length(2), length(2))),
            Role::Dividend => {
                let indent = " ".repeat(right - length(1) - 1 - length(2));
                lines.push(format!("{indent}{}){}", rows[1], rows[2]));
            }
            Role::Partial if layout.operation == Operation::Division => {
                let start = reach(index).max(reach(index - 1));
                lines.extend([set("", index), rule(start, start - row.offset * width)]);
            }
            _ => lines.push(set("", index)),
        }
    }
    lines
}
