//! School arithmetic: the numbers that a pupil writes down.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Sum,
    Difference,
    Multiplication,
    Division,
}

/// A number, and the place of its last digit on the page.
pub type Placed = (u64, usize);

pub fn digits_of(mut value: u64, base: u64) -> Vec<u8> {
    let mut digits = vec![(value % base) as u8];
    while value >= base {
        value /= base;
        digits.insert(0, (value % base) as u8);
    }
    digits
}

/// The operands, then what is written under them. A division has its quotient next, then in turn
/// what is taken away and what is left. `has_row` says which places of the multiplier or quotient
/// get a row, given their digit. There is no work if a digit other than 0 gets none.
pub fn work(
    operation: Operation,
    operands: &[u64],
    base: u64,
    has_row: impl Fn(usize, u64) -> bool,
) -> Option<Vec<Placed>> {
    let (first, second) = (operands[0], operands[1]);
    let mut rows: Vec<Placed> = operands.iter().map(|&operand| (operand, 0)).collect();
    let digit_at = |value: u64, place: usize| value / base.pow(place as u32) % base;
    let places_of = |value: u64| -> Option<Vec<usize>> {
        let (shown, unseen): (Vec<_>, Vec<_>) =
            (0..MOST_PLACES).partition(|&place| has_row(place, digit_at(value, place)));
        unseen.iter().all(|&place| digit_at(value, place) == 0).then_some(shown)
    };
    match operation {
        Operation::Sum => rows.push((operands.iter().sum(), 0)),
        Operation::Difference => rows.push((first.checked_sub(second)?, 0)),
        Operation::Multiplication => {
            let places = places_of(second)?;
            rows.extend(places.iter().map(|&place| (first * digit_at(second, place), place)));
            rows.push((first * second, 0));
        }
        Operation::Division => {
            let quotient = first.checked_div(second)?;
            rows.push((quotient, 0));
            let mut left = first;
            for (step, place) in places_of(quotient)?.into_iter().rev().enumerate() {
                let (unit, taken) = (base.pow(place as u32), second * digit_at(quotient, place));
                rows.extend((step > 0).then_some((left / unit, place)));
                rows.push((taken, place));
                left -= taken * unit;
            }
            rows.push((left, 0));
        }
    }
    Some(rows)
}

/// No operand is longer.
pub const MOST_PLACES: usize = 6;

pub fn equation(operation: Operation, rows: &[Placed], spell: impl Fn(usize) -> String) -> String {
    let last = rows.len() - 1;
    let [first, second, third, result] = [0, 1, 2, last].map(&spell);
    match operation {
        Operation::Sum => {
            format!("{}={result}", (0..last).map(spell).collect::<Vec<_>>().join("+"))
        }
        Operation::Difference => format!("{first}-{second}={result}"),
        Operation::Multiplication => format!("{first}*{second}={result}"),
        Operation::Division if rows[last].0 == 0 => format!("{first}/{second}={third}"),
        Operation::Division => format!("{first}={second}*{third}+{result}"),
    }
}
