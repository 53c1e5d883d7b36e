//! What the audit of one puzzle found, as JSON and in words.

use std::collections::BTreeSet;

use serde::Serialize;
use truesum::{Count, Kind, Verdict};

use crate::exit::Exit;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    Wrong,
    Missing,
    Shortcut,
}

#[derive(Default, Serialize)]
pub struct Findings {
    pub puzzle: String,
    pub kind: Option<Kind>,
    pub problems: BTreeSet<Problem>,
    pub answers: Vec<Verdict>,
    /// Some of the answers that were not given, whether or not they had to be.
    pub missing: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortcut: Option<Shortcut>,
    /// Something that could have shown a problem was cut short.
    #[serde(skip)]
    pub unfinished: bool,
}

#[derive(Serialize)]
pub struct Shortcut {
    pub claimed: u32,
    pub moves: u32,
    pub equation: String,
}

impl Findings {
    pub(super) fn add(&mut self, verdict: Verdict) {
        (self.puzzle, self.kind) = (verdict.puzzle.clone(), Some(verdict.kind));
        self.unfinished |= !verdict.complete;
        if verdict.complete && !verdict.correct {
            self.problems.insert(Problem::Wrong);
        }
        self.answers.push(verdict);
    }

    /// A problem that was found stands, even if time ran out afterwards.
    pub fn status(&self) -> (&'static str, Exit) {
        match (self.problems.is_empty(), self.unfinished) {
            (false, _) => ("failed", Exit::NoSolution),
            (true, true) => ("unfinished", Exit::Unfinished),
            (true, false) => ("passed", Exit::Success),
        }
    }

    /// A line for each thing that is amiss.
    pub fn complaints(&self) -> Vec<String> {
        let wrong = self.answers.iter().filter(|verdict| verdict.complete && !verdict.correct);
        let mut lines: Vec<_> =
            wrong.map(|verdict| format!("wrong: {}: {}", verdict.answer, verdict.reason)).collect();
        if self.answers.is_empty() && self.problems.contains(&Problem::Wrong) {
            lines.push(format!("wrong: it does have an answer: {}", self.missing_in_words()));
        }
        if self.problems.contains(&Problem::Missing) {
            lines.push(format!("missing: {}", self.missing_in_words()));
        }
        lines.extend(self.shortcut.as_ref().map(|Shortcut { claimed, moves, equation }| {
            let unit = if *claimed == 1 { "move" } else { "moves" };
            format!("shortcut: it claims {claimed} {unit}, but {equation} takes {moves}")
        }));
        if self.unfinished {
            lines.push("unfinished: time ran out, or a number is too large to check".into());
        }
        lines
    }

    fn missing_in_words(&self) -> String {
        match self.missing.len() {
            0 => "no answer is given".into(),
            super::MOST_NAMED => format!("{}, and perhaps more", self.missing.join(", ")),
            _ => self.missing.join(", "),
        }
    }
}
