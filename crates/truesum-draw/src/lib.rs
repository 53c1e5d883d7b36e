//! Pictures and worksheets of truesum's puzzles.
//!
//! A puzzle becomes a scene of shapes and text, and each file format paints that same scene.

#![warn(missing_docs)]

mod draw;
mod error;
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

pub use draw::{Format, Options, draw, draw_svg};
pub use error::Error;
#[cfg(any(feature = "pdf", feature = "png"))]
pub use fonts::Fonts;
#[doc(hidden)]
pub use picture::{Board, BoardPlace, NoSymbol, board, grid};
#[cfg(feature = "pdf")]
#[doc(hidden)]
pub use sheet::MOST_PUZZLES;
#[cfg(feature = "pdf")]
pub use sheet::{Paper, SheetOptions, sheet};
#[doc(hidden)]
pub use truesum::drawing::{CellKind, Grid, GridCell, RuleLine};
