//! A puzzle under its rules: what each cell may turn into, and at what cost.

use super::arithmetic;
use super::effort::{Choice, Effort, Reach};
use super::rules::SIGNS;
use super::{Font, StickRules};
use crate::Rules;

const DIGITS: [u8; 10] = *b"0123456789";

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
    /// `None` if the rules go beyond sums in which each cell keeps one symbol of one shape.
    pub fn plain(text: &[u8], rules: &Rules) -> Option<Self> {
        let StickRules { font, new_digits, roman, leading_plus, upside_down, .. } = &rules.sticks;
        let signs = rules.sticks.signs_for(text);
        let is_sum =
            arithmetic::is_sum(text) && signs.iter().all(|sign| arithmetic::is_sum(&[sign]));
        if !is_sum || !font.is_plain() || *new_digits || *roman || *leading_plus || *upside_down {
            return None;
        }
        let (text, font) = (text.to_vec(), font.clone());
        let equals = text.iter().position(|&symbol| symbol == b'=')?;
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
            let reach = Reach::over(priced.iter().map(|choice| choice.effort));
            choices[usize::from(from)] = (priced, reach);
        }
        Some(Self { text, font, equals, leading_zeros: rules.leading_zeros, choices })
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

    /// Whether an equation is true and in a form that the rules allow.
    pub fn accepts(&self, text: &[u8]) -> bool {
        arithmetic::is_well_formed(text)
            && self.forbidden_zeros(text).next().is_none()
            && arithmetic::is_true(text)
    }
}
