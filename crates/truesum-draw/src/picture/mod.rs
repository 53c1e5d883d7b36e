//! One puzzle as a scene.

mod board;
mod cell;
pub(crate) mod columns;
mod marks;
mod mathsticks;
mod moves;
mod pen;
mod product;
mod sticks;
mod table;

use truesum::drawing::{self, Cell, Grid, Model};
use truesum::host::{BadPicture, OverLimit};
use truesum::{Kind, Puzzle, Rules, Search, Solution};

pub use self::board::{Board, BoardPlace, NoSymbol, board};
use self::table::{Spot, Table};
use crate::Fault;
use crate::scene::{Picture, Scene};

/// The most characters of a puzzle, apart from spaces. No page or screen could show more.
const MOST_CHARACTERS: usize = 2000;

/// The name of a place, if it has one.
type Label = fn(&Table, Spot) -> Option<String>;

/// A way to name places. It holds functions, so that a program links only the ways that it offers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Naming {
    label: Label,
    /// Prepares the cells of a puzzle, or of a solution if it is given true.
    fit: fn(&mut Vec<Cell>, bool) -> Result<(), Fault>,
}

impl Naming {
    pub const CELLS: Self =
        Self { label: |table, spot| Some(table.label(spot)), fit: |_, _| Ok(()) };
    pub const MATHSTICKS: Self = Self { label: mathsticks::label, fit: mathsticks::fit };
}

/// What a picture of sticks has beyond the usual.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    pub labels: Option<Naming>,
    pub animated: bool,
}

/// Reads a puzzle, unless it is too long to draw.
pub fn read<'a>(text: &str, rules: &'a Rules, search: &Search) -> Result<Puzzle<'a>, Fault> {
    if text.chars().filter(|c| !c.is_whitespace()).count() > MOST_CHARACTERS {
        return Err(Fault::new(OverLimit::TooLongToDraw(MOST_CHARACTERS)));
    }
    Ok(Puzzle::parse(text, rules, search)?)
}

/// A still picture of a puzzle or its solution for a worksheet, with a margin round it.
pub(crate) fn scene(puzzle: &Puzzle, solution: Option<&Solution>) -> Result<Scene, Fault> {
    if let (Kind::Letters, Model::Grid(grid)) = (puzzle.kind(), puzzle.drawing(solution)?) {
        return Ok(columns::scene(&product::in_columns(grid)));
    }
    Ok(compose(puzzle, solution, Extras::default())?.scene)
}

/// The shapes that the rules read as digits and signs, each above its meaning. `*` and `/` are
/// among them if the rules name them in `signs`.
pub(crate) fn alphabet(rules: &Rules) -> Scene {
    sticks::alphabet(&drawing::alphabet(&rules.sticks))
}

/// The rows and columns of a cryptarithm or a layout.
pub fn grid(puzzle: &Puzzle) -> Result<Grid, Fault> {
    match puzzle.drawing(None)? {
        Model::Grid(grid) => Ok(grid),
        Model::Sticks(_) => Err(Fault::new(BadPicture::NoGrid)),
    }
}

pub(crate) fn compose(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    extras: Extras,
) -> Result<Picture, Fault> {
    let mut model = puzzle.drawing(solution)?;
    if let (Model::Sticks(cells), Some(naming)) = (&mut model, extras.labels) {
        (naming.fit)(cells, solution.is_some())?;
    }
    let labels = extras.labels.map(|naming| naming.label);
    Ok(match (model, solution) {
        (Model::Grid(grid), _) if puzzle.kind() == Kind::Signs => {
            columns::scene_of_gaps(&grid).into()
        }
        (Model::Grid(grid), _) => columns::scene(&grid).into(),
        (Model::Sticks(cells), None) => sticks::puzzle(cells, labels).into(),
        (Model::Sticks(cells), Some(solution)) if extras.animated => {
            moves::animated(cells, solution, labels)
        }
        (Model::Sticks(cells), Some(solution)) => moves::still(cells, solution, labels).into(),
    })
}
