//! The totals of an audit. A puzzle with several kinds of problem counts under each.

use serde::Serialize;

use super::{Findings, Problem};
use crate::exit::Exit;

#[derive(Default, Serialize)]
pub struct Summary {
    pub puzzles: u64,
    passed: u64,
    failed: u64,
    unfinished: u64,
    errors: u64,
    wrong: u64,
    missing: u64,
    shortcut: u64,
    /// Those that passed with only some of their answers.
    partial: u64,
}

impl Summary {
    /// Counts a puzzle. One that could not be read has no findings.
    pub fn add(&mut self, findings: Option<&Findings>) {
        self.puzzles += 1;
        let Some(findings) = findings else {
            self.errors += 1;
            return;
        };
        match findings.status().1 {
            Exit::Success => {
                self.passed += 1;
                self.partial += u64::from(!findings.missing.is_empty());
            }
            Exit::Unfinished => self.unfinished += 1,
            _ => self.failed += 1,
        }
        for problem in &findings.problems {
            match problem {
                Problem::Wrong => self.wrong += 1,
                Problem::Missing => self.missing += 1,
                Problem::Shortcut => self.shortcut += 1,
            }
        }
    }

    pub fn to_text(&self) -> String {
        let unit = if self.puzzles == 1 { "puzzle" } else { "puzzles" };
        let mut text = format!("{} of {} {unit} passed", self.passed, self.puzzles);
        let others = [
            (self.wrong, "with a wrong answer"),
            (self.missing, "with answers missing"),
            (self.shortcut, "with a shortcut"),
            (self.unfinished, "unfinished"),
            (self.errors, "unreadable"),
        ];
        for (count, what) in others.into_iter().filter(|&(count, _)| count > 0) {
            text += &format!(", {count} {what}");
        }
        text += ".\n";
        if self.partial > 0 {
            let partial = self.partial;
            text += &format!(
                "{partial} passed with only some answers: --require all lists the rest.\n"
            );
        }
        text
    }
}
