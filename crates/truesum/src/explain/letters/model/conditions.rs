//! The strategies of a puzzle that is written as equations.

use std::rc::Rc;

use truesum_model::{Condition, Constraints, Expr, Function, Sign};

use super::builder::Builder;
use crate::explain::letters::deduction::{Deduction, Equation, Site};
use crate::explain::letters::state::{State, Var};
use crate::explain::letters::strategies::Rank;
use crate::explain::letters::strategies::like_terms::LikeTerms;
use crate::explain::letters::strategies::relation::Relation;
use crate::explain::letters::strategies::sum::Sum;
use crate::explain::letters::strategies::survey::MOST_LISTED;
use crate::explain::letters::strategies::times_table::{self, TimesTable};
use crate::explain::letters::strategies::trial::Trial;
use crate::explain::letters::strategies::weights::Weights;
use crate::explain::letters::word::Word;

const MOST_TERMS: usize = 64;

/// Returns the unknowns to find, which are all of them. What is set in columns is worked in columns.
pub(super) fn state(builder: &mut Builder, puzzle: &Constraints, has_columns: bool) -> Vec<Var> {
    let (mut restated, mut sums) = (Vec::new(), Vec::new());
    let are_equations = puzzle.conditions.iter().all(|own| own.relation == Sign::Equal);
    for (index, condition) in puzzle.conditions.iter().enumerate() {
        let site = match puzzle.conditions.len() {
            1 => Site::Whole,
            _ if are_equations => Site::Equation(index + 1),
            _ => Site::Condition(index + 1),
        };
        if let Some([added, answer]) = as_addition(condition, &builder.words) {
            let relation = relation(builder, condition, site);
            if !has_columns && Sum::suits(&relation, &builder.variables) {
                sums.push(builder.sum(relation));
                builder.nines(site, &added, &answer);
                continue;
            }
            builder.addition(site, &added, &answer);
            builder.place_value(&Rc::new(relation), false);
            if !is_plain(&condition.left) || !is_plain(&condition.right) {
                let text = format!("{} = {}", builder.sum_text(&added), builder.sum_text(&answer));
                restated.push(Equation { site, text });
            }
            continue;
        }
        let product = without_division(condition).or_else(|| without_root(condition));
        let [left, right] =
            product.as_ref().map_or([&condition.left, &condition.right], <[_; 2]>::each_ref);
        let relation = Relation::new(site, [left, right], condition.relation, &builder.words);
        if product.is_some() {
            restated.push(relation.equation(&State::new(&builder.variables)));
        }
        match as_multiple(&relation) {
            Some(words) => builder.multiple(site, words),
            None => builder.compare(relation),
        }
        let written = self::relation(builder, condition, site);
        if let Some(table) = TimesTable::of(written, &builder.variables) {
            builder.survey(&[(Rank::Direct, times_table::MOST_TRIES)], table);
        }
        try_out(builder, puzzle, index, site);
    }
    LikeTerms::all(&sums).into_iter().for_each(|own| builder.argue(own.rank(), own));
    let base = Some(builder.variables.base).filter(|&base| base != 10);
    if !restated.is_empty() || base.is_some() {
        builder.preface.push(Deduction::Restate { sums: restated, base });
    }
    (0..builder.variables.unknowns).collect()
}

/// Tells the reader the conditions, which later steps call by their numbers.
pub(super) fn list(builder: &mut Builder, puzzle: &Constraints) {
    let state = State::new(&builder.variables);
    let text = |condition| relation(builder, condition, Site::Whole).equation(&state).text;
    let texts = puzzle.conditions.iter().map(text).collect();
    builder.preface.push(Deduction::Conditions(texts));
}

pub(super) fn relation(builder: &Builder, condition: &Condition, site: Site) -> Relation {
    Relation::new(site, [&condition.left, &condition.right], condition.relation, &builder.words)
}

/// The last resort, which decides any condition once its digits are known.
pub(super) fn try_out(builder: &mut Builder, puzzle: &Constraints, index: usize, site: Site) {
    add_trial(builder, puzzle, &puzzle.conditions[index], site);
}

