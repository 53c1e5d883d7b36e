//! A cryptarithm in either of its forms, for all that treats the two alike.

use truesum_check::{Fault, Filled};
use truesum_model::layout::{Layout, Skeleton, print};
use truesum_model::{
    Constraints, Cryptarithm, Product, Question, Rules, Search, Token, digit_symbol,
};
use truesum_solve::letters::exact::Rational;

#[derive(Clone, Copy)]
pub(crate) enum Form<'a> {
    Line(&'a Cryptarithm),
    Layout(&'a Skeleton),
}

impl<'a> Form<'a> {
    pub fn constraints(self) -> &'a Constraints {
        match self {
            Self::Line(puzzle) => &puzzle.constraints,
            Self::Layout(puzzle) => &puzzle.constraints,
        }
    }

    pub fn question(self) -> Option<&'a Question> {
        match self {
            Self::Line(puzzle) => puzzle.question.as_ref(),
            Self::Layout(puzzle) => puzzle.question.as_ref(),
        }
    }

    pub fn product(self) -> Option<&'a Product> {
        if let Self::Layout(puzzle) = self { puzzle.product.as_ref() } else { None }
    }

    pub fn layout(self) -> Option<&'a Layout> {
        if let Self::Layout(puzzle) = self { Some(&puzzle.layout) } else { None }
    }

    pub fn letters(self) -> &'a [String] {
        match self {
            Self::Line(puzzle) => &puzzle.line.letters,
            Self::Layout(puzzle) => &puzzle.layout.letters,
        }
    }

    /// The cells of each word or row, as they are written.
    pub fn words(self) -> Vec<&'a [Token]> {
        match self {
            Self::Line(puzzle) => puzzle.words().collect(),
            Self::Layout(puzzle) => puzzle.layout.rows.iter().map(|row| &row.cells[..]).collect(),
        }
    }

    pub fn equation(self, solution: &[u8]) -> String {
        match self {
            Self::Line(puzzle) => puzzle.equation(solution),
            Self::Layout(Skeleton { layout, .. }) => {
                print::equation(layout, &layout.numbers(solution))
            }
        }
    }

    /// A value of its question, in the puzzle's base: whole, a fraction, or with a row's decimals.
    pub fn spell(self, value: &Rational) -> String {
        let base = self.constraints().unknowns.base.into();
        let [over, under] = [value.numer(), value.denom()]
            .map(|part| part.to_radix_be(base).1.into_iter().map(digit_symbol).collect::<String>());
        let minus = if *value < Rational::default() { "-" } else { "" };
        let over = print::pointed(&over, self.question().map_or(0, |question| question.decimals));
        if value.is_integer() { format!("{minus}{over}") } else { format!("{minus}{over}/{under}") }
    }

    pub fn check(self, answer: &str, rules: &Rules, search: &Search) -> Result<Filled, Fault> {
        match self {
            Self::Line(puzzle) => truesum_check::letters::check(puzzle, answer, rules, search),
            Self::Layout(puzzle) => {
                truesum_check::layout::check(&puzzle.layout, answer, rules, search)
            }
        }
    }

    pub fn confirm(self, solution: &[u8], rules: &Rules) -> Result<(), Fault> {
        match self {
            Self::Line(puzzle) => {
                truesum_check::letters::confirm(puzzle, &puzzle.filled(solution), rules)
            }
            Self::Layout(Skeleton { layout, .. }) => {
                truesum_check::layout::confirm(layout, &layout.numbers(solution), rules)
            }
        }
    }
}
