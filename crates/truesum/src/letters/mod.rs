//! Cryptarithms: the digits behind letters and blanks.

mod column_sum;
mod descent;
mod digits;
mod distinct;
mod exact;
mod frontier;
mod given;
#[cfg(test)]
mod oracle;
mod portfolio;
mod product;
mod puzzle;
mod sum;
mod verify;
mod visit;

pub(crate) use self::column_sum::side_by_side;
use self::digits::digit_symbol;
use self::puzzle::Puzzle;
use self::sum::Sum;
use crate::report::Figure;
use crate::text::{Line, Symbol};
use crate::{Error, Kind, Report, Rules, Search, Solution};

pub(crate) fn solve(line: &Line, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let puzzle = Puzzle::read(line, rules)?;
    let Some(addends) = sum::addends(&puzzle) else {
        return Err(Error::new("letters and blanks are solved in one equation of + and - only"));
    };
    let outcome = sum::solve(&Sum::new(&puzzle, &addends), search);
    let text = line.to_string();
    let figure = Figure::ColumnSum(text.as_str().into());
    let mut solutions = Vec::with_capacity(outcome.assignments.len());
    for assignment in &outcome.assignments {
        if !verify::is_solution(&puzzle, assignment) {
            return Err(Error::new("internal error: a solution failed its check"));
        }
        solutions.push(Solution { figure: figure.clone(), ..solution(line, assignment) });
    }
    Ok(Report::new(text, Kind::Letters, outcome.ending, outcome.count, solutions))
}

fn solution(line: &Line, assignment: &[u8]) -> Solution {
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
