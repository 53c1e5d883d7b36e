//! An entry of a file as a puzzle with its rules, whether it is plain text, JSON or a table's row.

use std::borrow::Cow;

use truesum::Rules;
use truesum::spelling::is_invisible;

use super::{Entry, Fields, Overlay, as_text, fields};
use crate::output::Diagnostic;

/// The newest version of records that this program reads.
const FORMAT: u32 = 1;

pub struct Puzzle<'a> {
    pub text: Cow<'a, str>,
    pub rules: Cow<'a, Rules>,
}

impl<'a> Puzzle<'a> {
    /// A puzzle that carries no rules.
    pub fn plain(text: &'a str, overlay: &'a Overlay) -> Self {
        Self { text: text.into(), rules: Cow::Borrowed(&overlay.alone) }
    }

    pub fn from_fields(fields: &Fields, overlay: &'a Overlay) -> Result<Self, Diagnostic> {
        let text = fields.get::<String>("puzzle");
        let shown = text.clone().ok().flatten().unwrap_or_default();
        let fault = |cause| Diagnostic::new(&shown, None, cause);
        check_format(fields).map_err(fault)?;
        let text = text.and_then(|text| text.ok_or("the \"puzzle\" is absent or empty".into()));
        let rules = match carried_rules(fields).map_err(fault)? {
            Some(rules) => Cow::Owned(overlay.over(rules).map_err(|e| fault(e.to_string()))?),
            None => Cow::Borrowed(&overlay.alone),
        };
        Ok(Self { text: text.map_err(fault)?.into(), rules })
    }

    pub fn fault(&self, error: &truesum::Error) -> Diagnostic {
        Diagnostic::from_error(&self.text, error)
    }
}

fn check_format(fields: &Fields) -> Result<(), String> {
    match fields.number("format")? {
        None | Some(FORMAT) => Ok(()),
        Some(0) => Err(format!("there is no format 0: write {FORMAT}")),
        Some(newer) => {
            Err(format!("format {newer} needs a newer truesum: this one reads format {FORMAT}"))
        }
    }
}

/// A table's cell holds the object as text.
fn carried_rules(fields: &Fields) -> Result<Option<Rules>, String> {
    match fields.get::<String>("rules") {
        Ok(Some(text)) if text.starts_with('{') => fields::parse("rules", &text),
        _ => fields.get("rules"),
    }
}

impl Entry {
    /// The fields of a JSON record or a row. Plain text has none.
    pub fn fields(&self, file: &str) -> Result<Option<Fields>, Diagnostic> {
        let fields = match &self.row {
            Some(row) => row.fields().map_err(|cause| {
                Diagnostic::new(&String::from_utf8_lossy(&self.bytes), None, cause)
            }),
            None if self.is_json() => as_text(&self.bytes)
                .and_then(|line| Fields::from_json(line.trim_matches(is_invisible))),
            None => return Ok(None),
        };
        fields.map(Some).map_err(|fault| fault.in_file(file, self.line))
    }

    /// Gives `work` the puzzle, and gives any fault its place in the file.
    pub fn with_puzzle<T>(
        &self,
        file: &str,
        overlay: &Overlay,
        work: impl FnOnce(&Puzzle) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        match self.fields(file)? {
            Some(fields) => Puzzle::from_fields(&fields, overlay)
                .and_then(|puzzle| work(&puzzle))
                .map_err(|fault| fault.in_record(file, self.line)),
            None => as_text(&self.bytes)
                .and_then(|text| work(&self.plain(text, overlay)?))
                .map_err(|fault| fault.in_file(file, self.line)),
        }
    }

    fn plain<'a>(&self, text: &'a str, overlay: &'a Overlay) -> Result<Puzzle<'a>, Diagnostic> {
        let Some(rules) = self.rules.as_deref() else { return Ok(Puzzle::plain(text, overlay)) };
        let rules =
            rules.clone().and_then(|rules| overlay.over(rules).map_err(|error| error.to_string()));
        Ok(Puzzle {
            text: text.into(),
            rules: Cow::Owned(rules.map_err(|cause| Diagnostic::new(text, None, cause))?),
        })
    }

    /// Files that were joined keep a byte-order mark in the middle.
    fn is_json(&self) -> bool {
        let line = String::from_utf8_lossy(&self.bytes);
        // A JSON list is no puzzle file, but it is best refused as JSON.
        matches!(line.trim_matches(is_invisible).as_bytes(), [b'{', ..] | [b'['] | [b'[', b'{', ..])
    }
}
