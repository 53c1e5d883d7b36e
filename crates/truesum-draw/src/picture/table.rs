//! Cells laid side by side, on as many lines as they need.

use truesum::Side;
use truesum::drawing::{Cell, Frame, Lie};

use super::cell::{self, UNIT};
use super::pen::{Span, plus, point};
use crate::scene::Point;

pub(super) const MARGIN: f32 = 20.0;
const WIDEST: f32 = 20.0 * UNIT;
const LINE_GAP: f32 = 48.0;

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub cells: Vec<Cell>,
    origins: Vec<Point>,
    pub width: f32,
    pub height: f32,
}

/// One place on a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot {
    /// An index into the cells.
    pub slot: usize,
    pub lie: Lie,
}

fn gap(left: &Cell, right: &Cell) -> f32 {
    match (left.frame, right.frame) {
        (Frame::Numeral, Frame::Numeral) => 20.0,
        (Frame::Numeral, _) | (_, Frame::Numeral) => 30.0,
        _ => 26.0,
    }
}

fn width(cell: &Cell) -> f32 {
    let (left, right) = cell::reach(cell);
    right - left
}

impl Table {
    /// A long line breaks before a sign, or else within a number.
    pub fn new(cells: Vec<Cell>, margin: Point) -> Self {
        let is_roman = cells.iter().any(|cell| cell.frame == Frame::Numeral);
        let high = if is_roman { UNIT } else { 2.0 * UNIT };
        let mut origins = Vec::with_capacity(cells.len());
        let (mut x, mut top, mut widest) = (0.0, 0.0, 0.0_f32);
        for term in cells.chunk_by(|_, next| next.frame != Frame::Sign) {
            let whole = term.iter().map(width).sum::<f32>()
                + term.windows(2).map(|pair| gap(&pair[0], &pair[1])).sum::<f32>();
            for (index, cell) in term.iter().enumerate() {
                x += origins.len().checked_sub(1).map_or(0.0, |last| gap(&cells[last], cell));
                let needed = if index == 0 && whole <= WIDEST { whole } else { width(cell) };
                if x + needed > WIDEST {
                    (x, top) = (0.0, top + high + LINE_GAP);
                }
                origins.push(plus(margin, point(x - cell::reach(cell).0, top + high / 2.0)));
                x += width(cell);
                widest = widest.max(x);
            }
        }
        Self { cells, origins, width: widest + 2.0 * margin.x, height: top + high + 2.0 * margin.y }
    }

    pub fn span(&self, spot: Spot) -> Span {
        let Span { from, to } = cell::span(&self.cells[spot.slot], spot.lie);
        let origin = self.origins[spot.slot];
        Span { from: plus(origin, from), to: plus(origin, to) }
    }

    /// Every place that is filled before or after, from the left.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.cells.iter().enumerate().flat_map(|(slot, cell)| {
            let new = cell.after.iter().filter(|lie| !cell.before.contains(lie));
            let mut lies: Vec<Lie> = cell.before.iter().chain(new).copied().collect();
            lies.sort_by_key(|&(stick, turned)| (turned, stick as u8));
            lies.into_iter().map(move |lie| Spot { slot, lie })
        })
    }

    pub fn is_filled(&self, spot: Spot) -> bool {
        self.cells[spot.slot].before.contains(&spot.lie)
    }

    /// The number of the cell and a letter for the stick, such as `3b`. A new cell has `<` or `>`
    /// between them, once for each step away from the cell that it is beside.
    pub fn label(&self, spot: Spot) -> String {
        let cell = &self.cells[spot.slot];
        let key = |cell: &Cell| (cell.number, cell.beside, cell.frame);
        let is_alike = |other: &&Cell| key(other) == key(cell);
        let side = match cell.beside {
            None => String::new(),
            Some(Side::Before) => {
                "<".repeat(self.cells[spot.slot..].iter().take_while(is_alike).count())
            }
            Some(_) => {
                ">".repeat(self.cells[..=spot.slot].iter().rev().take_while(is_alike).count())
            }
        };
        let (stick, turned) = spot.lie;
        let letter = char::from(b'a' + stick as u8);
        format!("{}{side}{letter}{}", cell.number, if turned { "'" } else { "" })
    }
}
