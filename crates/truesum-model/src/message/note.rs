//! What a report adds to its answer. A variant's name, in kebab case, is its code.

use strum::{IntoStaticStr, VariantNames};

use crate::kind::Kind;
use crate::role::Subject;

/// Something that was dropped or guessed, or why a puzzle could not be decided.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    UnusedOption {
        option: &'static str,
        kind: Kind,
    },
    Undecided,
    ListNumber(String),
    FirstRowMoved,
    /// `fits` is false if no reading has a solution.
    IndentationLost {
        fits: bool,
    },
    XIsLetter,
    PointIsBlank,
    HashIsBlank,
    /// A bullet, a closing mark, a comment or a spreadsheet's guard.
    Dropped(String),
    /// A word that was typed with spaces in it.
    ClosedUp(String),
    ReadAsBlank(char),
    MixedStars,
    XIsTimes,
    BoxIsLetter,
    /// The only letter, which may be meant as a blank.
    MayBeBlank(char),
    MayBeRoman,
    Thousands,
    CommaJoins,
    MarksRemainder(String),
    PointIsDecimal,
    /// A sign that was typed after a row, or after a rule.
    SignAfterRow(char),
    NoRuleOverResult,
    ShortDivision,
    /// A column of a grid, from 1.
    ColumnNotRead(usize),
    Precedence,
    /// Each letter or blank stands alone, and may be meant as a larger number.
    OneDigitEach,
    /// After a number that starts the puzzle.
    ColonDivides,
    /// A word of which a part may be prose, a bullet or an ornament.
    OneNumber(String),
    MayMarkRemainder(String),
    BracketsAreBlank,
    /// In a layout that has a minus.
    UnsignedRowIsAdded,
    /// A `!` that may be an exclamation mark.
    ClosingFactorial,
    /// A `!=` in a puzzle with no other comparison.
    Differs,
    /// Why a puzzle with a prime or a function could not be decided.
    TooLargeToDecide,
    /// How many places the digits need, and how many there are.
    PlacesDoNotFit([i64; 2]),
    QuestionUndefined,
    /// The result is fixed, so the best value of this is sought instead.
    ConstantQuestion(Subject),
    /// An option that has no part in laying sticks by their number.
    UnusedInPattern(&'static str),
    ZeroIsSmallest,
    /// The best value of a division with a remainder is that of its dividend.
    DividendIsAsked,
    /// The puzzle's text has a question, so that of the rules is ignored.
    OwnQuestion,
}

/// A change to the rules or the text that may give a puzzle an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    OneMoreMove,
    MoveAsWell,
    FewestMoves,
    LeadingZeros,
    ChangingSigns,
    AnySign,
    NewDigits,
    LeadingPlus,
    UpsideDown,
    OtherFont,
    RomanNumerals,
    OtherBlanks,
    CaseSensitive,
    CipherLine,
    NewSigns,
    Chains,
    SignsInGaps,
    Joining,
    Brackets,
    EverySign,
    WholeNumbers,
}
