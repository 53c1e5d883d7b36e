//! A match, and the marks that say what happens to one. Each differs in shape, so none needs colour.

use super::pen::{ACCENT, FAINT, GREY, INK, PAPER, Span, TINT};
use super::pen::{centred, path, plus, point, solid};
use crate::scene::{Colour, Item, Point, Segment, Stroke};

const WOOD: Colour = Colour(0xf0, 0xc9, 0x87);
const SHADE: Colour = Colour(0xd9, 0xa6, 0x5a);
const EDGE: Colour = Colour(0x7d, 0x52, 0x1e);
const HEAD: Colour = Colour(0xcc, 0x2f, 0x26);
const HEAD_EDGE: Colour = Colour(0x74, 0x16, 0x12);
const SHINE: Colour = Colour(0xf4, 0x9a, 0x8c);

pub(super) fn stick(span: Span) -> [Item; 5] {
    let end = span.length();
    let at = |along, aside| span.at(along, aside);
    let wood = vec![
        Segment::Move(at(end - 8.0, -3.1)),
        Segment::Line(at(0.0, -3.1)),
        Segment::Line(at(0.0, 3.1)),
        Segment::Line(at(end - 8.0, 3.1)),
    ];
    let head = vec![
        Segment::Move(at(end - 12.5, -3.3)),
        Segment::Curve(at(end - 6.0, -6.0), at(end, -5.0), at(end, 0.0)),
        Segment::Curve(at(end, 5.0), at(end - 6.0, 6.0), at(end - 12.5, 3.3)),
        Segment::Curve(at(end - 13.6, 1.5), at(end - 13.6, -1.5), at(end - 12.5, -3.3)),
        Segment::Close,
    ];
    let line = |from, to, aside| Span { from: at(from, aside), to: at(to, aside) }.line();
    [
        path(wood.clone(), Some(WOOD), None),
        path(line(1.0, end - 10.0, 2.0), None, solid(SHADE, 2.0)),
        path(wood, None, solid(EDGE, 0.9)),
        path(head, Some(HEAD), solid(HEAD_EDGE, 0.9)),
        path(line(end - 7.5, end - 4.5, -1.9), None, solid(SHINE, 1.5)),
    ]
}

/// A match that the solution handles, in a solid outline.
pub(super) fn outlined(span: Span) -> impl Iterator<Item = Item> {
    let outline = span.rounded(-3.5, span.length() + 3.5, 8.0, 7.0);
    [path(outline, Some(TINT), solid(ACCENT, 2.2))].into_iter().chain(stick(span))
}

fn dashed(span: Span, colour: Colour, width: f32, half: f32) -> Item {
    let stroke = Stroke { colour, width, dash: Some(3.6) };
    path(span.rounded(0.0, span.length(), half, 3.0), None, Some(stroke))
}

/// Where a match goes.
pub(super) fn ghost(span: Span) -> Item {
    dashed(span, ACCENT, 1.7, 4.6)
}

/// A place with no match.
pub(super) fn vacancy(span: Span) -> Item {
    dashed(span, FAINT, 1.0, 3.1)
}

/// A name on a place, at this share of its length.
pub(super) fn label(span: Span, share: f32, text: String) -> [Item; 2] {
    let centre = span.at(span.length() * share, 0.0);
    let half = 2.0 + 3.1 * text.len() as f32;
    let plate = Span::level(centre).rounded(-half, half, 6.0, 3.0);
    [path(plate, Some(PAPER), solid(GREY, 0.7)), centred(text, centre, 9.5, INK)]
}

/// A plus on a match that is added, or a cross on one that is removed.
pub(super) fn badge(centre: Point, is_added: bool) -> [Item; 2] {
    let (x, y) = if is_added { (5.0, 0.0) } else { (3.6, 3.6) };
    let through = |x: f32, y: f32| {
        Span { from: plus(centre, point(-x, -y)), to: plus(centre, point(x, y)) }.line()
    };
    let disc = Span::level(centre).rounded(-9.5, 9.5, 9.5, 9.5);
    [
        path(disc, Some(ACCENT), solid(PAPER, 1.5)),
        path([through(x, y), through(-y, x)].concat(), None, solid(PAPER, 2.2)),
    ]
}

/// A curved arrow. Its white border keeps it clear of whatever it crosses.
pub(super) fn arrow([start, first, second, end]: [Point; 4], colour: Colour) -> [Item; 4] {
    let back = Span { from: end, to: second };
    let shaft = vec![Segment::Move(start), Segment::Curve(first, second, back.at(8.0, 0.0))];
    let tip = vec![
        Segment::Move(end),
        Segment::Line(back.at(12.0, 5.5)),
        Segment::Line(back.at(12.0, -5.5)),
        Segment::Close,
    ];
    [
        path(shaft.clone(), None, solid(PAPER, 5.6)),
        path(tip.clone(), Some(PAPER), solid(PAPER, 3.0)),
        path(shaft, None, solid(colour, 2.4)),
        path(tip, Some(colour), None),
    ]
}

/// The arrow from a match to where it goes. A long one arches upwards, by `headroom` at most.
pub(super) fn leap(from: Span, to: Span, headroom: f32) -> [Item; 4] {
    let way = Span { from: from.middle(), to: to.middle() };
    let length = way.length();
    let upwards = if way.to.x > way.from.x { -1.0 } else { 1.0 };
    let lift = upwards * (0.3 * length).clamp(18.0, headroom * 4.0 / 3.0);
    let (first, second) = if length < 30.0 {
        // Two places that cross or lie close leave no room between them, so it loops.
        let above = |at: Point, x: f32| plus(at, point(x, -52.0));
        (above(way.from, -44.0), above(way.to, 44.0))
    } else {
        (way.at(0.25 * length, lift), way.at(0.75 * length, lift))
    };
    let clear = |end: Point, towards: Point| Span { from: end, to: towards }.at(7.0, 0.0);
    arrow([clear(way.from, first), first, second, clear(way.to, second)], ACCENT)
}
