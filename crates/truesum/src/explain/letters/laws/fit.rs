//! The digits that can fill one column: the leading carry, plain arithmetic, a repeated letter,
//! a missing digit, and a few cases.

use std::rc::Rc;

use super::column::Column;
use super::survey::{FEW, Survey};
use super::{Findings, Law, Rank, Scene};
use crate::explain::letters::point::{Claim, Fact, Name, Reason};
use crate::explain::letters::state::{State, Var};
use crate::letters::digits::Digits;

pub(in crate::explain::letters) struct Fit {
    pub column: Rc<Column>,
    /// `Direct` takes a column with one open cell, `FewCases` and `ManyCases` one with more.
    pub rank: Rank,
}

impl Fit {
    /// What to try, and whether the cell below the line and the carry out follow from it.
    fn survey(&self, state: &State) -> Option<(Survey, [bool; 2])> {
        let column = &*self.column;
        let mut open = column.cells().filter(|&var| state.is_open(var));
        let first = open.next();
        if open.any(|var| Some(var) != first) == (self.rank == Rank::Direct) {
            return None;
        }
        let further = column.below.iter().skip(1);
        let tried =
            column.above.iter().chain(&column.factor).chain(further).chain([&column.carry_in]);
        let mut survey = Survey::of(state, tried.copied())?;
        let digit_follows = column.below.first().is_some_and(|&var| survey.derive(state, var));
        let carry_follows = survey.derive(state, column.carry_out);
        Some((survey, [digit_follows, carry_follows]))
    }

    fn check(
        &self,
        state: &State,
        [digit_follows, carry_follows]: [bool; 2],
    ) -> impl Fn(&mut [u8]) -> bool {
        let (column, base) = (&*self.column, state.base() as i32);
        let offset = state.variables.offsets[column.carry_in] as i32;
        move |bits| {
            let further: i32 = column.below.iter().skip(1).map(|&var| i32::from(bits[var])).sum();
            let total = column.total(|var| bits[var].into()) as i32 + offset - further;
            let (digit, carry) = (total.rem_euclid(base) as u8, total.div_euclid(base) - offset);
            let mut settle = |var: Var, bit: u8, follows: bool| {
                if follows {
                    bits[var] = bit;
                }
                bits[var] == bit
            };
            (0..64).contains(&carry)
                && column.below.first().map_or(digit == 0, |&var| settle(var, digit, digit_follows))
                && settle(column.carry_out, carry as u8, carry_follows)
        }
    }
}

impl Law for Fit {
    fn rank(&self) -> Rank {
        self.rank
    }

    fn vars(&self) -> Vec<Var> {
        self.column.vars()
    }

    fn breadth(&self) -> usize {
        if self.rank == Rank::ManyCases { 1 } else { 5 }
    }

    fn apply(&self, state: &State, findings: &mut Findings) {
        let Some((survey, follows)) = self.survey(state) else { return };
        let most = if self.rank == Rank::FewCases { FEW } else { usize::MAX };
        survey.narrow(state, most, self.check(state, follows), findings);
    }

    fn reason(&self, &Scene { state, targets, stated }: &Scene) -> Reason {
        let (column, view) = (self.column.as_read(state), self.column.view(state));
        let is_top = column.above.is_empty() && column.cancelled.is_empty();
        if is_top
            && !targets.is_empty()
            && column.below.len() == 1
            && state.most(column.carry_out) == 0
        {
            let cell = column.below[0];
            let leads = (!stated[cell].contains(0)
                && state.least(column.carry_in) == 0
                && state.is_open(cell))
            .then(|| Name::Letter(state.show(cell)));
            return Reason::LeadingCarry {
                site: column.place.site,
                most: state.most(column.carry_in),
                leads,
            };
        }
        let mut left = column.above.iter().chain(&column.factor).chain([&column.carry_in]);
        if column.cancelled.is_empty() && left.all(|&var| !state.is_open(var)) {
            let total = column.total(|var| state.least(var));
            let digit = total.rem_euclid(state.base());
            let barred = match column.below[..] {
                [cell]
                    if targets.is_empty()
                        && state.is_open(cell)
                        && !state.free(cell).contains(digit as u8) =>
                {
                    Some(Fact {
                        name: Name::Letter(state.show(cell)),
                        claim: Claim::IsNot(vec![digit]),
                    })
                }
                _ => None,
            };
            return Reason::Arithmetic { column: view, total, barred };
        }
        let show = |filled: &State| {
            let (terms, carry) =
                (column.left(|var| filled.show(var)), filled.least(column.carry_in));
            let total = column.total(|var| filled.least(var));
            match carry {
                _ if terms.is_empty() => total.to_string(),
                0 if !state.is_open(column.carry_in) => format!("{terms} = {total}"),
                _ => format!("{terms} + {carry} = {total}"),
            }
        };
        let cases = self
            .survey(state)
            .and_then(|(survey, follows)| survey.cases(state, self.check(state, follows), show));
        let (is_product, is_direct) = (column.factor.is_some(), self.rank == Rank::Direct);
        Reason::Fit { column: view, cases, is_product, is_direct }
    }

    fn adjust(&self, var: Var, _: Digits, fact: &mut Fact) {
        self.column.rename(var, fact);
    }
}
