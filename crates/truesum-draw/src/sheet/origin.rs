//! The end of a key, which says how to make the sheet again.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Deserialize;

use super::flow::Flow;
use super::strip::{HEADING, INK, NOTE, Setter, gap, stack};
use super::wording::Phrase;
use crate::Fault;
use crate::pdf::Link;
use crate::scene::{Item, Point, Scene, Segment};

/// The side of one square of a QR code, in points: about 0.4 mm, which a phone reads from paper.
const MODULE: f32 = 1.2;
/// The blank squares that a reader needs round a code.
const QUIET_ZONE: f32 = 4.0 * MODULE;

/// Where a sheet comes from.
#[derive(Clone, Debug, Deserialize)]
pub struct Origin {
    /// An address that opens the set.
    pub link: String,
    /// Paragraphs for a reader who cannot follow it.
    pub notes: Vec<String>,
}

impl Origin {
    /// Sets it in one piece, all of which is the link.
    pub(super) fn set(&self, setter: Setter, flow: &mut Flow) -> Result<Link, Fault> {
        let code = qr_code(&self.link);
        let way = if code.is_some() { Phrase::ScanOrClick } else { Phrase::Click };
        let mut strips = setter.lines(&Phrase::MakeAgain.say(setter.lang), HEADING, 0.0)?;
        strips.extend(setter.lines(&way.say(setter.lang), NOTE, 0.0)?);
        strips.extend(code.map(|code| stack(vec![gap(QUIET_ZONE), code, gap(QUIET_ZONE)])));
        let block = stack(strips);
        let height = block.height;
        flow.push(block);
        let (page, end) = flow.place();
        for note in &self.notes {
            flow.keep(setter.lines(note, NOTE, 0.0)?);
        }
        Ok(Link {
            page,
            top_left: Point { y: end.y - height, ..end },
            bottom_right: Point { x: end.x + setter.width, ..end },
            address: self.link.clone(),
        })
    }
}

/// None if the text is too long for any.
fn qr_code(text: &str) -> Option<Scene> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let corner = |x: i32, y: i32| Point { x: x as f32 * MODULE, y: y as f32 * MODULE };
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let outlines = squares.filter(|&(x, y)| code.get_module(x, y)).flat_map(|(x, y)| {
        let rest = [corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)].map(Segment::Line);
        [Segment::Move(corner(x, y)), rest[0], rest[1], rest[2], Segment::Close]
    });
    let items = vec![Item::Path { segments: outlines.collect(), fill: Some(INK), stroke: None }];
    let side = code.size() as f32 * MODULE;
    Some(Scene { width: side, height: side, items })
}
