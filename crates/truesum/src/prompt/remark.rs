//! The sentences of a prompt, as data. Each language words them in one file.

use truesum_model::layout::Operation;
use truesum_model::{Font, Glyph, Shape, Sign, Stick, Subject};

use crate::task::Clause;

pub(super) enum Remark<'a> {
    Task(Clause<'a>),
    InPicture,
    Rules,

    /// The characters that stand for boxes.
    Boxes(String),
    SpacesAreBoxes,
    Arithmetic,
    Sign(Sign),

    LaidInSticks,
    DigitShapes(Vec<&'a Glyph>),
    RomanShapes,
    SignShapes(Vec<&'a Glyph>),
    CheapestShape,
    /// Those that only an answer may show.
    OtherShapes(Vec<&'a Glyph>),
    CellsStay,
    Turned,
    Moving {
        keeps_total: bool,
    },
    StickCounts(&'a Font),
    LettersHaveNoZeros,

    Words,
    OneDigitEach,
    ShownDigitsRecur,
    Grid,
    Layout(Operation),
    Work(Operation),
    Padding,
    /// Whether something may be left over.
    Remainder(bool),
    Decimals,
    RowLengths,
    LastZeroUncounted,
    /// The question of an optimum, without the puzzle's text. A layout has an operation.
    BestResult {
        is_largest: bool,
        operation: Option<Operation>,
    },
    /// The same, of something other than the result.
    BestOf {
        is_largest: bool,
        subject: Subject,
    },

    NumbersStay,

    AnswerLaid {
        is_number: bool,
    },
    AnswerLine {
        is_system: bool,
    },
    AnswerGrid,
    AnswerLayout {
        operation: Operation,
        has_remainder: bool,
    },
    AnswerValue,
    AnswerSigns,
    AnswerInBase(u8),
    /// Where the answer goes, and how to say that there is none.
    Closing,
}

/// The usual names of the seven segments, in the order of their bits.
const SEGMENTS: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];

/// Such as `1: bc or ef` or `+: bar & upright`, for each glyph. `name` names the sticks of signs.
pub(super) fn shapes(glyphs: &[&Glyph], or: &str, name: fn(Stick) -> &'static str) -> Vec<String> {
    let spell = |glyph: &&Glyph| {
        let sticks = |shape: &Shape| match glyph.is_in_digit_cell() {
            true => shape.sticks().map(|stick| SEGMENTS[stick as usize]).collect(),
            false => Vec::from_iter(shape.sticks().map(name)).join(" & "),
        };
        format!("\"{}\": {}", glyph.text, Vec::from_iter(glyph.shapes.iter().map(sticks)).join(or))
    };
    glyphs.iter().map(spell).collect()
}

/// Such as `"0": 6`, for each digit and sign.
pub(super) fn counts(font: &Font) -> Vec<String> {
    let count = |symbol| format!("\"{}\": {}", char::from(symbol), font.sticks(symbol));
    "0123456789+-*/=".bytes().map(count).collect()
}
