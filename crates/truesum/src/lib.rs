//! An exact engine for arithmetic puzzles: matchstick equations and cryptarithms.
//!
//! The crate touches no file, clock or terminal. The host hands it text and [`Rules`], says in a
//! [`Search`] how much it wants and when to stop, and gets a [`Report`].
//!
//! Items that these pages do not show serve truesum's other crates, and may change in any release.
//!
//! Start at [`solve()`], [`check()`], [`explain()`] or [`Generator`]; each has an example. To ask
//! several things of one puzzle, read it once as a [`Puzzle`].

#![warn(missing_docs)]

mod clean;
mod confirmed;
mod explain;
mod flat;
mod form;
mod generate;
pub mod judge;
mod kind;
mod prompt;
mod puzzle;
mod render;
mod rng;
mod score;
#[doc(hidden)]
pub mod task;
mod text;

#[doc(hidden)]
pub use truesum_model::spelling;
pub use truesum_model::{
    Budget, Error, ErrorKind, Extreme, Font, GapRules, Kind, Lang, LetterRules, Operation, Order,
    Place, Rules, Search, Side, Signs, Status, Step, Stick, StickRules, Wanted,
};
#[doc(hidden)]
pub use truesum_parse::{
    line::states_property,
    lines::{self, is_rule_line},
};

pub use explain::{Grade, Guidance};
pub use flat::Flat;
pub use generate::{Finish, Generated, Generator};
pub use prompt::Medium;
pub use puzzle::Puzzle;
pub use render::{Count, Explanation, Inference, Location, Report, Solution, Suggestion, Verdict};
#[doc(hidden)]
pub use score::is_denial;
pub use text::{check, difficulty, explain, solve};

/// What `truesum-draw` needs to know of a puzzle: the sticks of each cell, or the rows and columns.
#[doc(hidden)]
pub mod drawing {
    pub use crate::render::drawing::*;
}

/// What truesum's own front ends share: the declarations of options, and messages as data.
#[doc(hidden)]
pub mod host {
    pub use crate::generate::key_of;
    pub use truesum_model::message::*;
    pub use truesum_model::options::{Declaration, Setting, Takes, find};
    pub use truesum_model::{
        FORMS, OPTIONS_FOR_WORDS, ORDER_OPTIONS, OrderSettings, PerKind, PerLang, Property,
        RULE_OPTIONS, Threads,
    };
}
