//! How large each unknown can be if it stands for any whole number, and not for one digit.
//!
//! Each condition becomes rows: polynomials that no solution makes positive. No unknown is negative,
//! so a row's negative terms bound its positive ones. Elimination gives further rows. A condition
//! that is no polynomial, or that overflows, is left out, which can only raise a ceiling.

use num_integer::Integer;
use truesum_model::{
    Cell, Condition, Constraints, Evaluator, Expr, Function, Sign, written_number,
};

const MOST_UNKNOWNS: usize = 16;
const MOST_TERMS: usize = 64;
const MOST_EQUATIONS: usize = 32;

/// The exponent of each unknown.
type Monomial = [u8; MOST_UNKNOWNS];
const CONSTANT: Monomial = [0; MOST_UNKNOWNS];

/// A bound on each unknown that holds in every solution in whole numbers from 0, if one is found.
/// Every word must be written in digits, or be one unknown.
pub fn ceilings(puzzle: &Constraints) -> Option<Vec<i128>> {
    let count = Some(puzzle.unknowns.domains.len()).filter(|&count| count <= MOST_UNKNOWNS)?;
    let (mut equations, mut rows) = (Vec::new(), Vec::new());
    for condition in &puzzle.conditions {
        let list = if condition.relation == Sign::Equal { &mut equations } else { &mut rows };
        list.extend(row(puzzle, condition));
    }
    equations.truncate(MOST_EQUATIONS);
    equations.extend(eliminated(equations.clone()));
    let is_positive: Vec<bool> =
        (0..count).map(|unknown| equations.iter().any(|own| own.forbids_zero(unknown))).collect();
    rows.extend(equations.iter().filter_map(|equation| equation.scaled(-1)));
    rows.extend(equations);

    let mut found = vec![None; count];
    for row in (0..=count).flat_map(|_| &rows) {
        let Some(room) = row.room(&found) else { continue };
        for (monomial, factor) in row.0.iter().filter(|(_, factor)| *factor > 0) {
            let unknowns = || (0..count).filter(|&unknown| monomial[unknown] > 0);
            // A factor that may be 0 leaves the others free.
            let is_held = |&own: &usize| unknowns().all(|other| other == own || is_positive[other]);
            for unknown in unknowns().filter(is_held) {
                found[unknown] = Some(found[unknown].unwrap_or(i128::MAX).min(room / factor));
            }
        }
    }
    found.into_iter().collect()
}

/// A polynomial that is 0 if the condition is an equation, and otherwise at most 0.
fn row(
    puzzle: &Constraints,
    Condition { left, relation, right }: &Condition,
) -> Option<Polynomial> {
    let (low, high) = match relation {
        Sign::Equal | Sign::Less | Sign::LessOrEqual => (left, right),
        Sign::Greater | Sign::GreaterOrEqual => (right, left),
        _ => return None,
    };
    let mut fractions = Fractions(puzzle);
    let (low, high) = (fractions.evaluate(low).ok()?, fractions.evaluate(high).ok()?);
    let (over, under) = fractions.apply(low, Sign::Minus, high).ok()?;
    (*relation == Sign::Equal || under.0.iter().all(|(_, factor)| *factor > 0)).then_some(over)
}

/// Gauss-Jordan elimination, with a column for each monomial.
fn eliminated(mut equations: Vec<Polynomial>) -> Vec<Polynomial> {
    for index in 0..equations.len() {
        let pivot = equations[index].clone();
        let Some(&(column, factor)) = pivot.0.iter().find(|(own, _)| *own != CONSTANT) else {
            continue;
        };
        for (_, other) in equations.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let Some(&(_, own)) = other.0.iter().find(|(own, _)| *own == column) else { continue };
            let common = own.gcd(&factor);
            let reduced = || other.scaled(factor / common)?.plus(&pivot.scaled(-(own / common))?);
            *other = reduced().unwrap_or_default();
        }
    }
    equations
}

/// Its monomials differ, and no factor is 0 or `i128::MIN`.
#[derive(Clone, Default)]
struct Polynomial(Vec<(Monomial, i128)>);

impl Polynomial {
    fn constant(value: i128) -> Self {
        Self(Vec::from_iter((value != 0).then_some((CONSTANT, value))))
    }

