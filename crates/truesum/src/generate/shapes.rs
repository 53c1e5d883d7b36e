//! Short equations in shapes, as the first years of school have them: `△+△=8;△+○=7`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use truesum_model::message::BadOrder;
use truesum_model::{
    Cryptarithm, Digits, Error, OPTIONS_FOR_WORDS, Order, Search, Sign, listed_digits,
};
use truesum_parse::line;

use super::cipher::{Cipher, digits_of, is_plausible};
use super::letters;
use super::source::{Drafts, Source, boxed};
use super::spelling::{SHAPES, random_shapes};
use crate::rng::Rng;

pub(super) const THEME: &str = "shapes";

/// How many shapes a puzzle has, by its grade.
const USUAL: [RangeInclusive<usize>; 4] = [2..=3, 3..=5, 4..=7, 6..=9];
const TRIES: usize = 16;

struct Shapes {
    order: Order,
    /// Those that a shape may take.
    digits: Vec<u8>,
    counts: RangeInclusive<usize>,
}

pub(super) fn source(order: &mut Order) -> Result<Box<dyn Source>, Error> {
    order.settings.refuse("theme", &OPTIONS_FOR_WORDS)?;
    order.settings.refuse("theme", &["length"])?;
    if usize::from(order.settings.easiest()) > USUAL.len() {
        return Err(Error::new(BadOrder::GradeNotMade(USUAL.len())));
    }
    let digits = Vec::from_iter((listed_digits(&order.rules.letters)? - Digits::only(0)).iter());
    let counts = letters::counts(&order.settings, digits.len().min(SHAPES.len()))?;
    Ok(Box::new(Shapes { order: order.clone(), digits, counts }))
}

impl Source for Shapes {
    fn drafts(&self, _: u64, rng: &mut Rng, search: &Search) -> Drafts {
        let is_fit =
            |puzzle: &Cryptarithm| !self.order.settings.unsolvable || is_plausible(puzzle, search);
        boxed((0..TRIES).find_map(|_| self.draw(rng).filter(is_fit)))
    }

    fn patience(&self) -> u64 {
        20_000
    }
}

impl Shapes {
    /// There are as many equations as shapes. Those of an easy puzzle each bring in one more
    /// shape, and only add and take away.
    fn draw(&self, rng: &mut Rng) -> Option<Cryptarithm> {
        let Order { rules, settings, .. } = &self.order;
        let (base, grade) = (rules.letters.base, rng.within(&settings.grades()));
        let grade = if settings.difficulty.is_some() { grade.min(USUAL.len()) } else { 1 };
        let count = match settings.letters {
            Some(_) => rng.within(&self.counts),
            None => rng.within(&USUAL[grade - 1]).min(*self.counts.end()),
        };
        let mut digits = self.digits.clone();
        rng.shuffle(&mut digits);
        let (mut cipher, mut sides) = (Cipher::default(), Vec::new());
        for (index, &own) in digits[..count].iter().enumerate() {
            let known = &digits[..if grade == 1 { index + 1 } else { count }];
            if index > 0 {
                cipher.push_sign(Sign::And);
            }
            let (terms, value) = (0..TRIES).find_map(|_| {
                side(own, known, grade, rng).filter(|(terms, _)| !sides.contains(&gist(terms)))
            })?;
            sides.push(gist(&terms));
            for (sign, digit) in terms {
                sign.into_iter().for_each(|sign| cipher.push_sign(sign));
                cipher.push_number(&[digit], Digits::only(digit));
            }
            cipher.push_sign(Sign::Equal);
            let written = digits_of(value, base);
            written.iter().all(|&digit| digit < 10).then_some(())?;
            cipher.push_number(&written, Digits::NONE);
        }
        if settings.unsolvable {
            cipher.spoil(base, rng)?;
        }
        let line = cipher.line(random_shapes(count, rng)?);
        let formula = line::formula(&line).ok()?;
        Cryptarithm::new(line, formula, rules).ok()
    }
}

type Terms = Vec<(Option<Sign>, u8)>;

/// The same for two sides that differ only in order: how often each digit is added, and the factors.
fn gist(terms: &Terms) -> (BTreeMap<u8, i8>, Digits) {
    let factors = if terms[1].0 == Some(Sign::Times) { 2 } else { 0 };
    let mut added = BTreeMap::new();
    for &(sign, digit) in &terms[factors..] {
        *added.entry(digit).or_default() += if sign == Some(Sign::Minus) { -1 } else { 1 };
    }
    (added, terms[..factors].iter().fold(Digits::NONE, |all, term| all | Digits::only(term.1)))
}

/// Two or three shapes with signs between them, and their value. No step of it falls below 1.
fn side(own: u8, known: &[u8], grade: usize, rng: &mut Rng) -> Option<(Terms, u64)> {
    let mut digits = vec![own];
    digits.extend((0..rng.within(&(1..=2))).map(|_| *rng.pick(known)));
    rng.shuffle(&mut digits);
    let (mut terms, mut value) = (vec![(None, digits[0])], u64::from(digits[0]));
    for (at, &digit) in digits.iter().enumerate().skip(1) {
        // A product stands first, so that the side reads from left to right.
        let signs = [Sign::Plus, Sign::Plus, Sign::Minus, Sign::Times];
        let sign = *rng.pick(&signs[..if grade > 1 && at == 1 { 4 } else { 3 }]);
        value = match sign {
            Sign::Plus => value + u64::from(digit),
            Sign::Times => value * u64::from(digit),
            _ if digits[..at].contains(&digit) || digits[at + 1..].contains(&digit) => return None,
            _ => value.checked_sub(digit.into()).filter(|&left| left > 0)?,
        };
        terms.push((Some(sign), digit));
    }
    Some((terms, value))
}
