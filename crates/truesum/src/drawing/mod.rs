//! What `truesum-draw` needs to know of a puzzle: the sticks of each cell, or the rows and columns.
//!
//! This module is outside the compatibility promise. Any release may change it.

mod columns;
mod grid;
mod lines;
mod sticks;

pub use grid::{CellKind, Grid, GridCell, RuleLine};
pub use sticks::{Cell, Frame, Lie, alphabet, reading, turned};

use crate::solve::kind_of;
use crate::{Error, Kind, Rules, Search, Solution, layout, letters, text};

/// A puzzle as it is to be drawn.
#[derive(Clone, Debug)]
pub enum Model {
    /// Matchsticks, from the left.
    Sticks(Vec<Cell>),
    /// Letters or a layout.
    Grid(Grid),
}

/// Reads a puzzle, and fills in one of its solutions if there is one. `search` can stop the
/// reading of a layout whose columns are in doubt.
///
/// # Errors
/// If the text is no puzzle under the rules, or the solution is of another puzzle.
pub fn model(
    puzzle: &str,
    rules: &Rules,
    solution: Option<&Solution>,
    search: &Search,
) -> Result<Model, Error> {
    read(puzzle, rules, solution, search).map_err(|error| error.locate(puzzle))
}

fn read(
    puzzle: &str,
    rules: &Rules,
    solution: Option<&Solution>,
    search: &Search,
) -> Result<Model, Error> {
    let scan = || text::scan(puzzle, rules.letters.case_sensitive);
    let (mut grid, digits) = match kind_of(puzzle, rules)? {
        Kind::Sticks => {
            let text = crate::sticks::read(&scan()?, rules)?;
            return sticks::cells(&text, &rules.sticks, solution).map(Model::Sticks);
        }
        Kind::Letters => {
            let line = scan()?;
            letters::validate(&line, rules)?;
            (lines::grid(&line), solution.map(|solution| solution.equation.clone()))
        }
        Kind::Skeleton => {
            let reading = layout::read(puzzle, rules, search)?;
            if reading.is_unsettled {
                return Err(Error::new("the search was stopped before the columns were settled"));
            }
            layout::puzzle(&reading.layout, rules)?;
            let digits = solution.map(|solution| columns::digits(&reading.layout, solution));
            (columns::grid(&reading.layout), digits)
        }
    };
    digits.map_or(Ok(()), |digits| grid.fill(&digits))?;
    Ok(Model::Grid(grid))
}

fn mismatch() -> Error {
    Error::new("the solution belongs to another puzzle")
}
