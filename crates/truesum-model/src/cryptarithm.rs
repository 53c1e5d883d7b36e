//! A puzzle of letters and blanks, on one line or in a grid.

use std::fmt;
use std::ops::Range;

use crate::constraints::{Constraints, written_number};
use crate::digits::digit_symbol;
use crate::error::Error;
use crate::expr::{Expr, Formula};
use crate::grid::Grid;
use crate::question::Question;
use crate::role::Subject;
use crate::rules::{Extreme, Rules};
use crate::symbol::{Line, Sign, Symbol, Token};

/// It displays in its clean form, without its question.
#[derive(Clone, Debug)]
pub struct Cryptarithm {
    /// Of a grid, the rows: `;` follows each, and each word that stands alone.
    pub line: Line,
    words: Vec<Range<usize>>,
    pub grid: Option<Grid>,
    pub constraints: Constraints,
    pub question: Option<Question>,
    /// The word, such as `求`, with which the puzzle's own text asks its question.
    pub cue: Option<&'static str>,
    /// The rules make `*` a blank, so the clean form needs another sign.
    is_star_taken: bool,
}

impl Cryptarithm {
    /// Fails if the rules cannot apply to the line.
    pub fn new(line: Line, formula: Formula, rules: &Rules) -> Result<Self, Error> {
        let Formula { words, conditions, result } = formula;
        let mut constraints = Constraints::new(&line, &words, |_| false, conditions, rules)?;
        let Constraints { words: cells, conditions, .. } = &mut constraints;
        let written = |word: usize| written_number(&cells[word], rules.letters.base);
        for condition in conditions {
            condition.left.read_roots(&written);
            condition.right.read_roots(&written);
        }
        let result = result.filter(|_| rules.sticks.extreme.is_some());
        let question = result.map(|mut expr| {
            expr.read_roots(&written);
            let text = side_text(&line, &words, &expr);
            Question {
                subject: Subject::Result,
                text,
                words: cells.clone(),
                expr,
                decimals: 0,
                extreme: rules.sticks.extreme,
            }
        });
        let is_star_taken = rules.letters.names_blank('*');
        Ok(Self { line, words, grid: None, constraints, question, cue: None, is_star_taken })
    }

    pub fn words(&self) -> impl Iterator<Item = &[Token]> {
        self.words.iter().map(|word| &self.line.tokens[word.clone()])
    }

    /// Asks for a run of the line's tokens. `formula` is that run, read as a bare expression.
    pub fn question_of(
        &self,
        run: Range<usize>,
        formula: Formula,
        subject: Subject,
        extreme: Option<Extreme>,
    ) -> Question {
        let first = self.words.partition_point(|word| word.start < run.start);
        let words = self.constraints.words[first..][..formula.words.len()].to_vec();
        let mut expr = formula.result.expect("a formula has a side");
        expr.read_roots(&|word| written_number(&words[word], self.constraints.unknowns.base));
        let text =
            self.line.tokens[run].iter().map(|token| self.line.spell(token.symbol)).collect();
        Question { subject, text, words, expr, decimals: 0, extreme }
    }

    /// Text that reads back as the same puzzle: as it displays, and then any question of its own.
    pub fn text(&self) -> String {
        match (self.cue, &self.question) {
            (Some(cue), Some(question)) => format!("{self};{cue}{}", question.text),
            _ => self.to_string(),
        }
    }

    /// As it displays, with any text for each word.
    pub fn text_of(&self, words: &[String]) -> String {
        let sign =
            |sign: Sign| if sign == Sign::Times && self.is_star_taken { "×" } else { sign.text() };
        match &self.grid {
            Some(grid) => grid.lines(words, sign).join("\n"),
            None => self.spelt(words, sign),
        }
    }

    /// Whether its conditions are other than its text shows, one after the other.
    pub fn has_implied_conditions(&self) -> bool {
        self.grid.is_some() || self.has_remainder()
    }

