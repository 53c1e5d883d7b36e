//! An error, as the page gets it.

use serde::Serialize;
use truesum::host::{BadPicture, BadRules, Cause, Context, OverLimit, RULE_OPTIONS, Wording, find};
use truesum_draw::host::Fault;

use crate::names;

#[derive(Serialize)]
struct Worded<'a> {
    code: &'static str,
    /// One that no font has.
    #[serde(skip_serializing_if = "Option::is_none")]
    character: Option<char>,
    /// The cause alone: the page says where it lies.
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<usize>,
    /// The key of the rule to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
}

pub fn to_json(Fault { error, puzzle }: Fault, wording: Wording) -> String {
    let mut cause = error.details().clone();
    // This one message quotes an option without asking the wording for its name.
    if let Cause::Within { cause, .. } = &mut cause
        && let Cause::Rules(BadRules::ClashingOptions(other)) = &mut **cause
    {
        *other = names::label(other, wording.lang);
    }
    let character = match cause {
        Cause::Picture(BadPicture::MissingCharacter { character, .. }) => Some(character),
        _ => None,
    };
    let (code, message) = (error.code(), wording.cause(&cause));
    let rule = culprit(&cause).filter(|key| find(RULE_OPTIONS, key).is_some());
    let (line, column) = (error.line(), error.column());
    crate::json(&Worded { code, character, message, line, column, puzzle, rule })
}

/// The option that an error is about. Of two that clash, it is the one that its message names first.
fn culprit(cause: &Cause) -> Option<&str> {
    Some(match cause {
        Cause::Within { context: Context::Option(key), .. } => key,
        Cause::Within { context: Context::Key(key), .. } => key,
        Cause::Within { cause, .. } => culprit(cause)?,
        Cause::Rules(BadRules::BadDigits { .. } | BadRules::NoDigits) => "digits",
        Cause::Rules(BadRules::UnknownGiven(_) | BadRules::ImpossibleGiven { .. }) => "given",
        Cause::Rules(BadRules::NoBudget) => "move",
        Cause::Rules(BadRules::OddAndEven(_)) => "odd",
        Cause::Rules(BadRules::EqualsInGap) => "signs",
        Cause::Rules(BadRules::RomanWith(key)) => key,
        Cause::Limit(OverLimit::TooManySticks(_)) => "sticks",
        _ => return None,
    })
}
