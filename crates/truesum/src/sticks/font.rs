//! The shapes of digits and signs. Every change from one to another is derived from these.

use std::sync::Arc;

use super::board::Shape;
use super::board::Stick::{Backslash, Bar, LowerLeft, SecondBar, Slash, UpperLeft, Upright};
use crate::Error;

/// A symbol and one way to lay it.
type Glyph = (u8, Shape);

const CLASSIC: [Glyph; 15] = [
    (b'0', Shape(0b011_1111)),
    (b'1', Shape(0b000_0110)),
    (b'2', Shape(0b101_1011)),
    (b'3', Shape(0b100_1111)),
    (b'4', Shape(0b110_0110)),
    (b'5', Shape(0b110_1101)),
    (b'6', Shape(0b111_1101)),
    (b'7', Shape(0b000_0111)),
    (b'8', Shape(0b111_1111)),
    (b'9', Shape(0b110_1111)),
    (b'+', Shape::of(&[Bar, Upright])),
    (b'-', Shape::of(&[Bar])),
    (b'*', Shape::of(&[Slash, Backslash])),
    (b'/', Shape::of(&[Slash])),
    (b'=', Shape::of(&[Bar, SecondBar])),
];

const LEFT_ONE: Glyph = (b'1', Shape::of(&[UpperLeft, LowerLeft]));

/// The shapes that digits and signs are laid in. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// Every digit and sign has a glyph. Its first is the usual one, and all have equally many
    /// sticks, so one way from a symbol to another is the cheapest under every budget.
    glyphs: Arc<[Glyph]>,
}

impl Font {
    /// A built-in font: `classic`, or `either-one`, where a 1 stands on either side of its cell.
    ///
    /// # Errors
    /// If no font has that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        match name {
            "classic" => Ok(Self::default()),
            "either-one" => Ok(Self { glyphs: CLASSIC.into_iter().chain([LEFT_ONE]).collect() }),
            _ => Err(Error::new(format!("unknown font {name:?}: use classic or either-one"))),
        }
    }

    fn shapes(&self, symbol: u8) -> impl Iterator<Item = Shape> {
        self.glyphs.iter().filter(move |glyph| glyph.0 == symbol).map(|glyph| glyph.1)
    }

    pub(super) fn usual(&self, symbol: u8) -> Shape {
        self.shapes(symbol).next().expect("a font has every digit and sign")
    }

    /// The shapes of two symbols that are the fewest moves apart.
    pub(super) fn closest(&self, from: u8, to: u8) -> (Shape, Shape) {
        self.shapes(from)
            .flat_map(|before| self.shapes(to).map(move |after| (before, after)))
            .min_by_key(|&(before, after)| before.without(after).count())
            .expect("a font has every digit and sign")
    }
}

impl Default for Font {
    fn default() -> Self {
        Self { glyphs: CLASSIC.into() }
    }
}
