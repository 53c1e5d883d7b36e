//! Gives each draft its identity, and drops those that an order's split leaves out.

use truesum_model::{Error, Kind, OrderSettings, Search};

use super::key;
use super::proof::Prover;
use super::source::Draft;
use crate::rng::{fingerprint, mixed};

/// A draft that waits for its proof.
pub(super) struct Pending {
    /// No two puzzles of an order share it. It picks the draft's bucket too.
    pub identity: u64,
    /// `None` stands for a failure, so that a source which has nothing more comes to an end.
    pub draft: Option<Box<dyn Draft>>,
    /// It was passed over once.
    pub is_deferred: bool,
}

/// What a draft's key decides.
pub(super) struct Screening {
    pub identity: u64,
    pub is_kept: bool,
}

impl Pending {
    /// For a unit that had no draft.
    pub fn miss(unit: u64) -> Self {
        Self { identity: fingerprint(&format!("\0{unit}")), draft: None, is_deferred: false }
    }

    pub fn new(draft: Box<dyn Draft>, prover: &Prover) -> Self {
        let identity = match prover.order.kind {
            Kind::Letters => fingerprint(&key::renamed(&draft.text())),
            _ => fingerprint(&draft.text()),
        };
        Self { identity, draft: Some(draft), is_deferred: false }
    }

    /// A key may take a search, so it waits for the draft's turn: a list is loaded whole, though
    /// an order may want only a few of it.
    pub fn screen(&self, prover: &Prover, search: &Search) -> Result<Screening, Error> {
        let OrderSettings { varied, split, .. } = &prover.order.settings;
        let needs_key = (*varied || split.is_some()) && !self.is_deferred;
        let Some(draft) = self.draft.as_ref().filter(|_| needs_key) else {
            return Ok(Screening { identity: self.identity, is_kept: true });
        };
        let is_chosen = |key: &String| split.as_ref().is_none_or(|split| key::is_in(split, key));
        let key = draft.key(prover, search)?.filter(is_chosen);
        // The part of a split comes from the same key, and must not pick the bucket.
        let of_key = key.as_ref().filter(|_| *varied).map(|key| mixed(!fingerprint(key)));
        Ok(Screening { identity: of_key.unwrap_or(self.identity), is_kept: key.is_some() })
    }

    pub fn screened(self, Screening { identity, is_kept }: Screening) -> Self {
        Self { identity, draft: self.draft.filter(|_| is_kept), ..self }
    }
}
