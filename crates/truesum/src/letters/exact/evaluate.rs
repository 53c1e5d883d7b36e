//! The walk over a condition, in any kind of number.

use std::cmp::Ordering;

use crate::letters::puzzle::Puzzle;
use crate::text::{Condition, Expr, Sign};

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// It divides by zero, or an exponent is not whole.
    Undefined,
    /// This kind of number cannot tell.
    TooLarge,
}

pub(super) type Attempt<T> = Result<T, Halt>;

pub(super) trait Arithmetic {
    type Value;

    fn number(digits: impl Iterator<Item = u8>, base: u8) -> Attempt<Self::Value>;
    fn negate(value: Self::Value) -> Attempt<Self::Value>;
    /// Applies `+`, `*`, `/`, `//` or `%`.
    fn combine(left: Self::Value, sign: Sign, right: Self::Value) -> Attempt<Self::Value>;
    fn power(&mut self, base: Self::Value, exponent: Self::Value) -> Attempt<Self::Value>;
    fn compare(left: &Self::Value, right: &Self::Value) -> Attempt<Ordering>;

    fn equal(left: &Self::Value, right: &Self::Value) -> Attempt<bool> {
        Self::compare(left, right).map(Ordering::is_eq)
    }
}

pub(super) fn holds<A: Arithmetic>(
    arithmetic: &mut A,
    condition: &Condition,
    puzzle: &Puzzle,
    assignment: &[u8],
) -> Attempt<bool> {
    let mut evaluator = Evaluator { arithmetic, puzzle, assignment };
    let (left, right) = match (evaluator.value(&condition.left), evaluator.value(&condition.right))
    {
        (_, Err(Halt::Undefined)) => return Err(Halt::Undefined),
        (left, right) => (left?, right?),
    };
    let order = || A::compare(&left, &right);
    Ok(match condition.relation {
        Sign::Less => order()?.is_lt(),
        Sign::LessOrEqual => order()?.is_le(),
        Sign::Greater => order()?.is_gt(),
        Sign::GreaterOrEqual => order()?.is_ge(),
        Sign::NotEqual => !A::equal(&left, &right)?,
        _ => A::equal(&left, &right)?,
    })
}

struct Evaluator<'a, A> {
    arithmetic: &'a mut A,
    puzzle: &'a Puzzle,
    assignment: &'a [u8],
}

impl<A: Arithmetic> Evaluator<'_, A> {
    fn value(&mut self, expr: &Expr) -> Attempt<A::Value> {
        match expr {
            Expr::Word(word) => {
                let digits = self.puzzle.words[*word].iter().map(|c| c.digit(self.assignment));
                A::number(digits, self.puzzle.unknowns.base)
            }
            Expr::Sum(terms) => {
                let zero = A::number([0].into_iter(), self.puzzle.unknowns.base)?;
                terms.iter().try_fold(zero, |sum, (subtracted, term)| {
                    let term = self.value(term)?;
                    A::combine(sum, Sign::Plus, if *subtracted { A::negate(term)? } else { term })
                })
            }
            Expr::Product(first, rest) => {
                rest.iter().try_fold(self.value(first)?, |product, (sign, factor)| {
                    A::combine(product, *sign, self.value(factor)?)
                })
            }
            Expr::Power(base, exponent) => {
                let (base, exponent) = (self.value(base)?, self.value(exponent)?);
                self.arithmetic.power(base, exponent)
            }
        }
    }
}
