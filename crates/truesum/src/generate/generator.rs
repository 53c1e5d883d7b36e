//! Works through a source in batches, and gives the puzzles out in an order that threads do not change.

use std::collections::VecDeque;

use truesum_model::message::{Note, OverLimit, Wording};
use truesum_model::{Error, Kind, Order, OrderSettings, Search};

use super::batches::{batch, map};
use super::generated::Generated;
use super::order;
use super::proof::Prover;
use super::screen::{Pending, Screening};
use super::shards::{Admission, Shards};
use super::source::Source;
use crate::rng::Rng;

/// The most drafts that one thread proves at once.
const MOST_DRAFTS: usize = 2048;
/// The most units that are counted in one go.
const MOST_COUNTED: usize = 1 << 22;

/// The first unit of the draws that make up for buckets that ran dry.
const SECOND_ROUND: u64 = 1 << 48;

/// Why a generator has no more to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// As many were made as were ordered.
    Filled,
    /// Every puzzle that exists was made.
    Exhausted,
    /// Random draws stopped finding new puzzles. More may exist.
    GaveUp,
}

/// Makes the puzzles of an [`Order`] as they are asked for.
///
/// ```
/// use truesum::{Generator, Kind, Order, Search};
///
/// let order = Order::new(Kind::Sticks).with_pattern("??~?=??");
/// let puzzle = Generator::new(&order)?.next(&Search::default())?.unwrap();
/// assert!(puzzle.report.is_unique());
/// # Ok::<(), truesum::Error>(())
/// ```
pub struct Generator {
    prover: Prover,
    source: Box<dyn Source>,
    shards: Shards,
    seed: u64,
    /// A rule of the order that its puzzles do not have.
    dropped: Option<&'static str>,
    /// The number of the next unit, and how many units have been worked.
    unit: u64,
    worked: usize,
    drafts: VecDeque<Pending>,
    proved: usize,
    ready: VecDeque<Generated>,
}

impl Generator {
    /// # Errors
    /// If the options of the order clash, or one of them cannot be read.
    pub fn new(order: &Order) -> Result<Self, Error> {
        let (asked, (order, source)) = (&order.rules, order::accept(order)?);
        let is_dropped = asked.sticks.extreme != order.rules.sticks.extreme;
        let dropped = asked.keys().find(|key| is_dropped && ["largest", "smallest"].contains(key));
        let settings = &order.settings;
        let shards = match source.units() {
            Some(_) => Shards::finite(settings, shares_units(settings)),
            None => Shards::endless(settings, &*source),
        };
        let unit = if shares_units(settings) { settings.shard().0 } else { 0 };
        let (drafts, ready) = (VecDeque::new(), VecDeque::new());
        Ok(Self {
            seed: order::draws(settings),
            dropped,
            prover: Prover::new(order, source.units().is_none()),
            source,
            shards,
            unit,
            worked: 0,
            drafts,
            proved: 0,
            ready,
        })
    }

    /// A note for each rule of the order that means nothing for its kind of puzzle.
    pub fn notes(&self, lang: impl Into<Wording>) -> Vec<String> {
        let (Order { rules, kind, .. }, wording) = (&self.prover.order, lang.into());
        let dropped = self.dropped.map(|option| Note::UnusedOption { option, kind: *kind });
        rules.unused(*kind).chain(dropped).map(|note| wording.note(&note)).collect()
    }

    /// Leaves out the grades that the order does not depend on. For letters they are most of the work.
    #[must_use]
    pub fn ungraded(mut self) -> Self {
        self.prover.grades = false;
        self
    }

    /// The next puzzle, or `None` once there is a [`finish`](Self::finish) or `search` is stopped.
    /// After a stop it can be called again, and nothing is lost.
    ///
    /// # Errors
    /// If the rules cannot apply to the puzzles.
    pub fn next(&mut self, search: &Search) -> Result<Option<Generated>, Error> {
        while self.ready.is_empty() && self.finish().is_none() && !search.stopped() {
            let must_load = self.source.units().is_some() && !self.prover.order.settings.all;
            if self.has_units() && (self.drafts.is_empty() || must_load) {
                self.draft(must_load, search)?;
            } else {
                self.prove(search)?;
            }
        }
        Ok(self.ready.pop_front())
    }

    /// How many puzzles are still to come, or `None` if `search` is stopped. It uses them up.
    ///
    /// # Errors
    /// As for [`next`](Self::next).
    pub fn count(mut self, search: &Search) -> Result<Option<u64>, Error> {
        let (order, mut count) = (&self.prover.order, 0);
        let units = self.source.units().unwrap_or(0).div_ceil(self.stride());
        let is_vast = units > MOST_COUNTED as u64;
        if is_vast && order.kind == Kind::Sticks {
            return Err(Error::new(OverLimit::TooManyBoardsToCount));
        }
        let OrderSettings { all, difficulty, varied, split, .. } = &order.settings;
        let keeps_all = *all && difficulty.is_none() && !varied && split.is_none();
        if keeps_all && self.worked == 0 && !is_vast {
            let units = self.next_units(MOST_COUNTED);
            let counts = map(&units, search, |&unit, search| Ok(self.source.count(unit, search)))?;
            if let Some(count) = counts.and_then(|counts| counts.into_iter().sum()) {
                return Ok(Some(count));
            }
        }
        self.prover.grades = false;
        while self.next(search)?.is_some() {
            count += 1;
        }
        Ok(self.finish().map(|_| count))
    }

