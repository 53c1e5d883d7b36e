//! Numbers to put signs between: random ones, and the result of random signs.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use truesum_model::message::BadOrder;
use truesum_model::{Error, Kind, Operand, Order, Rules, Run, Search, SignPuzzle};
use truesum_solve::signs;

use super::generated::Generated;
use super::proof::Prover;
use super::source::{Draft, Drafts, Source, boxed};
use crate::explain::signs::grade_of_tries;
use crate::kind::PuzzleKind;
use crate::rng::Rng;

const LENGTHS: RangeInclusive<usize> = 2..=16;
/// With no grade or length asked for.
const USUAL_LENGTHS: RangeInclusive<usize> = 3..=5;
/// One of these is the largest number of a puzzle. The larger ones keep a large order from running dry.
const LARGEST: [u64; 8] = [9, 9, 9, 9, 9, 12, 20, 50];
const LARGEST_RESULT: i64 = 999;
const TRIES: usize = 64;

struct Signs {
    rules: Rules,
    lengths: Vec<usize>,
    is_unsolvable: bool,
}

pub(super) fn source(Order { rules, settings, .. }: &mut Order) -> Result<Box<dyn Source>, Error> {
    if SignPuzzle::signs(rules).is_empty() {
        return Err(Error::new(BadOrder::NoSigns));
    }
    let asked = match (&settings.length, &settings.difficulty) {
        (Some(length), _) => length.clone(),
        (None, Some(_)) => LENGTHS,
        (None, None) => USUAL_LENGTHS,
    };
    // A puzzle with one answer has the grade of all the ways to fill its gaps.
    let grade = |length: usize| {
        let ways = signs::ways(&puzzle(&vec![1; length], 0), rules)?;
        Some(usize::from(grade_of_tries(ways).difficulty))
    };
    let grades: Vec<_> = LENGTHS.map_while(|length| Some((length, grade(length)?))).collect();
    let most = grades.last().map_or(0, |&(length, _)| length);
    let mut lengths: Vec<_> = grades.into_iter().filter(|one| asked.contains(&one.0)).collect();
    if lengths.is_empty() {
        return Err(Error::new(BadOrder::LengthOutOfRange { least: *LENGTHS.start(), most }));
    }
    if settings.length.is_none() && settings.difficulty.is_some() {
        // Several answers make a puzzle easier than its length.
        let hardest = settings.grades().end() + usize::from(settings.any_answers);
        lengths.retain(|(_, grade)| (*settings.grades().start()..=hardest).contains(grade));
        // Two numbers make a poor puzzle, so they stand only for a grade that nothing else has.
        if matches!(lengths[..], [(2, two), (3, three), ..] if two == three) {
            lengths.remove(0);
        }
        lengths.dedup_by_key(|(_, grade)| *grade);
    }
    // Without this its puzzles would read as matchsticks.
    rules.kind = Some(Kind::Signs);
    let lengths = lengths.into_iter().map(|(length, _)| length).collect();
    Ok(Box::new(Signs { rules: rules.clone(), lengths, is_unsolvable: settings.unsolvable }))
}

fn puzzle(numbers: &[i64], result: i64) -> SignPuzzle {
    let run = |numbers: &[i64]| Run {
        operands: numbers.iter().map(|number| Operand::Number(number.to_string())).collect(),
        links: vec![None; numbers.len() - 1],
    };
    SignPuzzle { sides: [run(numbers), run(&[result])] }
}

impl Source for Signs {
    fn drafts(&self, _: u64, rng: &mut Rng, _: &Search) -> Drafts {
        let tries = if self.lengths.is_empty() { 0 } else { TRIES };
        boxed((0..tries).find_map(|_| self.draw(rng)))
    }

    fn patience(&self) -> u64 {
        20_000
    }
}

impl Signs {
    fn draw(&self, rng: &mut Rng) -> Option<SignPuzzle> {
        let largest = if self.rules.gaps.join { 9 } else { *rng.pick(&LARGEST) };
        let numbers: Vec<i64> =
            (0..*rng.pick(&self.lengths)).map(|_| 1 + rng.below(largest) as i64).collect();
        let mut operands: Vec<i64> = Vec::new();
        for &number in &numbers {
            match operands.last_mut().filter(|_| self.rules.gaps.join && rng.below(4) == 0) {
                Some(last) => *last = *last * 10 + number,
                None => operands.push(number),
            }
        }
        let mut result = self.evaluate(operands, rng)?;
        if self.is_unsolvable {
            result += rng.pick(&[-3, -2, -1, 1, 2, 3]);
        }
        (0..=LARGEST_RESULT).contains(&result).then(|| puzzle(&numbers, result))
    }

    /// The value under random signs, if each one on the way is whole and not negative.
    fn evaluate(&self, mut operands: Vec<i64>, rng: &mut Rng) -> Option<i64> {
        let allowed = SignPuzzle::signs(&self.rules);
        let mut signs: Vec<u8> = (1..operands.len()).map(|_| *rng.pick(&allowed)).collect();
        while !signs.is_empty() {
            let at = match self.rules.gaps.brackets {
                true => rng.index(signs.len()),
                false => signs.iter().position(|sign| b"*/".contains(sign)).unwrap_or(0),
            };
            let (left, right) = (operands[at], operands.remove(at + 1));
            operands[at] = match signs.remove(at) {
                b'+' => left.checked_add(right)?,
                b'-' => (left >= right).then(|| left - right)?,
                b'*' => left.checked_mul(right)?,
                _ => (left.checked_rem(right)? == 0).then(|| left / right)?,
            };
        }
        operands.pop()
    }
}

impl Draft for SignPuzzle {
    fn text(&self) -> Cow<'_, str> {
        self.to_string().into()
    }

    fn key(&self, prover: &Prover, search: &Search) -> Result<Option<String>, Error> {
        Ok(prover.solve(self, search)?.map(|report| prover.key(&report)))
    }

    fn prove(&self, prover: &Prover, search: &Search) -> Result<Option<Generated>, Error> {
        let Some(report) = prover.solve(self, search)? else { return Ok(None) };
        let grade = prover.needs_grade().then(|| self.grade(&prover.order.rules, search));
        Ok(prover.record(report, grade.transpose()?))
    }
}
