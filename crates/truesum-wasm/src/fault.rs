//! An error, as the page gets it.

use serde::Serialize;
use truesum::host::{BadPicture, BadRules, Cause, Wording};
use truesum_draw::host::Fault;

use crate::names;

#[derive(Serialize)]
struct Worded {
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
    crate::json(&Worded {
        code,
        character,
        message,
        line: error.line(),
        column: error.column(),
        puzzle,
    })
}
