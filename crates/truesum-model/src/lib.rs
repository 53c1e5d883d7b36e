//! What truesum's crates share: puzzles once they are read, rules, fonts, errors and their words.
//!
//! Use it through the crate `truesum`. Only what that crate shows is promised to stay as it is.

mod board;
mod budget;
mod constraints;
mod cryptarithm;
mod digits;
mod error;
mod expr;
mod font;
mod grid;
mod kind;
mod lang;
pub mod layout;
pub mod message;
mod names;
pub mod options;
mod order;
mod property;
mod puzzle;
mod question;
mod role;
mod rules;
mod search;
mod shape;
mod sign_puzzle;
pub mod spelling;
mod status;
mod stick;
mod symbol;

pub use board::Board;
pub use budget::{Budget, SIGNS, Signs, is_sum, sign_may_follow};
pub use constraints::{
    Cell, Constraints, Partial, Product, Quota, Unknowns, Working, listed_digits, written_number,
};
pub use cryptarithm::Cryptarithm;
pub use digits::{Digits, digit_symbol, digit_value};
pub use error::{Error, ErrorKind};
pub use expr::{Condition, Evaluator, Expr, Formula, Function};
pub use font::{Font, Glyph};
pub use grid::{Grid, GridEquation, GridRow};
pub use kind::{Kind, PerKind};
pub use lang::{Lang, PerLang};
pub use order::{
    FORMS, Form, OPTIONS_FOR_WORDS, ORDER_OPTIONS, Operation, Order, OrderSettings, Split,
};
pub use property::Property;
pub use puzzle::{Puzzle, Reading, StickPattern, StickPuzzle};
pub use question::Question;
pub use role::{Role, RowName, Subject};
pub use rules::{Extreme, GapRules, LetterRules, RULE_OPTIONS, Rules, StickRules};
pub use search::{Search, Threads, Wanted};
pub use shape::{Effort, Shape, art, roman};
pub use sign_puzzle::{Operand, Run, SignPuzzle};
pub use status::{Ending, Status};
pub use stick::{Place, Side, Step, Stick};
pub use symbol::{Line, Sign, Symbol, Token};
