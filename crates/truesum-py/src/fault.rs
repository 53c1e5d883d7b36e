//! Errors as Python's exceptions, and JSON both ways.

use pyo3::{PyErr, PyResult, import_exception};
use serde::Serialize;
use serde::de::DeserializeOwned;

import_exception!(truesum._errors, PuzzleError);
import_exception!(truesum._errors, UnfinishedError);

pub fn refusal(cause: impl ToString) -> PyErr {
    PuzzleError::new_err(cause.to_string())
}

pub fn from_engine(error: truesum::Error) -> PyErr {
    PuzzleError::new_err((error.cause().to_owned(), error.line(), error.column()))
}

pub fn from_drawing(error: truesum_draw::Error) -> PyErr {
    match error {
        truesum_draw::Error::Puzzle(error) => from_engine(error),
        truesum_draw::Error::Unfinished => UnfinishedError::new_err(error.to_string()),
        other => refusal(other),
    }
}

pub fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|error| {
        // The user never sees the JSON, so a place in it is of no use.
        let cause = error.to_string();
        refusal(cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
    })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has only strings for keys")
}
