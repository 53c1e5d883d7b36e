//! What is drawn, apart from any file format. Lengths are in points, and y runs down.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u8, pub u8, pub u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, and the end.
    Curve(Point, Point, Point),
    Close,
}

/// Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f32,
    /// The length of each dash, and of each gap.
    pub dash: Option<f32>,
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text. Its point is on the baseline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub text: String,
    pub at: Point,
    pub anchor: Anchor,
    pub size: f32,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Path {
        segments: Vec<Segment>,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Text(Text),
    /// Items that are scaled about the origin, and then moved.
    Placed {
        at: Point,
        scale: f32,
        items: Vec<Item>,
    },
}

/// Items from back to front, on white.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
}

#[cfg(feature = "pdf")]
impl Scene {
    pub fn scaled(self, scale: f32) -> Self {
        let whole = Item::Placed { at: Point { x: 0.0, y: 0.0 }, scale, items: self.items };
        Self { width: self.width * scale, height: self.height * scale, items: vec![whole] }
    }
}

/// A scene with what only SVG can hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub scene: Scene,
    /// What it shows, for those who cannot see it.
    pub title: String,
    /// In the order that they happen, which is that of their items.
    pub motions: Vec<Motion>,
    /// After the motions the whole scene turns upside down.
    pub turns_round: bool,
}

impl From<Scene> for Picture {
    fn from(scene: Scene) -> Self {
        Self { scene, title: String::new(), motions: Vec::new(), turns_round: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    /// An index into the scene's own items.
    pub item: usize,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    /// The item turns clockwise round a point, while that point travels.
    Travel {
        from: Point,
        to: Point,
        degrees: f32,
    },
    Appear,
    Vanish,
}
