//! The functions of the module. `rules` is a rules object, and `lang` a string, both in JSON.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use pyo3::prelude::*;
use truesum::Wanted;
use truesum_cli::host;

use crate::fault::{from_drawing, from_engine, json, read, refusal};
use crate::limits::Limits;

/// With no `limit` it lists every solution, and with 0 it only counts them.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    puzzle: &str,
    rules: &str,
    limit: Option<usize>,
    suggest: bool,
    limits: Limits,
) -> PyResult<String> {
    let rules = read(rules)?;
    let wanted = match limit {
        None => Wanted::All,
        Some(0) => Wanted::Count,
        Some(limit) => Wanted::UpTo(limit),
    };
    let report = limits.run(py, |mut search| {
        (search.wanted, search.suggest) = (wanted, suggest);
        truesum::solve(puzzle, &rules, &search).map(|report| json(&report))
    })?;
    report.map_err(from_engine)
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    puzzle: &str,
    answer: &str,
    rules: &str,
    lang: &str,
    limits: Limits,
) -> PyResult<String> {
    let (rules, lang) = (read(rules)?, read(lang)?);
    let verdict = limits.run(py, |search| truesum::check(puzzle, answer, &rules, lang, &search))?;
    Ok(json(&verdict.map_err(from_engine)?))
}

/// The record, and the text that the command prints.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    puzzle: &str,
    rules: &str,
    lang: &str,
    hint: Option<usize>,
    limits: Limits,
) -> PyResult<(String, String)> {
    let (rules, lang) = (read(rules)?, read(lang)?);
    let whole = limits.run(py, |search| truesum::explain(puzzle, &rules, lang, &search))?;
    let explanation = whole.map_err(from_engine)?.hint(hint.unwrap_or(usize::MAX));
    Ok((json(&explanation), host::describe_explanation(&explanation, lang)))
}

#[pyfunction]
pub fn draw(
    py: Python<'_>,
    puzzle: &str,
    rules: &str,
    look: (String, Option<usize>, bool, bool, f32),
    limits: Limits,
) -> PyResult<Vec<u8>> {
    let (rules, mut options) = (read(rules)?, truesum_draw::Options::default());
    let format;
    (format, options.solution, options.animate, options.labels, options.scale) = look;
    options.format = format.parse().map_err(from_drawing)?;
    let picture = limits.run(py, |search| truesum_draw::draw(puzzle, &rules, &options, &search))?;
    picture.map_err(from_drawing)
}

#[pyfunction]
pub fn read_font(py: Python<'_>, name_or_path: PathBuf) -> PyResult<String> {
    py.detach(|| host::read_font(&name_or_path)).map_err(refusal)
}

#[pyfunction]
pub fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    py.detach(|| host::read_text(&path)).map_err(refusal)
}

/// Runs the `truesum` command, and gives its exit status.
#[pyfunction]
pub fn command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    let status = py.detach(|| truesum_cli::run(&words));
    // A Rust program does this as it ends, and ignores a failure too.
    let _ = io::stdout().flush();
    status
}
