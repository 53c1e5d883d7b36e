//! The colours and plain shapes that pictures are made of.

use crate::scene::{Anchor, Colour, Item, Point, Segment, Stroke, Text};

pub(super) const INK: Colour = Colour(0x1f, 0x23, 0x28);
pub(super) const GREY: Colour = Colour(0x66, 0x6d, 0x75);
pub(super) const FAINT: Colour = Colour(0xb4, 0xba, 0xc2);
pub(super) const PAPER: Colour = Colour(0xff, 0xff, 0xff);
/// Marks a solution. It is dark enough to print in grey, and never the only sign of anything.
pub(super) const ACCENT: Colour = Colour(0x17, 0x4e, 0xb8);
pub(super) const TINT: Colour = Colour(0xe6, 0xee, 0xfc);

/// How far the control points of a quarter circle lie from its ends, in radii.
const KAPPA: f32 = 0.5523;

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub(super) fn plus(a: Point, b: Point) -> Point {
    point(a.x + b.x, a.y + b.y)
}

/// A straight run between two points, which is also a frame to draw in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub from: Point,
    pub to: Point,
}

impl Span {
    /// To the right from a point, so that [`Self::at`] counts from there in x and y.
    pub fn level(from: Point) -> Self {
        Self { from, to: plus(from, point(1.0, 0.0)) }
    }

    pub fn length(self) -> f32 {
        let (x, y) = (self.to.x - self.from.x, self.to.y - self.from.y);
        (x * x + y * y).sqrt()
    }

    /// The point so far along the run, and so far to its right.
    pub fn at(self, along: f32, aside: f32) -> Point {
        let length = self.length().max(f32::EPSILON);
        let (x, y) = ((self.to.x - self.from.x) / length, (self.to.y - self.from.y) / length);
        plus(self.from, point(x * along - y * aside, y * along + x * aside))
    }

    pub fn middle(self) -> Point {
        self.at(self.length() / 2.0, 0.0)
    }

    pub fn degrees(self) -> f32 {
        (self.to.y - self.from.y).atan2(self.to.x - self.from.x).to_degrees()
    }

    pub fn line(self) -> Vec<Segment> {
        vec![Segment::Move(self.from), Segment::Line(self.to)]
    }

    /// A box with round corners, from `start` to `end` along the run and `half` to each side.
    pub fn rounded(self, start: f32, end: f32, half: f32, radius: f32) -> Vec<Segment> {
        let (r, k) = (radius, radius * (1.0 - KAPPA));
        let at = |along, aside| self.at(along, aside);
        vec![
            Segment::Move(at(start + r, -half)),
            Segment::Line(at(end - r, -half)),
            Segment::Curve(at(end - k, -half), at(end, k - half), at(end, r - half)),
            Segment::Line(at(end, half - r)),
            Segment::Curve(at(end, half - k), at(end - k, half), at(end - r, half)),
            Segment::Line(at(start + r, half)),
            Segment::Curve(at(start + k, half), at(start, half - k), at(start, half - r)),
            Segment::Line(at(start, r - half)),
            Segment::Curve(at(start, k - half), at(start + k, -half), at(start + r, -half)),
            Segment::Close,
        ]
    }
}

pub(super) fn solid(colour: Colour, width: f32) -> Option<Stroke> {
    Some(Stroke { colour, width, dash: None })
}

pub(super) fn path(segments: Vec<Segment>, fill: Option<Colour>, stroke: Option<Stroke>) -> Item {
    Item::Path { segments, fill, stroke }
}

/// Text whose capitals are centred on a point.
pub(super) fn centred(text: impl Into<String>, centre: Point, size: f32, colour: Colour) -> Item {
    let at = point(centre.x, centre.y + 0.365 * size);
    Item::Text(Text { text: text.into(), at, anchor: Anchor::Middle, size, colour })
}

pub(super) fn group(items: Vec<Item>) -> Item {
    Item::Placed { at: point(0.0, 0.0), scale: 1.0, items }
}
