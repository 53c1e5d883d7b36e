//! One puzzle as a scene.

mod board;
mod cell;
mod columns;
mod marks;
mod moves;
mod pen;
mod sticks;
mod table;

use truesum::drawing::{self, Grid, Model};
use truesum::{Rules, Search, Solution};

pub use self::board::{Board, BoardPlace, NoSymbol, board};
use crate::Error;
use crate::scene::{Picture, Scene};

/// The most characters of a puzzle, apart from spaces. No page or screen could show more.
const MOST_CHARACTERS: usize = 2000;

/// What a picture shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum View<'a> {
    Puzzle,
    Solution(&'a Solution),
}

/// What a picture of sticks has beyond the usual.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    pub labels: bool,
    pub animated: bool,
}

/// A still picture, with a margin round it.
pub(crate) fn scene(puzzle: &str, rules: &Rules, view: View) -> Result<Scene, Error> {
    Ok(compose(puzzle, rules, view, Extras::default(), &Search::default())?.scene)
}

/// The shapes that the rules read as digits and signs, each above its meaning. `*` and `/` are
/// among them if the rules name them in `signs`.
pub(crate) fn alphabet(rules: &Rules) -> Scene {
    sticks::alphabet(&drawing::alphabet(&rules.sticks))
}

/// The rows and columns of a cryptarithm or a layout. It is outside the compatibility promise.
///
/// # Errors
/// If the text is no such puzzle, or is too long.
pub fn grid(puzzle: &str, rules: &Rules) -> Result<Grid, Error> {
    match model(puzzle, rules, None, &Search::default())? {
        Model::Grid(grid) => Ok(grid),
        Model::Sticks(_) => Err(Error::Refused("a stick puzzle has a board, and no grid".into())),
    }
}

pub(crate) fn compose(
    puzzle: &str,
    rules: &Rules,
    view: View,
    extras: Extras,
    search: &Search,
) -> Result<Picture, Error> {
    let solution = match view {
        View::Puzzle => None,
        View::Solution(solution) => Some(solution),
    };
    let mut picture = match (model(puzzle, rules, solution, search)?, solution) {
        (Model::Grid(grid), _) => columns::scene(&grid).into(),
        (Model::Sticks(cells), None) => sticks::puzzle(cells, extras.labels).into(),
        (Model::Sticks(cells), Some(solution)) if extras.animated => {
            moves::animated(cells, solution, extras.labels)
        }
        (Model::Sticks(cells), Some(solution)) => {
            moves::still(cells, solution, extras.labels).into()
        }
    };
    let lines = puzzle.lines().filter(|line| !truesum::is_rule_line(line));
    picture.title = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    if let Some(solution) = solution {
        picture.title += &format!(" → {}", solution.equation);
    }
    Ok(picture)
}

/// Refuses a puzzle that is too long to draw, before any work is spent on it.
pub(crate) fn check_length(puzzle: &str) -> Result<(), Error> {
    match puzzle.chars().filter(|c| !c.is_whitespace()).nth(MOST_CHARACTERS) {
        None => Ok(()),
        Some(_) => Err(Error::Refused(format!(
            "the puzzle is too long to draw: a picture holds {MOST_CHARACTERS} characters at most"
        ))),
    }
}

fn model(
    puzzle: &str,
    rules: &Rules,
    solution: Option<&Solution>,
    search: &Search,
) -> Result<Model, Error> {
    check_length(puzzle)?;
    Ok(drawing::model(puzzle, rules, solution, search)?)
}
