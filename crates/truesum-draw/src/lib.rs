//! Pictures and worksheets of truesum's puzzles.
//!
//! A puzzle becomes a scene of shapes and text, and each file format paints that same scene.

#![warn(missing_docs)]

mod error;
#[cfg(any(feature = "pdf", feature = "png"))]
mod fonts;
#[cfg(feature = "pdf")]
mod pdf;
mod scene;

pub use error::Error;
#[cfg(any(feature = "pdf", feature = "png"))]
pub use fonts::Fonts;
