//! A sheet that has been laid out, to look at or to write.

use serde::Deserialize;
use truesum::Search;

use crate::pdf::{self, Link};
use crate::scene::{Item, Scene};
use crate::{Fault, Fonts, svg};

/// The pages of a worksheet. Their methods take the fonts that they were laid out with.
#[derive(Debug)]
pub struct Pages {
    /// The questions, and then the key.
    pub(super) scenes: Vec<Scene>,
    pub(super) questions: usize,
    /// Its page is counted from the first of the key.
    pub(super) link: Option<Link>,
}

/// What goes into one file.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// The questions, and then the key.
    Whole,
    /// The pages for the class.
    Questions,
    /// The answer key.
    Key,
}

impl Pages {
    /// The number of pages in a part.
    pub fn count(&self, part: Part) -> usize {
        self.part(part).len()
    }

    /// A page, from 0, as SVG. Its text is in outlines, so that it looks as it will in the PDF.
    pub fn svg(&self, index: usize, fonts: &Fonts) -> Option<Result<String, Fault>> {
        let scene = self.scenes.get(index)?;
        let paint = |items| svg::paint(&Scene { items, ..*scene }.into(), 1.0);
        Some(outlined(&scene.items, fonts).map(paint))
    }

    /// A part as a PDF.
    pub fn pdf(&self, part: Part, fonts: &Fonts, search: &Search) -> Result<Vec<u8>, Fault> {
        let link = self.link.clone().and_then(|link| match part {
            Part::Whole => Some(Link { page: self.questions + link.page, ..link }),
            Part::Questions => None,
            Part::Key => Some(link),
        });
        pdf::paint_until(self.part(part), link.as_ref(), fonts, search)
    }

    fn part(&self, part: Part) -> &[Scene] {
        match part {
            Part::Whole => &self.scenes,
            Part::Questions => &self.scenes[..self.questions],
            Part::Key => &self.scenes[self.questions..],
        }
    }
}

fn outlined(items: &[Item], fonts: &Fonts) -> Result<Vec<Item>, Fault> {
    let outline = |item: &Item| {
        Ok(match item {
            Item::Path { .. } => item.clone(),
            Item::Text(text) => {
                Item::Path { segments: fonts.outline(text)?, fill: Some(text.colour), stroke: None }
            }
            Item::Placed { at, scale, items } => {
                Item::Placed { at: *at, scale: *scale, items: outlined(items, fonts)? }
            }
        })
    };
    items.iter().map(outline).collect()
}
