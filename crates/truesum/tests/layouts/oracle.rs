//! Tries all operands, works them out, and lays the work over the picture.

use truesum::Rules;

use crate::picture::{Cell, Picture, Row};
use crate::work::{Operation, Placed, digits_of, equation, work};

/// Every solution's equation, in sorted order.
pub fn solutions(picture: &Picture, rules: &Rules) -> Vec<String> {
    let (base, places) = (picture.base, picture.places());
    let mut choices = vec![Vec::new()];
    for row in &picture.rows[..picture.operands] {
        let values = values(row, base);
        let longer = |head: Vec<u64>| values.iter().map(move |&last| [&head[..], &[last]].concat());
        choices = choices.into_iter().flat_map(longer).collect();
    }
    let solution = |operands: Vec<u64>| {
        let mut worked =
            work(picture.operation, &operands, base, |place, _| places.contains(&place))?;
        // A short multiplication leaves out its partial product.
        worked.truncate(picture.rows.len());
        let filled = lay_over(picture, &worked, rules)?;
        let sign = |&digit: &u8| char::from(b"0123456789ABCDEF"[usize::from(digit)]);
        Some(equation(picture.operation, &worked, |row| filled[row].iter().map(sign).collect()))
    };
    let mut solutions: Vec<_> = choices.into_iter().filter_map(solution).collect();
    solutions.sort();
    solutions
}

/// Every value that agrees with the row's written digits.
fn values(row: &Row, base: u64) -> Vec<u64> {
    row.cells.iter().fold(vec![0], |heads, &cell| {
        let digits = match cell {
            Cell::Digit(digit) => u64::from(digit)..u64::from(digit) + 1,
            _ => 0..base,
        };
        heads.iter().flat_map(|head| digits.clone().map(move |last| head * base + last)).collect()
    })
}

/// The digits of a value, if they suit the row's length and its written digits.
fn fill(row: &Row, value: u64, base: u64, rules: &Rules) -> Option<Vec<u8>> {
    let digits = digits_of(value, base);
    let zeros = row.cells.len().checked_sub(digits.len())?;
    if zeros > 0 && !rules.leading_zeros {
        return None;
    }
    let digits = [vec![0; zeros], digits].concat();
    let agrees = |(&cell, &digit)| !matches!(cell, Cell::Digit(written) if written != digit);
    row.cells.iter().zip(&digits).all(agrees).then_some(digits)
}

fn lay_over(picture: &Picture, worked: &[Placed], rules: &Rules) -> Option<Vec<Vec<u8>>> {
    let rows = picture.rows.iter().zip(worked);
    let filled = rows.map(|(row, &(value, _))| fill(row, value, picture.base, rules));
    let filled: Vec<_> = filled.collect::<Option<_>>()?;
    let cells = picture.rows.iter().flat_map(|row| row.cells.iter().copied());
    let mut pairs: Vec<_> = cells.zip(filled.concat()).collect();
    let leaves_nothing = picture.rows.last()?.cells == [Cell::Digit(0)];
    if picture.operation == Operation::Division && leaves_nothing {
        pairs.pop();
    }
    let rules = &rules.letters;
    let clash =
        |&(cell, digit): &(Cell, u8), &(other, other_digit): &(Cell, u8)| match (cell, other) {
            (Cell::Letter(_), Cell::Letter(_)) => (cell == other) != (digit == other_digit),
            (Cell::Blank, Cell::Letter(_)) => rules.exclude_letters && digit == other_digit,
            (Cell::Blank | Cell::Letter(_), Cell::Digit(_)) => {
                rules.exclude_given && digit == other_digit
            }
            _ => false,
        };
    pairs.iter().all(|pair| !pairs.iter().any(|other| clash(pair, other))).then_some(filled)
}
