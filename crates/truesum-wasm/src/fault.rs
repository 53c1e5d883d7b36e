//! Bad input, as the page gets it.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Serialize)]
pub struct Fault {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl Fault {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), line: None, column: None }
    }

    pub fn into_json(self) -> String {
        json(&self)
    }
}

impl From<truesum::Error> for Fault {
    fn from(error: truesum::Error) -> Self {
        Self { line: error.line(), column: error.column(), ..Self::new(error.cause()) }
    }
}

impl From<truesum_draw::Error> for Fault {
    fn from(error: truesum_draw::Error) -> Self {
        match error {
            truesum_draw::Error::Puzzle(error) => error.into(),
            other => Self::new(other),
        }
    }
}

pub fn read<T: DeserializeOwned>(request: &str) -> Result<T, Fault> {
    serde_json::from_str(request).map_err(|error| {
        // The user never sees the request, so a place in it is of no use.
        let cause = error.to_string();
        Fault::new(cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
    })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has only strings for keys")
}
