//! The last check of a solution, in whole numbers and apart from the methods that found it.

use num_bigint::{BigInt, BigUint};

use super::puzzle::{Cell, Puzzle};
use super::sum::Addend;

pub(crate) fn is_solution(puzzle: &Puzzle, addends: &[Addend], assignment: &[u8]) -> bool {
    let base = puzzle.unknowns.base;
    let term =
        |addend: &Addend| value(&puzzle.words[addend.word], assignment, base) * addend.factor;
    puzzle.unknowns.allow(assignment) && addends.iter().map(term).sum::<BigInt>() == BigInt::ZERO
}

fn value(word: &[Cell], assignment: &[u8], base: u8) -> BigInt {
    let digits: Vec<u8> = word.iter().map(|cell| cell.digit(assignment)).collect();
    BigUint::from_radix_be(&digits, base.into()).expect("digits are below the base").into()
}
