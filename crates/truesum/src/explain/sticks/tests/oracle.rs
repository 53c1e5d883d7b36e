//! Classic sticks by brute force, with no code of the engine.

use num_rational::Ratio;

pub type Exact = Ratio<i128>;

const DIGITS: [u32; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

fn mask(symbol: char) -> u32 {
    match "-+=/*".find(symbol) {
        Some(sign) => [0b1, 0b11, 0b101, 0b1000, 0b11000][sign],
        None => DIGITS[symbol as usize - '0' as usize],
    }
}

/// The sticks taken and put.
pub fn cost(from: char, to: char) -> (u32, u32) {
    ((mask(from) & !mask(to)).count_ones(), (mask(to) & !mask(from)).count_ones())
}

pub fn choices(puzzle: &str, symbol: char) -> &'static str {
    match symbol {
        '0'..='9' => "0123456789",
        _ if puzzle.contains(['*', '/']) => "+-*/=",
        _ => "+-=",
    }
}

pub fn value(side: &str) -> Option<Exact> {
    let Some(at) = side.rfind(['+', '-']).or(side.rfind(['*', '/'])) else {
        return side.parse().ok().map(Exact::from_integer);
    };
    let (sign, right) = (&side[at..=at], value(&side[at + 1..])?);
    let left = if (at, sign) == (0, "-") { Exact::ZERO } else { value(&side[..at])? };
    match sign {
        "+" => Some(left + right),
        "-" => Some(left - right),
        "*" => Some(left * right),
        _ => (right != Exact::ZERO).then(|| left / right),
    }
}

/// The left side minus the right.
pub fn gap(equation: &str) -> Option<Exact> {
    let (left, right) = equation.split_once('=')?;
    Some(value(left)? - value(right)?)
}

pub fn is_true(equation: &str) -> bool {
    let mut numbers = equation.split(['+', '-', '*', '/', '=']);
    gap(equation) == Some(Exact::ZERO) && !numbers.any(|at| at.len() > 1 && at.starts_with('0'))
}

/// Every true equation that empties and fills exactly so many places.
pub fn answers(puzzle: &str, taken: u32, put: u32) -> Vec<String> {
    let mut boards = vec![(String::new(), 0, 0)];
    for from in puzzle.chars() {
        let extend = |(text, lost, gained): (String, u32, u32)| {
            choices(puzzle, from).chars().map(move |to| {
                (format!("{text}{to}"), lost + cost(from, to).0, gained + cost(from, to).1)
            })
        };
        boards =
            boards.into_iter().flat_map(extend).filter(|at| at.1 <= taken && at.2 <= put).collect();
    }
    boards.retain(|(text, lost, gained)| (*lost, *gained) == (taken, put) && is_true(text));
    boards.into_iter().map(|(text, ..)| text).collect()
}
