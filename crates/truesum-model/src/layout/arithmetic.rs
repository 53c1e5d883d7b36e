//! States all the arithmetic of a layout as a cryptarithm.

use super::{Layout, Operation, print};
use crate::constraints::{Cell, Constraints, Partial, Product, Working};
use crate::digits::Digits;
use crate::error::Error;
use crate::expr::{Condition, Expr};
use crate::question::Question;
use crate::role::{Role, Subject};
use crate::rules::{Extreme, Rules};
use crate::symbol::{Line, Sign};

/// A layout under its rules.
#[derive(Clone, Debug)]
pub struct Skeleton {
    pub layout: Layout,
    /// Its first words are the rows, as whole numbers that end in the last column. A last remainder
    /// that is written as 0 has no word, so the rule `exclude_given` does not see it.
    pub constraints: Constraints,
    /// The shape of long work.
    pub product: Option<Product>,
    pub question: Option<Question>,
}

impl Skeleton {
    /// Fails if the rules cannot apply to the layout.
    pub fn new(layout: Layout, rules: &Rules) -> Result<Self, Error> {
        let (constraints, product) = state(&layout, rules)?;
        let mut skeleton = Self { layout, constraints, product, question: None };
        let extreme = rules.sticks.extreme;
        skeleton.question =
            extreme.map(|_| skeleton.question_of(skeleton.layout.result(), extreme));
        Ok(skeleton)
    }

    /// Asks for the number in a row that is no part of the work, or in a remainder that is not 0.
    pub fn question_of(&self, row: usize, extreme: Option<Extreme>) -> Question {
        let (own, word) = (&self.layout.rows[row], &self.constraints.words[row]);
        Question {
            subject: match row == self.layout.result() {
                true => Subject::Result,
                false => Subject::Row(self.layout.name(row)),
            },
            text: print::row(&self.layout, row),
            words: vec![word[..word.len() - own.implied_zeros()].to_vec()],
            expr: Expr::Word(0),
            decimals: own.decimals,
            extreme,
        }
    }
}

fn state(layout: &Layout, rules: &Rules) -> Result<(Constraints, Option<Product>), Error> {
    let mut line = Line { tokens: Vec::new(), letters: layout.letters.clone() };
    let mut words = Vec::new();
    for row in &layout.rows {
        // Books write rows such as 000 and 05 in the work, whatever the rule on leading zeros.
        let zeros = match row.role {
            Role::Remainder if row.is_written_zero() => continue,
            role if role.is_work() => row.written_leading_zeros(),
            _ => 0,
        };
        let start = line.tokens.len() + zeros.min(row.cells.len() - 1);
        line.tokens.extend_from_slice(&row.cells);
        words.push(start..line.tokens.len());
    }
    let is_fraction = |row: usize| layout.rows[row].may_be_fraction();
    let mut puzzle = Constraints::new(&line, &words, is_fraction, Vec::new(), rules)?;
    for (word, row) in puzzle.words.iter_mut().zip(&layout.rows) {
        word.resize(word.len() + row.implied_zeros(), Cell::Given(0));
    }
    if layout.operation == Operation::Sum {
        let term = |row: usize| (layout.rows[row].role == Role::Subtrahend, Expr::Word(row));
        let terms = Expr::Sum((0..layout.total()).map(term).collect());
        require(&mut puzzle, terms, Sign::Equal, Expr::Word(layout.total()));
        return Ok((puzzle, None));
    }
    let product = product(layout, &puzzle);
    let is_root = layout.operation == Operation::SquareRoot;
    if is_root {
        state_root(&mut puzzle, &product)
    } else {
        state_product(&mut puzzle, &product)
    }
    state_subtractions(&mut puzzle, layout);
    narrow_multiplier(&mut puzzle, &product);
    Ok((puzzle, (!is_root).then_some(product)))
}

fn product(layout: &Layout, puzzle: &Constraints) -> Product {
    let rows = &layout.rows;
    let (multiplicand, multiplier) = layout.factors();
    let partial = |word: usize| {
        // The word for a row of zeros is a single 0.
        let padding = rows[word].padding.min(puzzle.words[word].len() - 1);
        Partial { word, place: layout.place(word), padding }
    };
    let working =
        |word: usize| Working { word, subtracted: layout.place(word - 1), end: rows[word].offset };
    Product {
        multiplicand,
        multiplier,
        result: layout.total(),
        is_division: layout.operation == Operation::Division,
        remainder: layout.remainder(),
        partials: layout.all(Role::Partial).map(partial).collect(),
        workings: layout.all(Role::Working).map(working).collect(),
    }
}

