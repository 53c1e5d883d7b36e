//! Pictures and worksheets of truesum's puzzles.
//!
//! A puzzle becomes a scene of shapes and text, and each file format paints that same scene.

#![warn(missing_docs)]

mod draw;
mod error;
mod fault;
#[cfg(any(feature = "pdf", feature = "png"))]
mod fonts;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod scene;
#[cfg(feature = "pdf")]
mod sheet;
mod svg;

pub use draw::{Format, LabelStyle, Options, draw};
pub use error::Error;
use fault::Fault;
#[cfg(any(feature = "pdf", feature = "png"))]
pub use fonts::Fonts;

#[cfg(feature = "pdf")]
pub use sheet::{Paper, SheetOptions, sheet};

/// What truesum's own front ends call: their errors keep a code. It is outside the compatibility
/// promise.
#[doc(hidden)]
pub mod host {
    pub use truesum::drawing::{CellKind, Grid, GridCell, RuleLine};

    pub use crate::draw::{Drawn, check_options, draw_file, draw_svg, solution_svg};
    pub use crate::fault::Fault;
    pub use crate::picture::{Board, BoardPlace, NoSymbol, board, grid, read};
    #[cfg(feature = "pdf")]
    pub use crate::sheet::{MOST_PUZZLES, Origin, Pages, Part, lay_out, sheet_file};
}
