//! The calls of the web page: JSON in, and JSON or a PDF out. `web/src/engine` is the other side.

#[cfg(feature = "engine")]
mod engine;
mod fault;
#[cfg(feature = "pdf")]
mod sheet;

use truesum::{Search, Wanted};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers any request but one for a worksheet.
///
/// # Errors
/// Bad input, as JSON with a `message`, and a `line` and `column` if it has a place.
#[cfg(feature = "engine")]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn call(request: &str) -> Result<String, String> {
    fault::read(request).and_then(engine::answer).map_err(fault::Fault::into_json)
}

/// A worksheet as a PDF. `font` is a font file for characters that the built-in font lacks.
///
/// # Errors
/// As for `call`.
#[cfg(feature = "pdf")]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn sheet(request: &str, font: Option<Vec<u8>>) -> Result<Vec<u8>, String> {
    let pdf = fault::read(request).and_then(|request| sheet::answer(request, font));
    pdf.map_err(fault::Fault::into_json)
}

/// A worker has one thread, and is stopped from outside.
fn search(wanted: Wanted) -> Search<'static> {
    let mut search = Search::new(wanted);
    search.parallel = false;
    search
}
