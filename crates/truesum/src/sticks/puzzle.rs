//! A puzzle under its rules: what each cell may turn into, and at what cost.

use super::arithmetic::{self, sign_may_follow};
use super::effort::{Choice, Effort, Reach};
use super::rules::SIGNS;
use super::{Font, Signs};
use crate::text::{Line, Sign, Symbol};
use crate::{Error, Rules};

const DIGITS: [u8; 10] = *b"0123456789";
/// Few enough that counts of sticks and sums of columns fit in 32 bits.
const MOST_CELLS: usize = 100_000_000;

pub(super) struct Puzzle {
    /// A well-formed equation, but for leading zeros.
    pub text: Vec<u8>,
    pub font: Font,
    /// The cell of the `=`.
    pub equals: usize,
    leading_zeros: bool,
    /// By symbol, in byte order. A symbol is among its own choices.
    choices: Vec<(Vec<Choice>, Reach)>,
}

impl Puzzle {
    pub fn new(line: &Line, rules: &Rules) -> Result<Self, Error> {
        let (text, equals) = read(line)?;
        let font = rules.sticks.font.clone();
        let usual_signs: &[u8] = if arithmetic::is_sum(&text) { b"+-=" } else { &SIGNS };
        let signs = rules.sticks.signs.unwrap_or(Signs::of(usual_signs));
        let mut choices = vec![Default::default(); usize::from(b'=') + 1];
        for from in DIGITS.into_iter().chain(SIGNS).filter(|symbol| text.contains(symbol)) {
            let mut symbols = DIGITS.to_vec();
            if !from.is_ascii_digit() {
                symbols = signs.iter().filter(|&sign| sign != from).chain([from]).collect();
                symbols.sort_unstable();
            }
            let price = |symbol| {
                let (before, after) = font.closest(from, symbol);
                let (taken, put) = (before.without(after).count(), after.without(before).count());
                Choice { symbol, effort: Effort { taken: taken as i32, put: put as i32 } }
            };
            let priced: Vec<_> = symbols.into_iter().map(price).collect();
            let reach = Reach::of(&priced);
            choices[usize::from(from)] = (priced, reach);
        }
        Ok(Self { text, font, equals, leading_zeros: rules.leading_zeros, choices })
    }

    /// What a cell may show in an answer, in byte order.
    pub fn choices(&self, cell: usize) -> &[Choice] {
        let symbol = self.text[cell];
        let all = &self.choices[usize::from(symbol)].0;
        if symbol.is_ascii_digit() {
            let skips_zero = !self.leading_zeros && arithmetic::leads_number(&self.text, cell);
            &all[usize::from(skips_zero)..]
        } else if self.is_between_digits(cell) {
            all
        } else {
            // A leading minus, and the `=` before one, are the only signs that fit their cells.
            all.chunks(1).find(|only| only[0].symbol == symbol).unwrap_or_default()
        }
    }

    pub fn choice(&self, cell: usize, symbol: u8) -> Option<Choice> {
        self.choices(cell).iter().copied().find(|choice| choice.symbol == symbol)
    }

    fn is_between_digits(&self, sign: usize) -> bool {
        sign > 0 && self.text[sign - 1].is_ascii_digit() && self.text[sign + 1].is_ascii_digit()
    }

    pub fn reach(&self, cell: usize) -> Reach {
        self.choices[usize::from(self.text[cell])].1
    }

    pub fn joint_reach(&self, cells: impl Iterator<Item = usize>) -> Reach {
        cells.fold(Reach::default(), |sum, cell| sum + self.reach(cell))
    }

    pub fn digit_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.text.len()).filter(|&cell| self.text[cell].is_ascii_digit())
    }

    /// The signs that may turn into another.
    pub fn loose_signs(&self) -> impl Iterator<Item = usize> {
        (0..self.text.len())
            .filter(|&cell| !self.text[cell].is_ascii_digit() && self.choices(cell).len() > 1)
    }

    /// The leading zeros of an equation that the rules forbid.
    pub fn forbidden_zeros(&self, text: &[u8]) -> impl Iterator<Item = usize> {
        arithmetic::leading_zeros(if self.leading_zeros { &[] } else { text })
    }

    /// Whether neither the puzzle nor any answer can have `*` or `/`.
    pub fn stays_a_sum(&self) -> bool {
        let mut choices = SIGNS.iter().flat_map(|&sign| &self.choices[usize::from(sign)].0);
        choices.all(|choice| arithmetic::is_sum(&[choice.symbol]))
    }

    /// Whether an equation is true and in a form that the rules allow.
    pub fn accepts(&self, text: &[u8]) -> bool {
        arithmetic::is_well_formed(text)
            && self.forbidden_zeros(text).next().is_none()
            && arithmetic::is_true(text)
    }
}

/// The text of an equation and the cell of its `=`.
fn read(line: &Line) -> Result<(Vec<u8>, usize), Error> {
    if line.tokens.len() > MOST_CELLS {
        return Err(Error::new(format!("an equation may have {MOST_CELLS} symbols at most")));
    }
    let mut text = Vec::with_capacity(line.tokens.len());
    let mut equals = None;
    for token in &line.tokens {
        let fault = |cause: String| Err(Error::at(token.span.clone(), cause));
        let symbol = match token.symbol {
            Symbol::Digit(digit) => b'0' + digit,
            Symbol::Sign(
                sign @ (Sign::Plus | Sign::Minus | Sign::Times | Sign::Divide | Sign::Equal),
            ) => sign.text().as_bytes()[0],
            Symbol::Sign(sign) => {
                let sign = sign.text();
                return fault(format!("'{sign}' cannot be laid in sticks: use + - * / and ="));
            }
            Symbol::Letter(_) | Symbol::Blank => {
                return fault(
                    "a stick equation has only digits and signs, no letters or blanks".into(),
                );
            }
        };
        if symbol == b'=' && equals.replace(text.len()).is_some() {
            return fault("a second '=': an equation has exactly one".into());
        }
        if !symbol.is_ascii_digit() && !sign_may_follow(text.last().copied(), symbol) {
            return fault(format!("a number is missing before '{}'", char::from(symbol)));
        }
        text.push(symbol);
    }
    match (text.last(), equals) {
        (Some(&last), _) if !last.is_ascii_digit() => {
            Err(Error::at(line.end(), format!("a number is missing after '{}'", char::from(last))))
        }
        (_, None) => Err(Error::at(line.end(), "the equation has no '='")),
        (_, Some(equals)) => Ok((text, equals)),
    }
}
