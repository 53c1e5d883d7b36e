//! Worksheets: puzzles with their rules and room to work, and then an answer key.
//!
//! Each part is a list of strips, which are small scenes, and `flow` deals them onto pages.

mod card;
mod flow;
mod key;
mod options;
mod problem;
mod questions;
mod strip;
mod task;
#[cfg(test)]
mod tests;
mod wording;
mod wrap;

use truesum::{Rules, Search};

use crate::scene::Scene;
use crate::{Error, Fonts, pdf};
pub use options::{Paper, SheetOptions};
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
    pdf::paint(&pages(puzzles, options, fonts, search)?, fonts)
}

fn pages(
    puzzles: &[(String, Rules)],
    options: &SheetOptions,
    fonts: &Fonts,
    search: &Search,
) -> Result<Vec<Scene>, Error> {
    if puzzles.is_empty() {
        return Err(Error::Refused("a worksheet needs at least one puzzle".into()));
    }
    if puzzles.len() > MOST_PUZZLES {
        return Err(Error::Refused(format!("a worksheet may have {MOST_PUZZLES} puzzles at most")));
    }
    let setter = Setter { fonts, lang: options.lang, width: flow::text_width(options.paper) };
    let title = options.title.clone().filter(|title| !title.trim().is_empty());
    let title = title.unwrap_or_else(|| Phrase::Title.say(options.lang));
    // A font that is missing is better known before a long search.
    let heading = questions::heading(&title, setter)?;
    let solve = |(index, (text, rules)): (usize, &'_ (String, Rules))| {
        // Easy puzzles end before their searches ask, but many of them add up.
        if index > 0 && search.stop.is_some_and(|stop| stop()) {
            return Err(Error::Unfinished.in_puzzle(index));
        }
        Problem::new(index, text, rules, options, search).map_err(|error| error.in_puzzle(index))
    };
    let problems = puzzles.iter().enumerate().map(solve).collect::<Result<Vec<_>, _>>()?;
    let mut pages = questions::pages(heading, &problems, options.paper, setter)?;
    if !options.no_key {
        pages.extend(key::pages(&title, &problems, options, setter)?);
    }
    Ok(pages)
}
