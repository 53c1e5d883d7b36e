//! Cryptarithms: the digits behind letters and blanks.

mod column_sum;
mod descent;
pub(crate) mod digits;
mod distinct;
pub(crate) mod exact;
mod frontier;
mod general;
mod given;
#[cfg(test)]
mod oracle;
mod portfolio;
pub(crate) mod product;
pub(crate) mod puzzle;
mod sum;
mod verify;
mod visit;

pub(crate) use self::column_sum::{fits_columns, side_by_side};
use self::digits::digit_symbol;
use self::portfolio::{FAVOURITE, Outcome, Portfolio};
use self::product::Product;
use self::puzzle::Puzzle;
use self::sum::Sum;
use crate::report::Figure;
use crate::text::{Line, Symbol};
use crate::{Error, Kind, Report, Rules, Search, Solution};

pub(crate) fn solve(line: &Line, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let puzzle = Puzzle::read(line, rules)?;
    let outcome = self::search(&puzzle, None, search)?;
    let text = line.to_string();
    let figure =
        if fits_columns(line) { Figure::ColumnSum(text.as_str().into()) } else { Figure::Plain };
    let solutions = outcome
        .assignments
        .iter()
        .map(|assignment| Solution { figure: figure.clone(), ..solution(line, assignment) })
        .collect();
    Ok(Report::new(text, Kind::Letters, outcome.ending, outcome.count, solutions))
}

/// Whether the line is a puzzle that the rules can apply to.
pub(crate) fn validate(line: &Line, rules: &Rules) -> Result<(), Error> {
    Puzzle::read(line, rules).map(drop)
}

/// Chooses the methods for a puzzle, runs them, and checks what they list. `product` is the same
/// puzzle seen as a long multiplication or division, if it is one.
pub(crate) fn search(
    puzzle: &Puzzle,
    product: Option<&Product>,
    search: &Search,
) -> Result<Outcome, Error> {
    let outcome = if let Some(addends) = sum::addends(puzzle) {
        sum::solve(&Sum::new(puzzle, &addends), search)
    } else {
        let mut portfolio = Portfolio::default();
        if let Some(product) = product {
            product::add_methods(&mut portfolio, puzzle, product, FAVOURITE);
        }
        general::add_methods(&mut portfolio, puzzle, 1);
        portfolio.run(search)
    };
    if !outcome.assignments.iter().all(|assignment| verify::is_solution(puzzle, assignment)) {
        return Err(Error::new("internal error: a solution failed its check"));
    }
    Ok(outcome)
}

pub(crate) fn solution(line: &Line, assignment: &[u8]) -> Solution {
    let mut blanks = assignment[line.letters.len()..].iter();
    let mut equation = String::with_capacity(line.tokens.len());
    for token in &line.tokens {
        match token.symbol {
            Symbol::Digit(digit) => equation.push(digit_symbol(digit)),
            Symbol::Letter(letter) => equation.push(digit_symbol(assignment[letter as usize])),
            Symbol::Blank => equation.extend(blanks.next().copied().map(digit_symbol)),
            Symbol::Sign(sign) => equation.push_str(sign.text()),
        }
    }
    let digits = line.letters.iter().cloned().zip(assignment.iter().copied()).collect();
    Solution { equation, digits: Some(digits), ..Solution::default() }
}
