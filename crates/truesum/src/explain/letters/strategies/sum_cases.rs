//! The ways to fill in a sum of single digits that has a few unknowns.

use std::rc::Rc;

use super::sum::{Sum, known_part};
use super::{Board, Flaw, Part, Survey};
use crate::explain::letters::reason::Topic;
use crate::explain::letters::state::{State, Var};
use crate::explain::letters::word::Word;

pub(in crate::explain::letters) struct SumCases(pub Rc<Sum>);

impl Part for SumCases {
    fn words(&self) -> &[Word] {
        &self.0.relation.words
    }
}

impl Survey for SumCases {
    fn try_all(&self, board: &mut Board) -> Option<()> {
        let (Sum { relation, terms, constant, .. }, state) = (&*self.0, &*board.state);
        let open = || terms.iter().copied().filter(|term| state.is_open(term.0));
        let (derived, factor) = open().max_by_key(|term| state.free(term.0).len())?;
        let tried: Vec<Var> = open().map(|term| term.0).filter(|&var| var != derived).collect();
        (!tried.is_empty() && board.ways(&tried) <= board.most).then_some(())?;
        board.each(&tried, &mut |board| {
            let (amount, count) = (-constant - known_part(terms, board.state), i128::from(factor));
            let is_digit = (0..board.state.base().into()).contains(&(amount / count));
            let verdict = match is_digit && amount % count == 0 {
                true => board.place(derived, (amount / count) as u8),
                false => Err(Flaw::False),
            };
            board.report(verdict, &|state| relation.equation(state).text);
        });
        Some(())
    }

    fn topic(&self, state: &State) -> Topic {
        Topic::Sum(self.0.relation.equation(state))
    }

    fn most_unlisted(&self) -> u32 {
        super::column_cases::MOST_TRIES
    }
}
