//! Other rules, or another way to write a puzzle, that give a puzzle an answer.

use serde::Serialize;
use truesum_model::Rules;
use truesum_model::message::{Change, Mention, Wording, flag};

use super::solution::Solution;

/// One change to the rules, or to how the puzzle is written, that gives an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// The change in words, such as `one more move`.
    pub change: &'static str,
    /// The change as an option of the command line, such as `--move 2`. It starts with
    /// [`puzzle`](Self::puzzle) in quotes, if there is one.
    pub option: String,
    /// A name for the change, the same in every language and release, such as `one-more-move`.
    pub code: &'static str,
    /// The option that changes, as [`Rules::set`] names it.
    pub key: &'static str,
    /// Its new value, as [`Rules::set`] takes it.
    pub value: String,
    /// The text to solve in place of the puzzle's own. The option may then keep its value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    /// The rules after the change.
    #[serde(skip)]
    pub rules: Rules,
    /// One of the answers under those rules.
    pub solution: Solution,
}

impl Suggestion {
    /// A switch has no value.
    pub(crate) fn new(
        change: Change,
        (key, value): (&'static str, Option<&str>),
        rules: Rules,
        solution: Solution,
        wording: Wording,
    ) -> Self {
        let mention = value.map_or(Mention::Option(key), |value| Mention::Setting(key, value));
        Self {
            change: wording.change(change),
            option: flag(mention, wording.lang),
            code: change.into(),
            key,
            value: value.unwrap_or("true").into(),
            puzzle: None,
            rules,
            solution,
        }
    }

    /// The same for other text. `old` are the rules before the change.
    pub(crate) fn rewritten(self, puzzle: String, old: &Rules) -> Self {
        let option = match self.rules == *old {
            true => format!("'{puzzle}'"),
            false => format!("'{puzzle}' {}", self.option),
        };
        Self { option, puzzle: Some(puzzle), ..self }
    }
}
