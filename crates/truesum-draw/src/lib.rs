//! Pictures and worksheets of truesum's puzzles.
//!
//! A puzzle becomes a scene of shapes and text, and each file format paints that same scene.

#![warn(missing_docs)]

mod error;
mod scene;

pub use error::Error;