    fn add(&mut self, monomial: Monomial, mut factor: i128) -> Option<()> {
        if let Some(at) = self.0.iter().position(|(own, _)| *own == monomial) {
            factor = factor.checked_add(self.0.swap_remove(at).1)?;
        }
        self.0.extend((factor != 0).then_some((monomial, factor)));
        (self.0.len() <= MOST_TERMS && factor != i128::MIN).then_some(())
    }

    fn plus(mut self, other: &Self) -> Option<Self> {
        other.0.iter().try_for_each(|&(monomial, factor)| self.add(monomial, factor))?;
        Some(self)
    }

    fn times(&self, other: &Self) -> Option<Self> {
        let mut product = Self::default();
        for (first, factor) in &self.0 {
            for &(mut monomial, own) in &other.0 {
                for (exponent, more) in monomial.iter_mut().zip(first) {
                    *exponent = exponent.checked_add(*more)?;
                }
                product.add(monomial, own.checked_mul(*factor)?)?;
            }
        }
        Some(product)
    }

    fn scaled(&self, factor: i128) -> Option<Self> {
        self.times(&Self::constant(factor))
    }

    /// Whether only a constant is left of it when this unknown is 0.
    fn forbids_zero(&self, unknown: usize) -> bool {
        self.0.iter().map(|(own, _)| own).filter(|own| own[unknown] == 0).eq([&CONSTANT])
    }

    /// The most that its negative terms can take away.
    fn room(&self, ceilings: &[Option<i128>]) -> Option<i128> {
        self.0.iter().filter(|(_, factor)| *factor < 0).try_fold(
            0_i128,
            |room, (monomial, factor)| {
                let mut powers =
                    ceilings.iter().zip(monomial).filter(|(_, exponent)| **exponent > 0);
                room.checked_add(powers.try_fold(-factor, |size, (ceiling, &exponent)| {
                    size.checked_mul((*ceiling)?.checked_pow(exponent.into())?)
                })?)
            },
        )
    }
}

/// Works an expression out as one polynomial over another.
struct Fractions<'a>(&'a Constraints);

impl Evaluator for Fractions<'_> {
    type Value = (Polynomial, Polynomial);
    type Failure = ();

    fn zero(&mut self) -> Self::Value {
        (Polynomial::default(), Polynomial::constant(1))
    }

    fn word(&mut self, word: usize) -> Result<Self::Value, ()> {
        let base = i128::from(self.0.unknowns.base);
        let over = match &self.0.words[word][..] {
            &[Cell::Unknown(unknown)] => {
                Polynomial(vec![(std::array::from_fn(|own| u8::from(own == unknown)), 1)])
            }
            cells => {
                let next = |value: i128, cell: &Cell| match *cell {
                    Cell::Given(digit) => value.checked_mul(base)?.checked_add(digit.into()),
                    Cell::Unknown(_) => None,
                };
                Polynomial::constant(cells.iter().try_fold(0, next).ok_or(())?)
            }
        };
        Ok((over, Polynomial::constant(1)))
    }

    fn apply(
        &mut self,
        (a, b): Self::Value,
        sign: Sign,
        (c, d): Self::Value,
    ) -> Result<Self::Value, ()> {
        let value = || match sign {
            Sign::Plus => a.times(&d)?.plus(&c.times(&b)?).zip(b.times(&d)),
            Sign::Minus => a.times(&d)?.plus(&c.times(&b)?.scaled(-1)?).zip(b.times(&d)),
            Sign::Times => a.times(&c).zip(b.times(&d)),
            Sign::Divide => a.times(&d).zip(b.times(&c)),
            _ => None,
        };
        value().ok_or(())
    }

    fn power(&mut self, base: Self::Value, exponent: &Expr) -> Result<Self::Value, ()> {
        let Expr::Word(word) = exponent else { return Err(()) };
        let times = written_number(&self.0.words[*word], self.0.unknowns.base);
        let one = (Polynomial::constant(1), Polynomial::constant(1));
        (0..times.filter(|&times| times < i128::BITS).ok_or(())?)
            .try_fold(one, |power, _| self.apply(power, Sign::Times, base.clone()))
    }

    fn function(&mut self, _: Function, _: Self::Value) -> Result<Self::Value, ()> {
        Err(())
    }
}
