//! Paints scenes as the pages of a PDF. Text stays text, and the same scenes give the same bytes.

use krilla::Document;
use krilla::action::LinkAction;
use krilla::annotation::{LinkAnnotation, Target};
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use truesum::Search;
use truesum::host::{BadPicture, StoppedBefore};

use crate::fonts::{Face, Glyph, REGULAR};
use crate::scene::{Colour, Item, Point, Scene, Segment, Stroke, Text};
use crate::{Fault, Fonts};

/// A rectangle that opens an address when it is clicked.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// From 0.
    pub page: usize,
    pub top_left: Point,
    pub bottom_right: Point,
    pub address: String,
}

pub(crate) fn paint(pages: &[Scene], fonts: &Fonts) -> Result<Vec<u8>, Fault> {
    paint_until(pages, None, fonts, &Search::default())
}

/// Asks `search` before each page whether to stop.
pub(crate) fn paint_until(
    pages: &[Scene],
    link: Option<&Link>,
    fonts: &Fonts,
    search: &Search,
) -> Result<Vec<u8>, Fault> {
    let mut document = Document::new();
    let mut painter = Painter { fonts, embedded: Vec::new() };
    for (index, scene) in pages.iter().enumerate() {
        if search.stopped() {
            return Err(Fault::new(StoppedBefore::Drawing));
        }
        let settings = PageSettings::from_wh(scene.width, scene.height)
            .ok_or_else(|| Fault::new(BadPicture::EmptyPicture))?;
        let mut page = document.start_page_with(settings);
        painter.items(&scene.items, &mut page.surface())?;
        if let Some(link) = link.filter(|link| link.page == index).and_then(annotation) {
            page.add_annotation(link.into());
        }
    }
    // The error's own text can hold a whole font.
    document.finish().map_err(|_| unusable_font())
}

fn annotation(Link { top_left, bottom_right, address, .. }: &Link) -> Option<LinkAnnotation> {
    let area = geom::Rect::from_ltrb(top_left.x, top_left.y, bottom_right.x, bottom_right.y)?;
    Some(LinkAnnotation::new(area, Target::Action(LinkAction::new(address.clone()).into())))
}

fn unusable_font() -> Fault {
    Fault::new(BadPicture::TypefaceNotEmbeddable)
}

struct Painter<'a> {
    fonts: &'a Fonts,
    embedded: Vec<(Face, Font)>,
}

impl Painter<'_> {
    fn items(&mut self, items: &[Item], surface: &mut Surface) -> Result<(), Fault> {
        for item in items {
            match item {
                Item::Path { segments, fill, stroke } => {
                    // With neither, krilla would fill it in black.
                    if let Some(path) =
                        path(segments).filter(|_| fill.is_some() || stroke.is_some())
                    {
                        surface.set_fill(fill.map(filled));
                        surface.set_stroke(stroke.map(stroked));
                        surface.draw_path(&path);
                    }
                }
                Item::Text(text) => self.text(text, surface)?,
                Item::Placed { at, scale, items } => {
                    surface
                        .push_transform(&Transform::from_row(*scale, 0.0, 0.0, *scale, at.x, at.y));
                    // A surface must be popped before it is dropped, even after an error.
                    let painted = self.items(items, surface);
                    surface.pop();
                    painted?;
                }
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &Text, surface: &mut Surface) -> Result<(), Fault> {
        surface.set_fill(Some(filled(text.colour)));
        surface.set_stroke(None);
        let convert = |glyph: &Glyph| {
            let (id, ems) = (GlyphId::new(glyph.id.to_u32()), glyph.advance / text.size);
            let (right, up) = (glyph.shift.x / text.size, -glyph.shift.y / text.size);
            KrillaGlyph::new(id, ems, right, up, 0.0, glyph.source.clone(), None)
        };
        for run in self.fonts.set(text)?.chunk_by(|a, b| a.face.is(&b.face)) {
            let glyphs: Vec<_> = run.iter().map(convert).collect();
            let start = geom::Point::from_xy(run[0].x, text.at.y);
            let font = self.font(&run[0].face)?;
            surface.draw_glyphs(start, &glyphs, font, &text.text, text.size, false);
        }
        Ok(())
    }

    fn font(&mut self, face: &Face) -> Result<Font, Fault> {
        if let Some((_, font)) = self.embedded.iter().find(|(known, _)| known.is(face)) {
            return Ok(font.clone());
        }
        let is_variable = !face.location().coords().is_empty();
        let weight = is_variable.then_some((Tag::new(REGULAR.0), REGULAR.1));
        let font = Font::new_variable(face.bytes.clone().into(), face.index, weight.as_slice())
            .ok_or_else(unusable_font)?;
        self.embedded.push((face.clone(), font.clone()));
        Ok(font)
    }
}

fn path(segments: &[Segment]) -> Option<geom::Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn ink(Colour(red, green, blue): Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn filled(colour: Colour) -> Fill {
    Fill { paint: ink(colour), ..Fill::default() }
}

fn stroked(stroke: Stroke) -> paint::Stroke {
    paint::Stroke {
        paint: ink(stroke.colour),
        width: stroke.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: stroke.dash.map(|length| StrokeDash { array: vec![length; 2], offset: 0.0 }),
        ..paint::Stroke::default()
    }
}
