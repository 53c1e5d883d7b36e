//! One column of an addition or of a row of a multiplication, which several rules look at.

use super::add_term;
use crate::explain::letters::name::{Place, Spot};
use crate::explain::letters::reason::{ColumnView, Target};
use crate::explain::letters::state::{State, Var};

/// `sum(above) * factor + carry_in = sum(below) + base * carry_out`.
pub(in crate::explain::letters) struct ColumnEquation {
    pub place: Place,
    pub spots: Vec<Spot>,
    pub above: Vec<Var>,
    pub factor: Option<Var>,
    pub below: Vec<Var>,
    /// Letters that stood on both sides, and were taken from both.
    pub cancelled: Vec<Var>,
    pub carry_in: Var,
    pub carry_out: Var,
    /// For an addition, the equation as multiples of variables that add up to 0.
    pub terms: Vec<(Var, i64)>,
}

impl ColumnEquation {
    pub fn new(
        place: Place,
        spots: Vec<Spot>,
        (mut above, factor, mut below): (Vec<Var>, Option<Var>, Vec<Var>),
        [carry_in, carry_out]: [Var; 2],
        (base, letters): (i64, usize),
    ) -> Self {
        let (mut cancelled, mut terms) = (Vec::new(), Vec::new());
        if factor.is_none() {
            below.retain(|&var| {
                let twin = above.iter().position(|&other| other == var && var < letters);
                cancelled.extend(twin.map(|index| above.remove(index)));
                twin.is_none()
            });
            above.iter().chain([&carry_in]).for_each(|&var| add_term(&mut terms, var, 1));
            below.iter().for_each(|&var| add_term(&mut terms, var, -1));
            terms.push((carry_out, -base));
            terms.retain(|&(_, factor)| factor != 0);
        }
        Self { place, spots, above, factor, below, cancelled, carry_in, carry_out, terms }
    }

    pub fn cells(&self) -> impl Iterator<Item = Var> {
        self.above.iter().chain(&self.factor).chain(&self.below).copied()
    }

    pub fn vars(&self) -> Vec<Var> {
        self.cells().chain([self.carry_in, self.carry_out]).collect()
    }

    /// The left side, when each variable has the value that `value` gives it.
    #[inline]
    pub fn total(&self, value: impl Fn(Var) -> i64) -> i64 {
        let sum: i64 = self.above.iter().map(|&var| value(var)).sum();
        sum * self.factor.map_or(1, &value) + value(self.carry_in)
    }

    /// The left side as text, without the carry.
    pub fn left(&self, show: impl Fn(Var) -> String) -> String {
        let cells: Vec<String> =
            self.above.iter().chain(&self.factor).map(|&var| show(var)).collect();
        cells.join(if self.factor.is_some() { " × " } else { " + " })
    }

    /// The right side as text, for one carry out.
    pub fn right(&self, state: &State, carry: i64) -> String {
        let (open, known): (Vec<Var>, Vec<Var>) =
            self.below.iter().partition(|&&var| state.is_open(var));
        let constant =
            known.iter().map(|&var| state.value(var)).sum::<i64>() + carry * state.base();
        let constant = (constant != 0 || open.is_empty()).then(|| constant.to_string());
        constant
            .into_iter()
            .chain(open.iter().map(|&var| state.show(var)))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    /// Puts back the cancelled letters that are known, since a reader just adds those.
    pub fn as_read(&self, state: &State) -> Self {
        let (cancelled, known): (Vec<Var>, Vec<Var>) =
            self.cancelled.iter().partition(|&&var| state.is_open(var));
        let (above, below) =
            ([&self.above[..], &known].concat(), [&self.below[..], &known].concat());
        Self { above, below, cancelled, spots: Vec::new(), terms: Vec::new(), ..*self }
    }

    pub fn view(&self, state: &State) -> ColumnView {
        let column = self.as_read(state);
        let carries = state.variables.values(self.carry_out, state.digits(self.carry_out));
        let target = match column.below[..] {
            [last] if state.is_open(last) && state.variables.is_blank(last) => {
                let domain = state.variables.domains[self.carry_out];
                let is_any = domain.is_open() && state.digits(self.carry_out) == domain;
                let tens = carries.iter().map(|carry| carry * state.base());
                Target::Blank((!is_any && carries.len() <= 3).then(|| tens.collect()))
            }
            [last] if carries.len() > 3 || (carries.len() > 1 && self.factor.is_some()) => {
                Target::EndsIn(state.show(last))
            }
            _ => Target::OneOf(carries.iter().map(|&carry| column.right(state, carry)).collect()),
        };
        ColumnView {
            place: self.place,
            terms: column.left(|var| state.show(var)),
            carry: (!state.is_open(self.carry_in)).then(|| state.value(self.carry_in)),
            target,
            cancelled: column.cancelled.iter().map(|&var| state.show(var)).collect(),
        }
    }

    /// The arithmetic of one filling, such as `4 + 6 + 2 = 12`.
    pub fn working(&self, state: &State, shows_carry: bool, value: impl Fn(Var) -> i64) -> String {
        let column = self.as_read(state);
        let (terms, total) = (column.left(|var| value(var).to_string()), column.total(&value));
        match value(self.carry_in) {
            _ if terms.is_empty() => total.to_string(),
            0 if !shows_carry && terms == total.to_string() => terms,
            0 if !shows_carry => format!("{terms} = {total}"),
            carry => format!("{terms} + {carry} = {total}"),
        }
    }
}
