//! Worksheets.

use serde::Deserialize;
use truesum::{Rules, Wanted};
use truesum_draw::{Fonts, SheetOptions};

use crate::fault::Fault;

#[derive(Deserialize)]
pub struct Request {
    puzzles: Vec<Entry>,
    options: SheetOptions,
}

#[derive(Deserialize)]
struct Entry {
    puzzle: String,
    #[serde(default)]
    rules: Rules,
}

pub fn answer(request: Request, font: Option<Vec<u8>>) -> Result<Vec<u8>, Fault> {
    let mut fonts = Fonts::embedded();
    font.map(|font| fonts.add(font)).transpose()?;
    let puzzles =
        Vec::from_iter(request.puzzles.into_iter().map(|entry| (entry.puzzle, entry.rules)));
    Ok(truesum_draw::sheet(&puzzles, &request.options, &fonts, &crate::search(Wanted::All))?)
}
