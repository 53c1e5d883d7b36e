//! What is asked of a cryptarithm, besides its digits.

use std::ops::Range;

use crate::constraints::{Cell, written_number};
use crate::expr::{Expr, Formula};
use crate::role::Subject;
use crate::rules::Extreme;
use crate::symbol::{Line, Symbol};

#[derive(Clone, Debug)]
pub struct Question {
    pub subject: Subject,
    /// In its clean form.
    pub text: String,
    /// Its own words, made of the puzzle's unknowns.
    pub words: Vec<Vec<Cell>>,
    pub expr: Expr,
    /// The value is so many places too large, since it is that of a row without its point.
    pub decimals: usize,
    /// Without one, every value is wanted.
    pub extreme: Option<Extreme>,
}

impl Question {
    pub fn is_constant(&self) -> bool {
        let has_unknown = |expr: &Expr| matches!(*expr, Expr::Word(word) if self.words[word].iter().any(|cell| matches!(cell, Cell::Unknown(_))));
        !self.expr.has(&has_unknown)
    }

    /// A bare expression, whose letters are numbered as those of the puzzle and which has no blank.
    pub fn typed(line: &Line, formula: Formula, base: u8, extreme: Option<Extreme>) -> Self {
        let cell = |symbol| match symbol {
            Symbol::Digit(digit) => Cell::Given(digit),
            Symbol::Letter(letter) => Cell::Unknown(letter as usize),
            _ => unreachable!("a question has only letters and digits in its words"),
        };
        let word = |run: Range<usize>| line.tokens[run].iter().map(|at| cell(at.symbol)).collect();
        let words: Vec<Vec<Cell>> = formula.words.into_iter().map(word).collect();
        let mut expr = formula.result.expect("a formula has a side");
        expr.read_roots(&|word| written_number(&words[word], base));
        Self { subject: Subject::Typed, text: line.to_string(), words, expr, decimals: 0, extreme }
    }
}
