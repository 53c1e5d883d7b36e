//! What the facts and the calculations that a step names say of one filling. It uses no strategy.

use truesum_model::layout::{Layout, Operation};
use truesum_model::{Constraints, Role};
use truesum_solve::letters::exact::{Verdict, verdict};

use crate::explain::letters::deduction::{Claim, Fact, Name, Place, Row, Site};
use crate::explain::letters::model::Model;
use crate::explain::letters::state::Var;
use crate::explain::letters::subject::Subject;

pub(super) struct Meaning<'a> {
    pub model: &'a Model,
    layout: Option<&'a Layout>,
    /// Each condition as a puzzle of its own.
    conditions: Vec<Constraints>,
}

impl<'a> Meaning<'a> {
    pub fn new(subject: &'a Subject, model: &'a Model) -> Self {
        let puzzle = subject.form.constraints();
        let alone = |condition: &_| Constraints {
            conditions: vec![Clone::clone(condition)],
            ..puzzle.clone()
        };
        let conditions = puzzle.conditions.iter().map(alone).collect();
        Self { model, layout: subject.form.layout(), conditions }
    }

    fn base(&self) -> i64 {
        self.model.variables.base.into()
    }

    fn value(&self, cells: &[Var], filling: &[u8]) -> i64 {
        let digit = |var: Var| i64::from(filling[var]) + self.model.variables.offsets[var];
        cells.iter().fold(0, |value, &var| value * self.base() + digit(var))
    }

    pub fn cells(&self, name: &Name) -> Vec<Var> {
        let Model { variables, words, rows, strategies, .. } = self.model;
        let row = |row: Row| &words[rows.iter().position(|own| own.0 == row).unwrap()].cells;
        match *name {
            Name::Row(own) => row(own).clone(),
            Name::Start(own, length) => row(own)[..length].to_vec(),
            Name::Blank { row: own, position, .. } => vec![row(own)[position - 1]],
            Name::Word(_) => {
                let mut all = strategies.iter().flat_map(|strategy| strategy.part().words());
                all.find(|word| word.name == *name).unwrap().cells.clone()
            }
            _ => vec![variables.names.iter().position(|own| own == name).unwrap()],
        }
    }

    pub fn fact(&self, fact: &Fact) -> impl Fn(&[u8]) -> bool + use<'_, 'a> {
        let (cells, claim) = (self.cells(&fact.name), fact.claim.clone());
        let number = |text: &String| i64::from_str_radix(text, self.base() as u32).unwrap();
        move |filling| {
            let value = self.value(&cells, filling);
            match &claim {
                Claim::Is(values) => values.contains(&value),
                Claim::IsNot(values) => !values.contains(&value),
                Claim::AtLeast(least) => value >= *least,
                Claim::AtMost(most) => value <= *most,
                Claim::Even => value % 2 == 0,
                Claim::Odd => value % 2 != 0,
                Claim::Reads(pattern) => pattern.chars().zip(&cells).all(|(symbol, &var)| {
                    symbol.to_digit(10).is_none_or(|digit| digit == u32::from(filling[var]))
                }),
                Claim::Range(least, most) => {
                    least.as_ref().is_none_or(|least| value >= number(least))
                        && most.as_ref().is_none_or(|most| value <= number(most))
                }
            }
        }
    }

    pub fn column_holds(&self, place: Place, filling: &[u8]) -> bool {
        let column = self.model.columns.iter().find(|column| column.place == place).unwrap();
        let value = |var: &Var| self.value(&[*var], filling);
        let [above, below] =
            [&column.above, &column.below].map(|vars| vars.iter().map(value).sum::<i64>());
        above * column.factor.as_ref().map_or(1, value) + value(&column.carry_in)
            == below + self.base() * value(&column.carry_out)
    }

    pub fn site_holds(&self, site: Site, filling: &[u8]) -> bool {
        let unknowns = &filling[..self.model.variables.unknowns];
        let meets = |condition: &Constraints| verdict(condition, unknowns) == Verdict::Holds;
        let layout = match (site, self.layout) {
            (Site::Equation(number) | Site::Condition(number), _) => {
                return meets(&self.conditions[number - 1]);
            }
            (_, None) => return self.conditions.iter().all(meets),
            (_, Some(layout)) => layout,
        };
        let row = |row: usize| self.value(&self.model.words[row].cells, filling);
        let unit = |place: usize| self.base().pow(place as u32);
        let (partials, (number, digits)) =
            (layout.all(Role::Partial).collect::<Vec<_>>(), layout.factors());
        let product = |own: usize| row(own) / unit(layout.rows[own].padding);
        let in_place = |own: usize| product(own) * unit(layout.place(own));
        // What is left of the dividend after so many subtractions.
        let left = |done: usize| match partials[..done].last().map(|above| above + 1) {
            None => row(layout.total()),
            Some(below) if below >= self.model.words.len() => 0,
            Some(below) => {
                let unit = unit(layout.rows[below].offset);
                row(below) * unit + row(layout.total()) % unit
            }
        };
        match site {
            Site::Partial(nth) => {
                let own = partials[nth - 1];
                row(number) * (row(digits) / unit(layout.place(own)) % self.base()) == product(own)
            }
            Site::Total => {
                partials.iter().map(|&own| in_place(own)).sum::<i64>() == row(layout.total())
            }
            Site::Subtraction(nth) => {
                let own = partials[nth - 1];
                let cut = |value: i64| value / unit(layout.place(own));
                cut(left(nth - 1)) - product(own) == cut(left(nth))
            }
            Site::Leftover(nth) => {
                let next = partials.get(nth).map_or(0, |&next| layout.place(next) + 1);
                left(nth) / unit(next) < row(number)
            }
            _ => {
                let count = if layout.operation == Operation::Division { 2 } else { 1 };
                self.conditions[..count].iter().all(meets)
            }
        }
    }

    pub fn all_hold(&self, filling: &[u8]) -> bool {
        let unknowns = &filling[..self.model.variables.unknowns];
        self.conditions.iter().all(|condition| verdict(condition, unknowns) == Verdict::Holds)
    }
}
