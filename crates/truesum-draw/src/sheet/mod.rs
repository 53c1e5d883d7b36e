//! Worksheets: puzzles with their rules and room to work, and then an answer key.
//!
//! Each part is a list of strips, which are small scenes, and `flow` deals them onto pages.

mod card;
mod cases;
mod diagram;
mod flow;
mod key;
mod options;
mod origin;
mod pages;
mod problem;
mod questions;
mod signs;
mod steps;
mod strip;
mod task;
#[cfg(test)]
mod tests;
mod wording;
mod wrap;

use truesum::host::{BadPicture, OverLimit, StoppedBefore};
use truesum::{Rules, Search};

use crate::{Error, Fault, Fonts};
pub use options::{Paper, SheetOptions};
pub use origin::Origin;
pub use pages::{Pages, Part};
use problem::Problem;
use strip::Setter;
use wording::Phrase;

/// The most puzzles that a worksheet takes.
pub const MOST_PUZZLES: usize = 2000;

/// A worksheet as a PDF: the puzzles in order, each under its own rules, and then the answer key.
///
/// The key lists up to 200 answers for a puzzle, whatever [`Search::wanted`] is, and says so if
/// there are more.
///
/// # Errors
/// [`Error::InPuzzle`] if a puzzle is malformed, has no answer or is too large for a page, or if
/// the search is stopped. It is an error too if there is no puzzle, or no font has a character.
pub fn sheet(
    puzzles: &[(String, Rules)],
    options: &SheetOptions,
    fonts: &Fonts,
    search: &Search,
) -> Result<Vec<u8>, Error> {
    Ok(sheet_file(puzzles, options, fonts, search)?)
}

/// As [`sheet`].
pub fn sheet_file(
    puzzles: &[(String, Rules)],
    options: &SheetOptions,
    fonts: &Fonts,
    search: &Search,
) -> Result<Vec<u8>, Fault> {
    lay_out(puzzles, options, None, fonts, search)?.pdf(Part::Whole, fonts, search)
}

/// The pages of [`sheet`], whose key ends with `origin`.
pub fn lay_out(
    puzzles: &[(String, Rules)],
    options: &SheetOptions,
    origin: Option<&Origin>,
    fonts: &Fonts,
    search: &Search,
) -> Result<Pages, Fault> {
    if puzzles.is_empty() {
        return Err(Fault::new(BadPicture::EmptySheet));
    }
    if puzzles.len() > MOST_PUZZLES {
        return Err(Fault::new(OverLimit::TooManyPuzzles(MOST_PUZZLES)));
    }
    let setter =
        Setter { fonts, lang: options.lang, width: flow::text_width(options.paper), search };
    let title = options.title.clone().filter(|title| !title.trim().is_empty());
    let title = title.unwrap_or_else(|| Phrase::Title.say(options.lang));
    // A font that is missing is better known before a long search.
    let heading = questions::heading(&title, setter)?;
    let mut problems = Vec::new();
    for (index, (text, rules)) in puzzles.iter().enumerate() {
        // Easy puzzles end before their searches ask, but many of them add up.
        if index > 0 && search.stopped() {
            return Err(Fault::new(StoppedBefore::Drawing).in_puzzle(index));
        }
        problems.push(
            Problem::new(index, text, rules, options, search)
                .map_err(|fault| fault.in_puzzle(index))?,
        );
    }
    let scenes = questions::pages(heading, &problems, options.paper, setter)?;
    let mut pages = Pages { questions: scenes.len(), scenes, link: None };
    if !options.no_key {
        let (key, link) = key::pages(&title, &problems, options, origin, setter)?;
        pages.scenes.extend(key);
        pages.link = link;
    }
    Ok(pages)
}
