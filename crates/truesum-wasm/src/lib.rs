//! The calls of the web page: JSON in, and JSON or a PDF out. `web/src/engine` is the other side.
//!
//! A request is a language and one call, such as `{"lang":"zh","call":{"grid":{…}}}`.

mod choices;
#[cfg(feature = "engine")]
mod engine;
mod fault;
#[cfg(feature = "generator")]
mod generator;
mod names;
#[cfg(feature = "pdf")]
mod sheet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
#[cfg(feature = "pdf")]
pub use sheet::{FontFiles, Sheet};
use truesum::host::Wording;
use truesum::{Error, Lang, Search, Wanted};
use truesum_draw::host::Fault;
#[cfg(all(target_arch = "wasm32", any(feature = "engine", feature = "generator")))]
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers any request but one for new puzzles, an explanation or a worksheet.
///
/// # Errors
/// JSON with a `code` and a `message` in the request's language, and a `line` and `column` if the
/// error has a place.
#[cfg(feature = "engine")]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn call(request: &str) -> Result<String, String> {
    respond(request, engine::answer)
}

/// New puzzles, or an explanation.
///
/// # Errors
/// As for `call`.
#[cfg(feature = "generator")]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn generate(request: &str) -> Result<String, String> {
    respond(request, generator::answer)
}

/// The call is read after the language, so that an error in it can be worded.
#[derive(Deserialize)]
struct Request<'a> {
    lang: Lang,
    #[serde(borrow)]
    call: &'a RawValue,
}

fn respond<'a, Call: Deserialize<'a>, Answer>(
    request: &'a str,
    answer: impl FnOnce(Call, Wording) -> Result<Answer, Fault>,
) -> Result<Answer, String> {
    let Request { lang, call } =
        read(request).map_err(|fault| fault::to_json(fault, Wording::default()))?;
    let wording = names::wording(lang);
    let answered = read(call.get()).and_then(|call| answer(call, wording));
    answered.map_err(|fault| fault::to_json(fault, wording))
}

fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| Error::from_json(&error).into())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has only strings for keys")
}

/// A worker has one thread, and is stopped from outside.
fn search(wanted: Wanted) -> Search<'static> {
    let mut search = Search::new(wanted);
    search.parallel = false;
    search
}