    /// Why there are no more puzzles, once that is so.
    pub fn finish(&self) -> Option<Finish> {
        match self.shards.are_closed() {
            _ if !self.ready.is_empty() => None,
            true if self.shards.wanted() == 0 => Some(Finish::Filled),
            true => Some(Finish::GaveUp),
            false => (!self.has_units() && self.drafts.is_empty()).then_some(Finish::Exhausted),
        }
    }

    /// About how much of the order is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.source.units().filter(|_| self.prover.order.settings.all) {
            Some(units) => self.unit.min(units) as f64 / units.max(1) as f64,
            None => self.shards.progress(),
        }
    }

    fn has_units(&self) -> bool {
        self.source.units().is_none_or(|units| self.unit < units)
    }

    fn stride(&self) -> u64 {
        let settings = &self.prover.order.settings;
        if shares_units(settings) { settings.shard().1 } else { 1 }
    }

    fn next_units(&self, most: usize) -> Vec<u64> {
        let units = std::iter::successors(Some(self.unit), |unit| unit.checked_add(self.stride()));
        let end = self.source.units();
        units.take_while(|&unit| end.is_none_or(|end| unit < end)).take(most).collect()
    }

    fn draft(&mut self, must_load: bool, search: &Search) -> Result<(), Error> {
        let is_endless = self.source.units().is_none();
        // The units of a census differ much in size, and only a large batch evens that out.
        let done = if self.prover.order.settings.all { 512 + 8 * self.worked } else { self.worked };
        let units = self.next_units(batch(done, self.source.units_at_once(), search));
        let drafted = map(&units, search, |&unit, search| {
            let drafts = self.source.drafts(unit, &mut Rng::new(self.seed, unit), search);
            if drafts.is_empty() && is_endless {
                return Ok(vec![Pending::miss(unit)]);
            }
            Ok(drafts.into_iter().map(|draft| Pending::new(draft, &self.prover)).collect())
        })?;
        let Some(drafted) = drafted else { return Ok(()) };
        self.worked += units.len();
        self.unit = units[units.len() - 1].saturating_add(self.stride());
        self.drafts.extend(drafted.into_iter().flatten());
        if must_load && !self.has_units() {
            Rng::new(self.seed, u64::MAX).shuffle(self.drafts.make_contiguous());
        }
        Ok(())
    }

    fn prove(&mut self, search: &Search) -> Result<(), Error> {
        let wanted = usize::try_from(self.shards.wanted()).unwrap_or(usize::MAX);
        let size = batch(self.proved, MOST_DRAFTS, search).min(wanted.max(self.proved / 8).max(2));
        let drafts: Vec<&Pending> = self.drafts.iter().take(size).collect();
        let proved = map(&drafts, search, |pending, search| {
            let screening @ Screening { identity, is_kept } =
                pending.screen(&self.prover, search)?;
            let is_wanted = self.shards.wants(identity) && !self.shards.has_seen(identity);
            let draft = pending.draft.as_ref().filter(|_| is_kept && is_wanted);
            Ok((screening, draft.map_or(Ok(None), |draft| draft.prove(&self.prover, search))?))
        })?;
        let Some(proved) = proved else { return Ok(()) };
        self.proved += size;
        for (screening, puzzle) in proved {
            let Some(pending) = self.drafts.pop_front() else { break };
            self.admit(pending.screened(screening), puzzle);
        }
        if !self.prover.order.settings.is_shard() && self.shards.merge_if_short() {
            self.unit = SECOND_ROUND;
            self.drafts.clear();
        }
        Ok(())
    }

    fn admit(&mut self, pending: Pending, puzzle: Option<Generated>) {
        // A repeat may have been proved in one batch with the original, and must fare as if it was not.
        let puzzle = puzzle.filter(|_| !self.shards.has_seen(pending.identity));
        let sort = puzzle.as_ref().map(|puzzle| self.source.sort(puzzle));
        match self.shards.admit(&pending, sort) {
            Admission::Given if let Some(puzzle) = puzzle => self.ready.push_back(puzzle),
            // Random draws may come upon it again, but a list must give every puzzle in the end.
            Admission::Deferred if self.source.units().is_some() => {
                self.drafts.push_back(Pending { is_deferred: true, ..pending });
            }
            _ => {}
        }
    }
}

/// The shards of a census take its units in turn, unless they must know each other's keys.
fn shares_units(settings: &OrderSettings) -> bool {
    settings.all && !settings.varied
}
