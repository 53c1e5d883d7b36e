//! What the host wants from a search, and how it stops one.

use std::fmt;

/// How many solutions to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// List this many at most. The search may stop as soon as it has them.
    UpTo(usize),
    /// List every solution.
    All,
    /// Count every solution and list none.
    Count,
}

impl Wanted {
    /// The most solutions that a report lists.
    pub(crate) fn listed(self) -> usize {
        match self {
            Self::UpTo(limit) => limit,
            Self::All => usize::MAX,
            Self::Count => 0,
        }
    }
}

/// The limits of one search. They never change what counts as a solution.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Search<'a> {
    /// How many solutions to look for: 10 by default.
    pub wanted: Wanted,
    /// Whether a hard puzzle may spread over the current rayon pool. The report is the same either way.
    pub parallel: bool,
    /// Polled every few milliseconds at most. Once it returns true the search ends as unfinished.
    pub stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    /// Whether to look briefly for other rules that give an unsolvable stick puzzle an answer.
    pub suggest: bool,
}

impl Search<'_> {
    /// A search for `wanted` on all cores, that nothing stops.
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, parallel: true, stop: None, suggest: false }
    }

    pub(crate) fn stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self::new(Wanted::UpTo(10))
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("wanted", &self.wanted)
            .field("parallel", &self.parallel)
            .field("suggest", &self.suggest)
            .finish_non_exhaustive()
    }
}