/// The strategies of the assumption that an optimum can be beaten.
pub(super) fn suppose(builder: &mut Builder, puzzle: &Constraints, better: &Condition) {
    let relation = builder.sizes(relation(builder, better, Site::Better));
    Weights::of(&relation, builder.variables.base)
        .into_iter()
        .for_each(|weights| builder.argue(Rank::Bounds, weights));
    add_trial(builder, puzzle, better, Site::Better);
}

fn add_trial(builder: &mut Builder, puzzle: &Constraints, condition: &Condition, site: Site) {
    let relation = relation(builder, condition, site);
    let (unknowns, words) = (puzzle.unknowns.clone(), puzzle.words.clone());
    builder.survey(
        &[(Rank::Trial, MOST_LISTED)],
        Trial {
            relation,
            puzzle: Constraints { unknowns, words, conditions: vec![condition.clone()] },
        },
    );
}

fn is_plain(side: &Expr) -> bool {
    match side {
        Expr::Sum(terms) => terms
            .iter()
            .all(|(is_subtracted, term)| !is_subtracted && matches!(term, Expr::Word(_))),
        _ => true,
    }
}

/// The words on each side once none is subtracted. The side with more comes first.
fn as_addition(condition: &Condition, words: &[Word]) -> Option<[Vec<Word>; 2]> {
    fn sort(expr: &Expr, side: bool, words: &[Word], sides: &mut [Vec<Word>; 2]) -> Option<()> {
        match expr {
            Expr::Word(word) => sides[usize::from(side)].push(words[*word].clone()),
            Expr::Sum(terms) => {
                for (is_subtracted, term) in terms {
                    sort(term, side != *is_subtracted, words, sides)?;
                }
            }
            _ => return None,
        }
        Some(())
    }
    let mut sides = [Vec::new(), Vec::new()];
    sort(&condition.left, false, words, &mut sides)?;
    sort(&condition.right, true, words, &mut sides)?;
    if sides[0].len() < sides[1].len() {
        sides.reverse();
    }
    (condition.relation == Sign::Equal && sides[0].len() + sides[1].len() <= MOST_TERMS)
        .then_some(sides)
}

/// `A / B = C` as `C × B = A`.
fn without_division(condition: &Condition) -> Option<[Expr; 2]> {
    let undo = |fraction: &Expr, value: &Expr| match (fraction, value) {
        (Expr::Product(top, rest), Expr::Word(_)) => match &rest[..] {
            [(Sign::Divide, bottom @ Expr::Word(_))] if matches!(**top, Expr::Word(_)) => Some([
                Expr::Product(Box::new(value.clone()), vec![(Sign::Times, bottom.clone())]),
                (**top).clone(),
            ]),
            _ => None,
        },
        _ => None,
    };
    let Condition { left, relation, right } = condition;
    undo(left, right).or_else(|| undo(right, left)).filter(|_| *relation == Sign::Equal)
}

/// `√A = B` as `B × B = A`.
fn without_root(Condition { left, relation, right }: &Condition) -> Option<[Expr; 2]> {
    let undo = |root: &Expr, value: &Expr| match (root, value) {
        (&Expr::Function(Function::Root(degree @ ..=3), ref inner), Expr::Word(_)) => {
            let factors = vec![(Sign::Times, value.clone()); degree as usize - 1];
            Some([Expr::Product(Box::new(value.clone()), factors), (**inner).clone()])
        }
        _ => None,
    };
    undo(left, right).or_else(|| undo(right, left)).filter(|_| *relation == Sign::Equal)
}

/// A number, one digit and their product, if that is all that a comparison says and they are too long
/// to handle whole.
fn as_multiple(relation: &Relation) -> Option<[Word; 3]> {
    let [first, second, row] = relation.product?.map(|word| &relation.words[word]);
    let orders = [[first, second, row], [second, first, row]].into_iter();
    let mut long = orders.filter(|words| words.iter().any(|word| word.limit.is_none()));
    long.find(|[_, digit, _]| digit.cells.len() == 1).map(|words| words.map(Word::clone))
}
