//! Nearby rules under which a stick puzzle with no answer has one.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use crate::{Budget, Font, Rules, Search, Signs, Solution, StickRules, Wanted, solve};

/// How long each trial may search. Polls, unlike a clock, give the same result on any machine.
const POLLS_PER_TRIAL: u32 = 250;
/// Laying out a puzzle is not polled, so a longer one would make every trial slow.
const LONGEST_PUZZLE: usize = 1000;

/// One change to the rules that gives an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// The change in words, such as `one more move`.
    pub change: &'static str,
    /// The change as an option of the command line, such as `--move 2`.
    pub option: String,
    /// The rules after the change.
    #[serde(skip)]
    pub rules: Rules,
    /// One of the answers under those rules.
    pub solution: Solution,
}

/// The changes that are quickly seen to give an answer. One that is missing may give an answer too.
pub(crate) fn suggestions(puzzle: &str, rules: &Rules, search: &Search) -> Vec<Suggestion> {
    if puzzle.len() > LONGEST_PUZZLE {
        return Vec::new();
    }
    let trials = Trials { puzzle, rules, search };
    let one_more = trials.one_more_move();
    let fewest = trials
        .fewest_moves()
        .filter(|fewest| one_more.as_ref().is_none_or(|more| more.option != fewest.option));
    let found = [
        one_more,
        fewest,
        trials.switch("leading zeros", "--leading-zeros", |rules| &mut rules.leading_zeros),
        trials.signs(),
        trials.switch("new digits", "--new-digits", |rules| &mut rules.sticks.new_digits),
        trials.switch("a leading plus", "--leading-plus", |rules| &mut rules.sticks.leading_plus),
        trials.switch("turning it round", "--upside-down", |rules| &mut rules.sticks.upside_down),
        trials.font(),
    ];
    found.into_iter().flatten().collect()
}

struct Trials<'a> {
    puzzle: &'a str,
    rules: &'a Rules,
    search: &'a Search<'a>,
}

impl Trials<'_> {
    fn one_more_move(&self) -> Option<Suggestion> {
        let StickRules { moves, add, remove, .. } = self.rules.sticks;
        moves.or(add).or(remove)?;
        let more = moves.map_or(0, |moves| *moves.range().end()).checked_add(1)?;
        let change = if moves.is_some() { "one more move" } else { "a move as well" };
        self.attempt(change, format!("--move {more}"), |rules| {
            rules.sticks.moves = Some(Budget::exactly(more));
        })
    }

    fn fewest_moves(&self) -> Option<Suggestion> {
        let StickRules { moves: Some(_), add: None, remove: None, extreme: None, .. } =
            self.rules.sticks
        else {
            return None;
        };
        let mut found =
            self.attempt("the fewest moves", String::new(), |rules| rules.sticks.moves = None)?;
        let moves = found.solution.moves?;
        found.option = format!("--move {moves}");
        found.rules.sticks.moves = Some(Budget::exactly(moves));
        Some(found)
    }

    fn switch(
        &self,
        change: &'static str,
        option: &str,
        rule: fn(&mut Rules) -> &mut bool,
    ) -> Option<Suggestion> {
        self.attempt(change, option.into(), |rules| *rule(rules) = true)
    }

    fn signs(&self) -> Option<Suggestion> {
        let given = self.rules.sticks.signs_for(self.puzzle.as_bytes());
        // The quotes keep a shell from expanding the star.
        let wider = [("changing signs", "+-=", ""), ("changing to any sign", "+-*/=", "'")];
        wider.into_iter().find_map(|(change, signs, quote)| {
            let option = format!("--signs {quote}{signs}{quote}");
            let signs: Signs = signs.parse().ok().filter(|&signs| signs != given)?;
            self.attempt(change, option, |rules| rules.sticks.signs = Some(signs))
        })
    }

    /// A user's own font says how the puzzle lies, so no other can stand in for it.
    fn font(&self) -> Option<Suggestion> {
        self.rules.sticks.font.name()?;
        ["either-one", "loose"].into_iter().find_map(|name| {
            let font = Font::named(name).ok()?;
            self.attempt("another font", format!("--font {name}"), |rules| rules.sticks.font = font)
        })
    }

    fn attempt(
        &self,
        change: &'static str,
        option: String,
        apply: impl FnOnce(&mut Rules),
    ) -> Option<Suggestion> {
        let mut rules = self.rules.clone();
        apply(&mut rules);
        if rules == *self.rules || self.search.stopped() {
            return None;
        }
        let polls = AtomicU32::new(0);
        let stop =
            || polls.fetch_add(1, Ordering::Relaxed) >= POLLS_PER_TRIAL || self.search.stopped();
        let search = Search { parallel: false, stop: Some(&stop), ..Search::new(Wanted::UpTo(1)) };
        let report = solve(self.puzzle, &rules, &search).ok()?;
        // The best number that a search has seen so far need not be the largest or the smallest.
        if rules.sticks.extreme.is_some() && !report.complete {
            return None;
        }
        let solution = report.solutions.into_iter().next()?;
        Some(Suggestion { change, option, rules, solution })
    }
}
