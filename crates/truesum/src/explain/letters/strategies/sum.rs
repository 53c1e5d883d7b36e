//! An equation that only adds and subtracts, and whose unknowns are terms of one digit. It needs
//! no columns.

use std::rc::Rc;

use truesum_model::{Expr, Sign};

use super::add_term;
use super::relation::Relation;
use crate::explain::letters::state::{State, Var, Variables};
use crate::explain::letters::word::Word;

/// Its terms and its constant add up to 0.
pub(in crate::explain::letters) struct Sum {
    pub relation: Rc<Relation>,
    /// For each word, 1 or -1. They are 1 for what the first side with an unknown adds.
    pub signs: Vec<i64>,
    pub terms: Vec<(Var, i64)>,
    pub constant: i128,
}

impl Sum {
    pub fn suits(relation: &Relation, variables: &Variables) -> bool {
        let is_other = |expr: &Expr| !matches!(expr, Expr::Word(_) | Expr::Sum(_));
        let is_term = |word: &Word| word.cells.len() == 1 || word.is_written(variables);
        relation.sign == Sign::Equal
            && !relation.sides.iter().any(|side| side.has(&is_other))
            && relation.words.iter().all(|word| word.limit.is_some() && is_term(word))
    }

    pub fn new(relation: Rc<Relation>, variables: &Variables) -> Self {
        let is_unknown = |word: &Word| word.last() < variables.unknowns;
        let first = relation.words.iter().position(is_unknown);
        let side = first.map_or(0, |word| relation.uses[word].side);
        let signs = relation.uses.iter().map(|own| (own.side == side) == own.is_rising);
        let signs: Vec<i64> = signs.map(|is_added| if is_added { 1 } else { -1 }).collect();
        let (mut terms, mut constant, state) = (Vec::new(), 0, State::new(variables));
        for (word, &sign) in relation.words.iter().zip(&signs) {
            match is_unknown(word) {
                true => add_term(&mut terms, word.last(), sign),
                false => constant += i128::from(sign) * i128::from(word.value(&state)),
            }
        }
        terms.retain(|&(_, factor)| factor != 0);
        Self { relation, signs, terms, constant }
    }

    pub fn factor(&self, var: Var) -> i64 {
        self.terms.iter().find(|term| term.0 == var).map_or(0, |term| term.1)
    }

    /// Whether it adds up open cells, and gives their total.
    pub fn is_total(&self, state: &State) -> bool {
        let mut words = self.relation.words.iter().zip(&self.signs);
        self.relation.result.is_some()
            && self.signs.iter().filter(|&&sign| sign < 0).count() == 1
            && words.all(|(word, &sign)| word.is_open(state) == (sign > 0))
    }
}

/// What the known terms come to.
pub(super) fn known_part(terms: &[(Var, i64)], state: &State) -> i128 {
    let known = terms.iter().filter(|term| !state.is_open(term.0));
    known.map(|&(var, factor)| i128::from(factor * state.value(var))).sum()
}
