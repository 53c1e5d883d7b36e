//! Reads and solves a puzzle again under changed rules, briefly.

use std::sync::atomic::{AtomicU32, Ordering};

use truesum_model::message::{Change, Wording};
use truesum_model::{Kind, Rules, Search, Status, Wanted};

use crate::render::{Report, Solution, Suggestion};

/// How long a trial may search. Polls, unlike a clock, give the same result on any machine. A search
/// for digits polls less and less often, so it gets fewer.
const STICK_POLLS: u32 = 250;
const DIGIT_POLLS: u32 = 60;
/// Reading and laying out a puzzle are not polled, so a longer one would make every trial slow.
const LONGEST_PUZZLE: usize = 1000;

type Solve<'a> = &'a dyn Fn(&str, &Rules, &Search) -> Option<Report>;

/// Finds the changes that are quickly seen to give an answer. One that it misses may give one too.
pub(crate) struct Trials<'a> {
    pub text: &'a str,
    pub rules: &'a Rules,
    pub wording: Wording,
    search: &'a Search<'a>,
    solve: Solve<'a>,
}

impl<'a> Trials<'a> {
    pub fn new(
        text: &'a str,
        rules: &'a Rules,
        wording: Wording,
        search: &'a Search<'a>,
        solve: Solve<'a>,
    ) -> Option<Self> {
        let is_short = text.chars().filter(|c| !c.is_whitespace()).nth(LONGEST_PUZZLE).is_none();
        is_short.then_some(Self { text, rules, wording, search, solve })
    }

    /// A change under which the puzzle is of this kind. A switch has no value.
    pub fn attempt(
        &self,
        kind: Kind,
        change: Change,
        key: &'static str,
        value: Option<&str>,
    ) -> Option<Suggestion> {
        let mut rules = self.rules.clone();
        rules.set(key, value.unwrap_or("true")).ok()?;
        let solution = self.answer(kind, &rules)?;
        Some(Suggestion::new(change, (key, value), rules, solution, self.wording))
    }

    pub fn answer(&self, kind: Kind, rules: &Rules) -> Option<Solution> {
        (rules != self.rules).then(|| self.answer_to(self.text, kind, rules))?
    }

    pub fn answer_to(&self, text: &str, kind: Kind, rules: &Rules) -> Option<Solution> {
        let report = self.briefly(kind, |search| (self.solve)(text, rules, search))?;
        // The best number that a search has seen so far need not be the largest or the smallest.
        let is_proved = rules.sticks.extreme.is_none() || report.status == Status::Solved;
        report.solutions.into_iter().next().filter(|_| is_proved && report.kind == kind)
    }

    /// Gives `work` a search for one solution, which stops early.
    pub fn briefly<T>(&self, kind: Kind, work: impl FnOnce(&Search) -> Option<T>) -> Option<T> {
        if self.search.stopped() {
            return None;
        }
        let (polls, most) =
            (AtomicU32::new(0), if kind == Kind::Sticks { STICK_POLLS } else { DIGIT_POLLS });
        let stop = || polls.fetch_add(1, Ordering::Relaxed) >= most || self.search.stopped();
        let mut search = Search::new(Wanted::UpTo(1)).alone();
        search.stop = Some(&stop);
        work(&search)
    }
}
