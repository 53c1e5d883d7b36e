//! Paints a picture as SVG. It has no script, style sheet or id, so any page can hold several.

use std::fmt::{self, Display, Formatter};

use crate::scene::{Anchor, Change, Colour, Item, Picture, Point, Segment};

/// The seconds of an animation: at rest before, for each stick, for all at most, and at rest after.
const LEAD_IN: f32 = 1.0;
const EACH: f32 = 1.3;
const ALL: f32 = 8.0;
const HOLD: f32 = 2.5;

pub(crate) fn paint(picture: &Picture, scale: f32) -> String {
    Document(picture, scale).to_string()
}

struct Document<'a>(&'a Picture, f32);

impl Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(picture @ Picture { scene, title, motions, turns_round }, scale) = *self;
        let (width, height) = (Number(scene.width), Number(scene.height));
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"'DejaVu Sans',Verdana,sans-serif\">",
            Number(scene.width * scale),
            Number(scene.height * scale),
            Escaped(title),
        )?;
        let mut motions = motions.iter().enumerate().peekable();
        for (index, item) in scene.items.iter().enumerate() {
            if let Some((turn, motion)) = motions.next_if(|(_, motion)| motion.item == index) {
                f.write_str("<g>\n")?;
                write_item(f, item)?;
                write_change(f, motion.change, &Timing::of(turn, picture))?;
                f.write_str("</g>\n")?;
            } else {
                write_item(f, item)?;
            }
        }
        if *turns_round {
            let centre = Point { x: scene.width / 2.0, y: scene.height / 2.0 };
            let half_turn = Change::Travel { from: centre, to: centre, degrees: 180.0 };
            write_change(f, half_turn, &Timing::of(picture.motions.len(), picture))?;
        }
        f.write_str("</g>\n</svg>\n")
    }
}

fn write_item(f: &mut Formatter<'_>, item: &Item) -> fmt::Result {
    match item {
        Item::Path { segments, fill, stroke } => {
            f.write_str("<path d=\"")?;
            for &segment in segments {
                match segment {
                    Segment::Move(to) => write!(f, "M{}", Pair(to)),
                    Segment::Line(to) => write!(f, "L{}", Pair(to)),
                    Segment::Curve(a, b, to) => write!(f, "C{} {} {}", Pair(a), Pair(b), Pair(to)),
                    Segment::Close => f.write_str("Z"),
                }?;
            }
            f.write_str("\"")?;
            if let Some(fill) = *fill {
                write!(f, " fill=\"{}\"", Hex(fill))?;
            }
            if let Some(stroke) = stroke {
                let (colour, width) = (Hex(stroke.colour), Number(stroke.width));
                write!(f, " stroke=\"{colour}\" stroke-width=\"{width}\"")?;
                if let Some(dash) = stroke.dash {
                    write!(f, " stroke-dasharray=\"{}\"", Number(dash))?;
                }
            }
            f.write_str("/>\n")
        }
        Item::Text(text) => {
            let anchor = match text.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            writeln!(
                f,
                r#"<text x="{}" y="{}" font-size="{}" text-anchor="{anchor}" fill="{}">{}</text>"#,
                Number(text.at.x),
                Number(text.at.y),
                Number(text.size),
                Hex(text.colour),
                Escaped(&text.text),
            )
        }
        Item::Placed { at, scale, items } => {
            writeln!(f, "<g transform=\"translate({}) scale({scale})\">", Pair(*at))?;
            items.iter().try_for_each(|item| write_item(f, item))?;
            f.write_str("</g>\n")
        }
    }
}

/// When one change starts and ends in the loop, in seconds.
struct Timing {
    start: f32,
    end: f32,
    whole: f32,
}

impl Timing {
    fn of(turn: usize, picture: &Picture) -> Self {
        let turns = (picture.motions.len() + usize::from(picture.turns_round)) as f32;
        let each = EACH.min(ALL / turns);
        let start = LEAD_IN + each * turn as f32;
        Self { start, end: start + each, whole: LEAD_IN + each * turns + HOLD }
    }
}

fn write_change(f: &mut Formatter<'_>, change: Change, timing: &Timing) -> fmt::Result {
    let Timing { start, end, whole } = timing;
    let mut animate = |element: &str, from: &str, to: &str| {
        writeln!(
            f,
            "<{element} values=\"{from};{from};{to};{to}\" keyTimes=\"0;{:.4};{:.4};1\" \
             calcMode=\"spline\" keySplines=\"0 0 1 1;.4 0 .2 1;0 0 1 1\" dur=\"{}s\" \
             repeatCount=\"indefinite\"/>",
            start / whole,
            end / whole,
            Number(*whole),
        )
    };
    let transform = |kind| {
        format!(r#"animateTransform attributeName="transform" type="{kind}" additive="sum""#)
    };
    let fade = r#"animate attributeName="opacity""#;
    match change {
        Change::Appear => animate(fade, "0", "1"),
        Change::Vanish => animate(fade, "1", "0"),
        Change::Travel { from, to, degrees } => {
            let way = Pair(Point { x: to.x - from.x, y: to.y - from.y });
            animate(&transform("translate"), "0 0", &way.to_string())?;
            let angle = |degrees| format!("{} {}", Number(degrees), Pair(from));
            animate(&transform("rotate"), &angle(0.0), &angle(degrees))
        }
    }
}

/// To a hundredth, with no needless digits.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i64;
        let sign = if hundredths < 0 { "-" } else { "" };
        match (hundredths.abs() / 100, hundredths.abs() % 100) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, part) if part % 10 == 0 => write!(f, "{sign}{whole}.{}", part / 10),
            (whole, part) => write!(f, "{sign}{whole}.{part:02}"),
        }
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.0.x), Number(self.0.y))
    }
}

struct Hex(Colour);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Colour(red, green, blue) = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Text that stays text. Characters that XML forbids are replaced.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.fmt(f),
            _ => c.fmt(f),
        })
    }
}
