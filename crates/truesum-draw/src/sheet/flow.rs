//! Deals strips onto pages, in columns.

use super::Paper;
use super::strip::{NOTE, label, placed};
use crate::scene::{Anchor, Point, Scene};

const MARGIN: f32 = 46.0;
/// The foot of the page, which holds its number.
const FOOT: f32 = 56.0;
pub(super) const GUTTER: f32 = 12.0;

pub(super) fn text_width(paper: Paper) -> f32 {
    paper.size().0 - 2.0 * MARGIN
}

pub(super) fn column_width(whole: f32, columns: usize) -> f32 {
    (whole + GUTTER) / columns as f32 - GUTTER
}

pub(super) struct Flow {
    paper: Paper,
    pages: Vec<Scene>,
    columns: usize,
    column: usize,
    /// Where the columns of this page start, and where the next strip goes.
    top: f32,
    y: f32,
}

impl Flow {
    pub fn new(paper: Paper) -> Self {
        let mut flow = Self { paper, pages: Vec::new(), columns: 1, column: 0, top: 0.0, y: 0.0 };
        flow.turn_page();
        flow
    }

    /// What follows runs in so many columns.
    pub fn split(&mut self, columns: usize) {
        (self.columns, self.top) = (columns, self.y);
    }

    /// Keeps the strips in one column, unless they are too tall for any.
    pub fn keep(&mut self, strips: Vec<Scene>) {
        let height: f32 = strips.iter().map(|strip| strip.height).sum();
        if self.y + height > self.bottom() && MARGIN + height <= self.bottom() {
            self.next_column();
        }
        strips.into_iter().for_each(|strip| self.push(strip));
    }

    /// A gap is dropped at the head of a column, and never starts one.
    pub fn push(&mut self, strip: Scene) {
        if strip.items.is_empty() {
            self.y += if self.y > self.top { strip.height } else { 0.0 };
            return;
        }
        while self.y + strip.height > self.bottom() && self.y > MARGIN {
            self.next_column();
        }
        let (_, Point { x, y }) = self.place();
        self.y += strip.height;
        self.pages.last_mut().expect("there is always a page").items.push(placed(strip, x, y));
    }

    /// The page, from 0, and the point on it where the last strip ended.
    pub fn place(&self) -> (usize, Point) {
        let pitch = column_width(text_width(self.paper), self.columns) + GUTTER;
        (self.pages.len() - 1, Point { x: MARGIN + self.column as f32 * pitch, y: self.y })
    }

    /// The pages, each with the footer for its number and their count.
    pub fn finish(mut self, footer: impl Fn(usize, usize) -> String) -> Vec<Scene> {
        let count = self.pages.len();
        for (number, page) in (1..).zip(&mut self.pages) {
            let (x, y) = (page.width / 2.0, page.height - 34.0);
            page.items.push(label(footer(number, count), x, y, Anchor::Middle, NOTE));
        }
        self.pages
    }

    fn bottom(&self) -> f32 {
        self.paper.size().1 - FOOT
    }

    fn next_column(&mut self) {
        (self.column, self.y) = (self.column + 1, self.top);
        if self.column == self.columns {
            self.turn_page();
        }
    }

    fn turn_page(&mut self) {
        let (width, height) = self.paper.size();
        self.pages.push(Scene { width, height, items: Vec::new() });
        (self.column, self.top, self.y) = (0, MARGIN, MARGIN);
    }
}