    pub fn has_remainder(&self) -> bool {
        self.line.tokens.iter().any(|token| token.symbol == Symbol::Sign(Sign::Leaves))
    }

    /// The line with a digit for each letter, and then for each blank.
    pub fn filled(&self, assignment: &[u8]) -> String {
        let mut blanks = assignment[self.line.letters.len()..].iter();
        self.line.write(|symbol, equation| match symbol {
            Symbol::Digit(digit) => equation.push(digit_symbol(digit)),
            Symbol::Letter(letter) => equation.push(digit_symbol(assignment[letter as usize])),
            Symbol::Sign(sign) => equation.push_str(sign.text()),
            _ => equation.extend(blanks.next().copied().map(digit_symbol)),
        })
    }

    /// The digits of each word.
    pub fn numbers(&self, assignment: &[u8]) -> Vec<String> {
        let words = self.constraints.words[..self.words.len()].iter();
        words
            .map(|word| word.iter().map(|cell| digit_symbol(cell.digit(assignment))).collect())
            .collect()
    }

    /// All that the puzzle states, on one line and in digits.
    pub fn equation(&self, assignment: &[u8]) -> String {
        match self.grid {
            Some(_) => self.equation_of(&self.numbers(assignment)),
            None => self.filled(assignment),
        }
    }

    /// As [`Self::equation`], with any text for each word.
    pub fn equation_of(&self, words: &[String]) -> String {
        let Some(grid) = &self.grid else { return self.line_of(words) };
        let piece =
            |&(sign, word): &(Option<Sign>, usize)| [sign.map_or("", Sign::text), &words[word]];
        let equations = grid.equations().map(|equation| equation.iter().flat_map(piece).collect());
        equations.collect::<Vec<String>>().join(";")
    }

    /// The line with any text for each word.
    pub fn line_of(&self, words: &[String]) -> String {
        self.spelt(words, Sign::text)
    }

    fn spelt(&self, words: &[String], spell: impl Fn(Sign) -> &'static str) -> String {
        let (mut words, mut starts_word) = (words.iter(), true);
        self.line.write(|symbol, text| {
            match symbol.sign() {
                Some(sign) => text.push_str(spell(sign)),
                None if starts_word => text.extend(words.next().map(String::as_str)),
                None => {}
            }
            starts_word = symbol.sign().is_some();
        })
    }

    /// The lines of a grid, in digits.
    pub fn rows(&self, assignment: &[u8]) -> Option<Vec<String>> {
        self.grid.as_ref().map(|grid| grid.lines(&self.numbers(assignment), Sign::text))
    }
}

/// The side of a comparison, or the inside of a property, that an expression was read from.
fn side_text(line: &Line, words: &[Range<usize>], mut side: &Expr) -> String {
    while let Some(first) = side.parts().first() {
        side = first;
    }
    let inside = if let Expr::Word(word) = side { words[*word].start } else { 0 };
    let ends_side = |token: &Token| {
        token.symbol.sign().is_some_and(|sign| {
            sign.is_relation() || matches!(sign, Sign::And | Sign::Leaves | Sign::DivisibleBy)
        })
    };
    let (before, after) = line.tokens.split_at(inside);
    let start = before.iter().rposition(ends_side).map_or(0, |sign| sign + 1);
    let end = inside + after.iter().position(ends_side).unwrap_or(after.len());
    let tokens = match &line.tokens[start..end] {
        [Token { symbol: Symbol::Sign(Sign::Is(_)), .. }, _, inner @ .., _] => inner,
        all => all,
    };
    tokens.iter().map(|token| line.spell(token.symbol)).collect()
}

impl fmt::Display for Cryptarithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word =
            |word: &[Token]| word.iter().map(|token| self.line.spell(token.symbol)).collect();
        f.write_str(&self.text_of(&self.words().map(word).collect::<Vec<_>>()))
    }
}
