//! The places that hold a stick.

use serde::Serialize;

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
}

impl Stick {
    /// In the order of their bits.
    const ALL: [Self; 12] = [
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(pub u16);

impl Shape {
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

    pub fn holds(self, stick: Stick) -> bool {
        self.0 >> stick as u16 & 1 == 1
    }

    pub fn sticks(self) -> impl Iterator<Item = Stick> {
        Stick::ALL.into_iter().filter(move |&stick| self.holds(stick))
    }
}

/// An equation as it lies on the table: one cell for each digit and sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub cells: Vec<Shape>,
}
