//! The shapes of digits and signs. Every change from one to another is derived from these.

mod built_in;
mod chart;
mod file;

use std::sync::Arc;

use super::board::Shape;
use crate::Error;

/// What a puzzle is made of, in the order that a font keeps.
const SYMBOLS: &str = "0123456789+-*/=";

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
        is_in_digit_cell(self.shapes[0])
    }

    /// Whether it is one symbol, in the kind of cell that a puzzle gives that symbol.
    fn can_be_laid(&self) -> bool {
        matches!(self.text.as_bytes(), [symbol] if symbol.is_ascii_digit() == self.is_in_digit_cell())
    }
}

fn is_in_digit_cell(shape: Shape) -> bool {
    shape.without(Shape::DIGIT_CELL) == Shape::EMPTY
}

fn unknown(name: &str) -> String {
    format!("unknown font {name:?}: use classic, either-one or loose")
}

/// The shapes that digits and signs are laid in. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// Every digit and sign has a glyph, and its first is how a puzzle is laid.
    glyphs: Arc<[Glyph]>,
}

impl Font {
    /// Keeps the order among the glyphs of a text, but for those that cannot be laid.
    fn new(mut glyphs: Vec<Glyph>) -> Self {
        let rank = |glyph: &Glyph| match *glyph.text.as_bytes() {
            [symbol] => SYMBOLS.bytes().position(|known| known == symbol),
            _ => Some(SYMBOLS.len()),
        };
        glyphs.sort_by_key(|glyph| (rank(glyph), !glyph.can_be_laid()));
        Self { glyphs: glyphs.into() }
    }

    /// A built-in font: `classic`; `either-one`, where a 1 stands on either side of its cell; or
    /// `loose`, which also reads makeshift digits in an answer.
    ///
    /// # Errors
    /// If no font has that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        built_in::glyphs(name).map(Self::new).ok_or_else(|| Error::new(unknown(name)))
    }

    /// Reads a font file.
    ///
    /// ```
    /// let font = truesum::Font::from_toml("format = 1\nextends = 'loose'")?;
    /// assert_eq!(font.name(), Some("loose"));
    /// # Ok::<(), truesum::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no font file, or its glyphs clash or leave out a symbol.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        file::read(text)
            .or_else(|error| file::read(&file::as_meant(text)).map_err(|_| error.locate(text)))
    }

    /// A font file that lists every glyph, and reads back as an equal font.
    pub fn to_toml(&self) -> String {
        file::write(self)
    }

    /// The name of the built-in font that it equals, if any.
    pub fn name(&self) -> Option<&'static str> {
        built_in::NAMES.into_iter().find(|name| Self::named(name).is_ok_and(|font| font == *self))
    }

    /// The glyphs drawn in lines of plain text, with no newline after the last.
    pub fn chart(&self) -> String {
        chart::draw(self)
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
        self.glyphs.len() == SYMBOLS.len()
    }

    /// The shapes of two symbols that are the fewest moves apart.
    pub(crate) fn closest(&self, from: u8, to: u8) -> (Shape, Shape) {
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
        Self { glyphs: built_in::classic().into() }
    }
}
