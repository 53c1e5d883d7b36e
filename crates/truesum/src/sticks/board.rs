//! The places that hold a stick.

use serde::Serialize;

use super::{Font, roman};

/// One of the places in a cell where a stick can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stick {
    /// The top of a digit.
    Top,
    /// The upper right of a digit.
    UpperRight,
    /// The lower right of a digit.
    LowerRight,
    /// The bottom of a digit.
    Bottom,
    /// The lower left of a digit.
    LowerLeft,
    /// The upper left of a digit.
    UpperLeft,
    /// The middle of a digit.
    Middle,
    /// The stick of `-`, which `+` and `=` share.
    Bar,
    /// The second stick of `+`.
    Upright,
    /// The second stick of `=`.
    SecondBar,
    /// The stick of `/`, which `*` shares.
    Slash,
    /// The second stick of `*`.
    Backslash,
    /// The stick that joins the top and the left end of a `+`, and makes it a 4.
    Slant,
    /// The Roman I, and the upright of L, C, D and M.
    Stem,
    /// The bottom of L and C.
    Foot,
    /// The top of C.
    Cap,
    /// The upper diagonal of D.
    UpperBow,
    /// The lower diagonal of D.
    LowerBow,
    /// The left diagonal of M.
    LeftDip,
    /// The right diagonal of M.
    RightDip,
    /// The right upright of M.
    RightStem,
    /// The falling diagonal of V and X.
    Falling,
    /// The rising diagonal of X.
    Crossing,
    /// The rising diagonal of V.
    Arm,
}

impl Stick {
    /// In the order of their bits.
    pub(crate) const ALL: [Self; 24] = [
        Self::Top,
        Self::UpperRight,
        Self::LowerRight,
        Self::Bottom,
        Self::LowerLeft,
        Self::UpperLeft,
        Self::Middle,
        Self::Bar,
        Self::Upright,
        Self::SecondBar,
        Self::Slash,
        Self::Backslash,
        Self::Slant,
        Self::Stem,
        Self::Foot,
        Self::Cap,
        Self::UpperBow,
        Self::LowerBow,
        Self::LeftDip,
        Self::RightDip,
        Self::RightStem,
        Self::Falling,
        Self::Crossing,
        Self::Arm,
    ];
}

/// The sticks in one cell, a bit each.
///
/// ```text
///  -0-
/// 5   1       8               11  10
///  -6-      --7--    --7--      ><
/// 4   2       8      --9--    10  11
///  -3-
/// ```
///
/// A stick that has no named place when it is turned round, such as the foot of an L, keeps its
/// name and moves up by 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(pub u64);

impl Shape {
    pub const EMPTY: Self = Self(0);
    /// Every place of a digit.
    pub const DIGIT_CELL: Self = Self(0b111_1111);

    pub const fn of(sticks: &[Stick]) -> Self {
        match sticks {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u16 | Self::of(rest).0),
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The bit of each stick, from the lowest up.
    fn bits(self) -> impl Iterator<Item = usize> {
        (0..64).filter(move |bit| self.0 >> bit & 1 == 1)
    }

    pub fn sticks(self) -> impl Iterator<Item = Stick> {
        self.strokes().map(|(stick, _)| stick)
    }

    /// Each stick, and whether it lies turned round.
    pub fn strokes(self) -> impl Iterator<Item = (Stick, bool)> {
        self.bits().map(|bit| (Stick::ALL[bit % 32], bit >= 32))
    }

    /// The shape as it looks from the other side of the table.
    pub fn turned(self) -> Self {
        use Stick::*;
        let opposite = |bit: usize| match Stick::ALL[bit % 32] {
            Top | UpperRight | LowerRight => bit + 3,
            Bottom | LowerLeft | UpperLeft => bit - 3,
            Middle | Bar | Upright | SecondBar | Slash | Backslash => bit,
            Stem | RightStem | Falling | Crossing => bit,
            Slant | Foot | Cap | UpperBow | LowerBow | LeftDip | RightDip | Arm => bit ^ 32,
        };
        Self(self.bits().fold(0, |shape, bit| shape | 1 << opposite(bit)))
    }
}

/// An equation as it lies on the table: one cell for each digit and sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub cells: Vec<Shape>,
}

impl Board {
    /// Each symbol in its usual shape.
    pub fn of(text: &[u8], font: &Font) -> Self {
        let mut shapes = [Shape::EMPTY; 128];
        for &symbol in b"0123456789+-*/=" {
            shapes[usize::from(symbol)] = font.laid(symbol).shapes[0];
        }
        b"IVXLCDM".iter().for_each(|&letter| shapes[usize::from(letter)] = roman::shape(letter));
        Self { cells: text.iter().map(|&symbol| shapes[usize::from(symbol)]).collect() }
    }
}