/// The first condition: the two factors and the remainder make the total.
fn state_total(puzzle: &mut Constraints, product: &Product) {
    let mut whole = Expr::Word(product.multiplicand).times(Expr::Word(product.multiplier));
    if let Some(remainder) = product.remainder {
        whole = whole.plus(Expr::Word(remainder));
    }
    require(puzzle, whole, Sign::Equal, Expr::Word(product.result));
}

/// A digit `d` after the digits `p` adds `(p0 + pd) * d` to the square, in any base.
fn state_root(puzzle: &mut Constraints, product: &Product) {
    state_total(puzzle, product);
    let root = Expr::Word(product.multiplier);
    let left = product.remainder.map_or_else(|| puzzle.add_word(vec![Cell::Given(0)]), Expr::Word);
    require(puzzle, left, Sign::LessOrEqual, root.clone().plus(root));
    let digits = puzzle.words[product.multiplier].clone();
    for partial in &product.partials {
        let at = digits.len() - 1 - partial.place;
        let mut trial = puzzle.add_word(digits[..=at].to_vec());
        if at > 0 {
            trial = puzzle.add_word(shifted(&digits[..at], 1)).plus(trial);
        }
        let digit = puzzle.add_word(vec![digits[at]]);
        require(puzzle, trial.times(digit), Sign::Equal, Expr::Word(partial.word));
    }
}

fn state_product(puzzle: &mut Constraints, product: &Product) {
    state_total(puzzle, product);
    let multiplicand = Expr::Word(product.multiplicand);
    if product.is_division {
        let left =
            product.remainder.map_or_else(|| puzzle.add_word(vec![Cell::Given(0)]), Expr::Word);
        require(puzzle, left, Sign::Less, multiplicand.clone());
    }
    for partial in &product.partials {
        let multiplier = &puzzle.words[product.multiplier];
        let digit = shifted(&[multiplier[multiplier.len() - 1 - partial.place]], partial.padding);
        let digit = puzzle.add_word(digit);
        require(puzzle, multiplicand.clone().times(digit), Sign::Equal, Expr::Word(partial.word));
    }
}

/// In a division or a root each difference is the row before it, with digits brought down, less a product.
fn state_subtractions(puzzle: &mut Constraints, layout: &Layout) {
    let dividend = puzzle.words[layout.total()].clone();
    let (mut above, mut brought_down) = (Vec::new(), 0);
    let remainder = layout.remainder().filter(|&row| layout.rows[row - 1].role == Role::Partial);
    for row in layout.all(Role::Working).chain(remainder) {
        let offset = layout.rows[row].offset;
        let end = dividend.len() - offset;
        let minuend = puzzle.add_word([&above[..], &dividend[brought_down..end]].concat());
        let taken = shifted(&puzzle.words[row - 1], layout.rows[row - 1].offset - offset);
        let difference = Expr::Sum(vec![(false, minuend), (true, puzzle.add_word(taken))]);
        require(puzzle, difference, Sign::Equal, Expr::Word(row));
        (above, brought_down) = (puzzle.words[row].clone(), end);
    }
}

/// Where the work is shown, a digit with no row is 0, and a digit whose row cannot be 0 is not.
fn narrow_multiplier(puzzle: &mut Constraints, product: &Product) {
    if product.partials.is_empty() {
        return;
    }
    let (zero, any) = (Digits::only(0), Digits::below(puzzle.unknowns.base));
    let domains = &mut puzzle.unknowns.domains;
    let multiplier = &puzzle.words[product.multiplier];
    let mut allowed = vec![zero; multiplier.len()];
    for partial in &product.partials {
        let may_be_zero = puzzle.words[partial.word].iter().all(|&cell| match cell {
            Cell::Given(digit) => digit == 0,
            Cell::Unknown(unknown) => domains[unknown].contains(0),
        });
        allowed[partial.place] = if may_be_zero { any } else { any - zero };
    }
    for (&cell, allowed) in multiplier.iter().rev().zip(allowed) {
        if let Cell::Unknown(unknown) = cell {
            domains[unknown] &= allowed;
        }
    }
}

fn shifted(cells: &[Cell], zeros: usize) -> Vec<Cell> {
    [cells, &vec![Cell::Given(0); zeros]].concat()
}

fn require(puzzle: &mut Constraints, left: Expr, relation: Sign, right: Expr) {
    puzzle.conditions.push(Condition { left, relation, right });
}
