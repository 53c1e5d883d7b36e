//! Typefaces for text in PNG and PDF: which has a character, how wide it is, and its outline.

mod face;
mod outline;
mod shaping;
#[cfg(feature = "system-fonts")]
mod system;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use skrifa::GlyphId;
use truesum::host::BadPicture;

use crate::scene::{Anchor, Point, Text};
use crate::{Error, Fault};
use face::Bytes;
pub(crate) use face::Face;
#[cfg(feature = "pdf")]
pub(crate) use face::REGULAR;

/// The typefaces that text is set in. A character comes from the first that has it: the built-in
/// DejaVu Sans, then those that were [added](Self::add), the built-in Noto Emoji, and those of the
/// system.
pub struct Fonts {
    faces: Vec<Face>,
    emoji: Face,
    #[cfg(feature = "system-fonts")]
    system: Option<system::System>,
}

/// One shape of a text, set. Lengths are in points.
pub(crate) struct Glyph {
    pub face: Face,
    pub id: GlyphId,
    /// Where it starts on the baseline.
    pub x: f32,
    /// How far it is drawn from there, as an accent is.
    pub shift: Point,
    pub advance: f32,
    /// Its bytes in the text.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code))]
    pub source: Range<usize>,
}

impl Fonts {
    /// The built-in fonts and, with the feature `system-fonts`, the installed fonts. Those are not read
    /// until a character is missing.
    pub fn new() -> Self {
        Self {
            #[cfg(feature = "system-fonts")]
            system: Some(system::System::default()),
            ..Self::embedded()
        }
    }

    /// The built-in fonts alone, so that the result is the same on every machine. They have no Chinese.
    pub fn embedded() -> Self {
        Self {
            faces: vec![Face { bytes: Arc::new(dejavu::sans::regular()), index: 0 }],
            emoji: Face { bytes: Arc::new(epaint_default_fonts::NOTO_EMOJI_REGULAR), index: 0 },
            #[cfg(feature = "system-fonts")]
            system: None,
        }
    }

    /// Adds a TrueType or OpenType font. Of a collection, a simplified-Chinese face comes first.
    ///
    /// # Errors
    /// If the bytes are no such font.
    pub fn add(&mut self, font: Vec<u8>) -> Result<(), Error> {
        let bytes: Bytes = Arc::new(font);
        let mut faces: Vec<_> = (0..256).map_while(|at| Face::new(bytes.clone(), at)).collect();
        if faces.is_empty() {
            return Err(Fault::new(BadPicture::NotATypeface).into());
        }
        faces.sort_by_cached_key(|face| !face.is_simplified_chinese());
        self.faces.extend(faces);
        Ok(())
    }

    /// The width of a line of text, in points.
    #[cfg(feature = "pdf")]
    pub(crate) fn width(&self, text: &str, size: f32) -> Result<f32, Fault> {
        Ok(self.glyphs(text, size)?.iter().map(|glyph| glyph.advance).sum())
    }

    /// The glyphs of a text, each in its place.
    pub(crate) fn set(&self, text: &Text) -> Result<Vec<Glyph>, Fault> {
        let (mut glyphs, mut width) = (self.glyphs(&text.text, text.size)?, 0.0);
        for glyph in &mut glyphs {
            glyph.x = width;
            width += glyph.advance;
        }
        let start = match text.anchor {
            Anchor::Start => text.at.x,
            Anchor::Middle => text.at.x - width / 2.0,
            Anchor::End => text.at.x - width,
        };
        glyphs.iter_mut().for_each(|glyph| glyph.x += start);
        Ok(glyphs)
    }

    /// From the left, and not yet in their places.
    fn glyphs(&self, text: &str, size: f32) -> Result<Vec<Glyph>, Fault> {
        if !text.chars().all(shaping::stands_alone) {
            return self.shaped(text, size);
        }
        let glyph = |(at, character): (usize, char)| {
            let (face, id, ems) = self.find(character)?;
            let (shift, source) = (Point { x: 0.0, y: 0.0 }, at..at + character.len_utf8());
            Ok(Glyph { face, id, x: 0.0, shift, advance: ems * size, source })
        };
        text.char_indices().filter(|&(_, c)| is_drawn(c)).map(glyph).collect()
    }

    fn find(&self, character: char) -> Result<(Face, GlyphId, f32), Fault> {
        let look = |face: &Face| face.glyph(character).map(|(id, ems)| (face.clone(), id, ems));
        let found = self.faces.iter().chain([&self.emoji]).find_map(look);
        #[cfg(feature = "system-fonts")]
        let found = found.or_else(|| look(&self.system.as_ref()?.face_for(character)?));
        found.ok_or_else(|| Fault::new(BadPicture::MissingCharacter { character, can_add: false }))
    }
}

/// An emoji's joiners and skin tones have no shape in black and white.
fn is_drawn(character: char) -> bool {
    !matches!(character, '\u{200d}' | '\u{fe0f}' | '🏻'..='🏿')
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts").field("faces", &self.faces.len()).finish_non_exhaustive()
    }
}
