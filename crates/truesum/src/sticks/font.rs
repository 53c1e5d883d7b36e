//! The shapes of digits and signs. Every change from one to another is derived from these.

use std::sync::Arc;

use super::board::Shape;
use super::board::Stick::{Backslash, Bar, LowerLeft, SecondBar, Slash, UpperLeft, Upright};
use crate::Error;

/// Shapes of one cell that read as the same text. They are interchangeable: on a board, whichever
/// needs the fewest sticks counts. Two glyphs with one text are two different boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    pub text: String,
    /// At least one, the usual one first. All have equally many sticks, in one kind of cell.
    pub shapes: Vec<Shape>,
}

impl Glyph {
    pub fn is_in_digit_cell(&self) -> bool {
        self.shapes[0].without(Shape::DIGIT_CELL) == Shape::EMPTY
    }
}

const CLASSIC: [(u8, Shape); 15] = [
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

const LEFT_ONE: Shape = Shape::of(&[UpperLeft, LowerLeft]);

/// The shapes that digits and signs are laid in. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// Every digit and sign has a glyph, and its first is how a puzzle is laid.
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
            "either-one" => {
                let mut glyphs = Self::default().glyphs.to_vec();
                glyphs[1].shapes.push(LEFT_ONE);
                Ok(Self { glyphs: glyphs.into() })
            }
            _ => Err(Error::new(format!("unknown font {name:?}: use classic or either-one"))),
        }
    }

    pub(crate) fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// How a puzzle lays a digit or a sign.
    pub(crate) fn laid(&self, symbol: u8) -> &Glyph {
        let reads_so = |glyph: &&Glyph| glyph.text.as_bytes() == [symbol];
        self.glyphs.iter().find(reads_so).expect("a font has every digit and sign")
    }

    /// Whether there is just the one glyph for each digit and sign.
    pub(crate) fn is_plain(&self) -> bool {
        self.glyphs.len() == CLASSIC.len()
    }

    /// The shapes of two symbols that are the fewest moves apart.
    pub(super) fn closest(&self, from: u8, to: u8) -> (Shape, Shape) {
        self.laid(from)
            .shapes
            .iter()
            .flat_map(|&before| self.laid(to).shapes.iter().map(move |&after| (before, after)))
            .min_by_key(|&(before, after)| before.without(after).count())
            .expect("a font has every digit and sign")
    }
}

impl Default for Font {
    fn default() -> Self {
        let glyph =
            |(symbol, shape)| Glyph { text: char::from(symbol).into(), shapes: vec![shape] };
        Self { glyphs: CLASSIC.map(glyph).into() }
    }
}
