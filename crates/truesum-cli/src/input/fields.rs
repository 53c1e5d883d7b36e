//! The named values of a JSON record or of a table's row.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use truesum::spelling::{is_invisible, narrow};

use crate::output::Diagnostic;

/// A value is read only when it is asked for, so those that no command knows can be anything.
#[derive(Default)]
pub struct Fields(BTreeMap<String, Result<Box<RawValue>, String>>);

impl Fields {
    pub fn from_json(line: &str) -> Result<Self, Diagnostic> {
        if line.trim_start().starts_with('[') {
            let cause = "this is a JSON list: write one object on each line, as `jq -c '.[]'` does";
            return Err(Diagnostic::new(line, None, cause.into()));
        }
        let object: BTreeMap<String, Box<RawValue>> =
            serde_json::from_str(line).map_err(|error| {
                let at = if error.is_eof() { line.len() } else { error.column().saturating_sub(1) };
                let cause = format!("{}: write one JSON object on each line", cause(&error));
                Diagnostic::new(line, Some(at..at), cause)
            })?;
        let mut fields = Self::default();
        for (name, value) in object {
            fields.insert(&name, Ok(value));
        }
        Ok(fields)
    }

    pub fn insert(&mut self, name: &str, value: Result<Box<RawValue>, String>) {
        self.0
            .entry(name.to_lowercase())
            .and_modify(|earlier| *earlier = Err("two fields have this name".into()))
            .or_insert(value);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The value exactly as it was written.
    pub fn raw(&self, name: &str) -> Option<&RawValue> {
        self.0.get(name)?.as_deref().ok()
    }

    /// The value, unless it is absent or null.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        let Some(value) = self.0.get(name) else { return Ok(None) };
        let value = value.as_ref().map_err(|cause| in_field(name, cause))?;
        parse(name, value.get())
    }

    /// A whole number, which a table holds as text and a spreadsheet may write as `2.0` or `2,0`.
    pub fn number(&self, name: &str) -> Result<Option<u32>, String> {
        let Some(value) = self.get::<Value>(name)? else { return Ok(None) };
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match text
            .trim_matches(is_invisible)
            .chars()
            .map(narrow)
            .collect::<String>()
            .replace(',', ".")
            .parse::<f64>()
        {
            Ok(number) if f64::from(number as u32) == number => Ok(Some(number as u32)),
            _ if text.trim().is_empty() => Ok(None),
            _ => Err(in_field(name, &format!("{value} is not a whole number"))),
        }
    }
}

pub fn parse<T: DeserializeOwned>(name: &str, json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| in_field(name, &cause(&error)))
}

fn in_field(name: &str, cause: &str) -> String {
    format!("in {name:?}: {cause}")
}

/// The message without its place, which is not counted from the start of the file.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}
