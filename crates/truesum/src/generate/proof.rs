//! Has the solver prove that a draft is a puzzle as ordered.

use std::sync::Arc;

use super::{Generated, Order};
use crate::{Error, Kind, Rules, Search, Wanted, explain, solve};

/// A record holds every answer, so a draft with more than this is no puzzle.
const MOST_ANSWERS: usize = 100_000;

pub(super) struct Prover {
    pub order: Order,
    pub rules: Arc<Rules>,
    pub grades: bool,
}

impl Prover {
    pub fn new(order: Order) -> Self {
        Self { rules: Arc::new(order.rules.clone()), order, grades: true }
    }

    pub fn prove(&self, draft: &str, search: &Search) -> Result<Option<Generated>, Error> {
        let Order { kind, any_answers, difficulty: wanted, rules, .. } = &self.order;
        let most = if *any_answers { MOST_ANSWERS } else { 1 };
        let search = Search { wanted: Wanted::UpTo(most + 1), suggest: false, ..*search };
        let report = solve(draft, rules, &search)?;
        let is_puzzle = report.complete
            && (1..=most).contains(&report.solutions.len())
            && (*kind != Kind::Sticks || super::sticks::is_fair(&report, &self.order, &search)?);
        if !is_puzzle {
            return Ok(None);
        }
        let difficulty = match kind {
            _ if !self.grades && wanted.is_none() => None,
            Kind::Sticks => Some(explain::sticks::grade(&report, rules)),
            _ => Some(explain::difficulty(draft, rules, &search)?),
        };
        let fits =
            wanted.as_ref().zip(difficulty).is_none_or(|(wanted, grade)| wanted.contains(&grade));
        Ok(fits.then(|| Generated {
            report,
            format: Generated::FORMAT,
            rules: self.rules.clone(),
            difficulty,
        }))
    }
}
