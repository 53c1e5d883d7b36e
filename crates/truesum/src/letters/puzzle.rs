//! A cryptarithm under its rules: unknowns, the digits that each may take, words and conditions.

use super::digits::{Digits, digit_value};
use super::given;
use crate::text::{self, Condition, Formula, Line, Symbol, Token};
use crate::{Error, LetterRules, Rules};

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Given(u8),
    /// An index into [`Unknowns::domains`].
    Unknown(usize),
}

impl Cell {
    pub fn digit(self, assignment: &[u8]) -> u8 {
        match self {
            Self::Given(digit) => digit,
            Self::Unknown(unknown) => assignment[unknown],
        }
    }
}

/// The letters, which all differ, and then the blanks.
#[derive(Clone, Debug)]
pub(crate) struct Unknowns {
    pub base: u8,
    pub letters: usize,
    pub domains: Vec<Digits>,
    /// No blank takes a letter's digit.
    pub blanks_avoid_letters: bool,
}

impl Unknowns {
    pub fn blanks(&self) -> usize {
        self.domains.len() - self.letters
    }

    /// Whether these digits keep every rule but the arithmetic.
    pub fn allow(&self, assignment: &[u8]) -> bool {
        let (letters, blanks) = assignment.split_at(self.letters);
        let taken: Digits = letters.iter().copied().collect();
        taken.len() as usize == self.letters
            && self.domains.iter().zip(assignment).all(|(domain, &digit)| domain.contains(digit))
            && !(self.blanks_avoid_letters && blanks.iter().any(|&digit| taken.contains(digit)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub unknowns: Unknowns,
    /// The cells of each word, from the left.
    pub words: Vec<Vec<Cell>>,
    pub conditions: Vec<Condition>,
}

impl Puzzle {
    pub fn read(line: &Line, rules: &Rules) -> Result<Self, Error> {
        Self::new(line, text::parse(line)?, rules)
    }

    /// Blanks are numbered in the order of the formula's words.
    pub fn new(line: &Line, formula: Formula, rules: &Rules) -> Result<Self, Error> {
        let open = open_digits(line, &rules.letters)?;
        let mut unknowns = Unknowns {
            base: rules.letters.base,
            letters: line.letters.len(),
            domains: vec![open; line.letters.len()],
            blanks_avoid_letters: rules.letters.exclude_letters,
        };
        let mut words = Vec::with_capacity(formula.words.len());
        for range in formula.words {
            let tokens = &line.tokens[range];
            let word: Vec<Cell> =
                tokens.iter().map(|token| cell(token, open, &mut unknowns.domains)).collect();
            let is_long = word.len() > 1;
            let nonzero = if is_long { !rules.leading_zeros } else { rules.letters.no_zero_words };
            match word[0] {
                Cell::Unknown(first) if nonzero => unknowns.domains[first] &= Digits(!1),
                Cell::Given(0) if nonzero && is_long => {
                    let cause = "this word starts with 0, which needs --leading-zeros";
                    return Err(Error::at(tokens[0].span.clone(), cause));
                }
                _ => {}
            }
            words.push(word);
        }
        given::fix(line, &rules.letters, open, &mut unknowns.domains)?;
        Ok(Self { unknowns, words, conditions: formula.conditions })
    }
}

fn cell(token: &Token, open: Digits, domains: &mut Vec<Digits>) -> Cell {
    match token.symbol {
        Symbol::Digit(digit) => Cell::Given(digit),
        Symbol::Letter(letter) => Cell::Unknown(letter as usize),
        Symbol::Blank | Symbol::Sign(_) => {
            domains.push(open);
            Cell::Unknown(domains.len() - 1)
        }
    }
}

/// The digits that letters and blanks may take, once the symbols are known to fit the base.
fn open_digits(line: &Line, rules: &LetterRules) -> Result<Digits, Error> {
    let base = rules.base;
    let mut open = listed_digits(rules)?;
    for token in &line.tokens {
        let cause = match token.symbol {
            Symbol::Digit(digit) if digit >= base => format!("{digit} is no digit in base {base}"),
            Symbol::Letter(letter) if letter >= u32::from(base) => format!(
                "too many letters: the puzzle has {} different ones, but base {base} has only \
                 {base} digits ({} is the first without one)",
                line.letters.len(),
                line.letters[letter as usize],
            ),
            Symbol::Digit(digit) if rules.exclude_given => {
                open = open - Digits::only(digit);
                continue;
            }
            _ => continue,
        };
        return Err(Error::at(token.span.clone(), cause));
    }
    Ok(open)
}

pub(crate) fn listed_digits(rules: &LetterRules) -> Result<Digits, Error> {
    let base = rules.base;
    if !(2..=64).contains(&base) {
        return Err(Error::new(format!("the base must be from 2 to 64, not {base}")));
    }
    let Some(list) = &rules.digits else { return Ok(Digits::below(base)) };
    let symbols = list.chars().filter(|&symbol| symbol != ',' && !symbol.is_whitespace());
    let digits = symbols
        .map(|symbol| {
            digit_value(symbol, base).ok_or_else(|| {
                Error::new(format!("--digits has {symbol:?}, which is no digit in base {base}"))
            })
        })
        .collect::<Result<Digits, Error>>()?;
    if digits.is_empty() {
        return Err(Error::new("--digits names no digit"));
    }
    Ok(digits)
}
