//! The times table: two single digits have a product that is written out.

use super::relation::Relation;
use super::{Board, Flaw, Part, Survey};
use crate::explain::letters::reason::Topic;
use crate::explain::letters::state::{State, Var, Variables};
use crate::explain::letters::word::Word;

/// The entries of the table.
pub(in crate::explain::letters) const MOST_TRIES: u32 = 100;

pub(in crate::explain::letters) struct TimesTable {
    relation: Relation,
    factors: [Var; 2],
    product: i64,
}

impl TimesTable {
    pub fn of(relation: Relation, variables: &Variables) -> Option<Self> {
        let [first, second, result] = relation.product?.map(|word| &relation.words[word]);
        let (&[first], &[second]) = (&first.cells[..], &second.cells[..]) else { return None };
        let is_written = result.cells.len() <= 2 && result.is_written(variables);
        (is_written && variables.is_decimal).then_some(())?;
        let product = result.value(&State::new(variables));
        // Any digit goes with a 0, so the table has nothing to say.
        (product > 0).then_some(Self { relation, factors: [first, second], product })
    }
}

impl Part for TimesTable {
    fn words(&self) -> &[Word] {
        &self.relation.words
    }
}

impl Survey for TimesTable {
    fn try_all(&self, board: &mut Board) -> Option<()> {
        let [first, second] = self.factors;
        (board.state.is_open(first) && board.state.is_open(second)).then_some(())?;
        board.each(&self.factors[usize::from(first == second)..], &mut |board| {
            let fits = board.state.value(first) * board.state.value(second) == self.product;
            board.report(if fits { Ok(()) } else { Err(Flaw::False) }, &|state| {
                self.relation.equation(state).text
            });
        });
        Some(())
    }

    fn topic(&self, state: &State) -> Topic {
        Topic::TimesTable(self.relation.equation(state))
    }

    fn most_unlisted(&self) -> u32 {
        MOST_TRIES
    }
}
