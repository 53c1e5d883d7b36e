//! Turns a puzzle and its rules into slots.
//!
//! Shapes are always compared as they lie on the table. For the view from the other side, it is
//! the glyphs that are turned.

use std::collections::HashMap;

use truesum_model::SIGNS;
use truesum_model::{Glyph, Shape, Side, Signs, StickRules};

use super::{Reading, Slot, numerals};
use crate::sticks::figure::Change;

/// Slots of one kind have the same readings.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind<'a> {
    Cell {
        symbol: u8,
        may_vanish: bool,
    },
    Numeral(&'a [u8]),
    NewDigit(Side),
    NewSign(Side),
    /// Before a digit that follows another.
    InnerSign,
}

pub(super) fn slots(puzzle: &[u8], rules: &StickRules, turned: bool) -> Vec<Slot> {
    let layer = Layer { rules, signs: rules.signs_for(puzzle), turned };
    let mut known = HashMap::new();
    let mut slots: Vec<Slot> = Vec::new();
    for (cell, kind) in kinds(puzzle, rules, turned) {
        let like = known.entry(kind).or_insert_with(|| layer.slot(kind));
        slots.push(Slot { cell, ..like.clone() });
    }
    if turned {
        slots.reverse();
    }
    slots
}

/// Each slot's cell and kind, in the order of the table.
fn kinds<'a>(puzzle: &'a [u8], rules: &StickRules, turned: bool) -> Vec<(usize, Kind<'a>)> {
    let is_leading_sign = |cell: usize| {
        !puzzle[cell].is_ascii_alphanumeric() && (cell == 0 || puzzle[cell - 1] == b'=')
    };
    let (mut kinds, mut first) = (Vec::new(), 0);
    for run in puzzle.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
        let last = first + run.len() - 1;
        let is_number = run[0].is_ascii_alphanumeric();
        let grows = is_number && rules.new_digits;
        if grows && !turned && !first.checked_sub(1).is_some_and(is_leading_sign) {
            kinds.push((first, Kind::NewSign(Side::Before)));
        }
        if is_number && rules.roman {
            kinds.push((first, Kind::Numeral(run)));
        } else {
            kinds.extend(grows.then_some((first, Kind::NewDigit(Side::Before))));
            for (cell, &symbol) in (first..).zip(run) {
                kinds.extend((rules.new_signs && cell > first).then_some((cell, Kind::InnerSign)));
                let may_vanish = match is_number || is_leading_sign(cell) {
                    true => rules.new_digits,
                    false => rules.new_signs && !is_leading_sign(cell + 1),
                };
                kinds.push((cell, Kind::Cell { symbol, may_vanish }));
            }
            kinds.extend(grows.then_some((last, Kind::NewDigit(Side::After))));
        }
        kinds.extend((grows && turned).then_some((last, Kind::NewSign(Side::After))));
        first = last + 1;
    }
    kinds
}

struct Layer<'a> {
    rules: &'a StickRules,
    signs: Signs,
    turned: bool,
}

impl Layer<'_> {
    fn slot(&self, kind: Kind) -> Slot {
        Slot::new(match kind {
            Kind::Cell { symbol, may_vanish } => self.cell(symbol, may_vanish),
            Kind::Numeral(letters) => return numerals::slot(letters, self.rules, self.turned),
            Kind::NewDigit(side) => self.gap(side, |glyph| {
                glyph.is_in_digit_cell() && glyph.text.bytes().all(|byte| byte.is_ascii_digit())
            }),
            Kind::InnerSign => self.gap(Side::Before, |glyph| {
                !glyph.is_in_digit_cell()
                    && self.signs.iter().any(|sign| glyph.text.as_bytes() == [sign])
            }),
            Kind::NewSign(side) => {
                let may_lead = |text: &str| text == "-" || (text == "+" && self.rules.leading_plus);
                let mut signs =
                    self.gap(side, |glyph| !glyph.is_in_digit_cell() && may_lead(&glyph.text));
                signs.iter_mut().for_each(|sign| sign.must_lead = !sign.text.is_empty());
                signs
            }
        })
    }

    fn cell(&self, symbol: u8, may_vanish: bool) -> Vec<Reading> {
        let laid = &self.rules.font.laid(symbol).shapes;
        let may_become = |glyph: &&Glyph| match glyph.text.as_bytes() {
            _ if glyph.is_in_digit_cell() != symbol.is_ascii_digit() => false,
            [same] if *same == symbol => true,
            [sign] if SIGNS.contains(sign) => self.signs.iter().any(|allowed| allowed == *sign),
            _ => symbol.is_ascii_digit() || (self.signs != Signs::NONE && !self.rules.roman),
        };
        let glyphs = self.rules.font.glyphs().iter().filter(may_become);
        let mut readings: Vec<_> = glyphs.map(|glyph| self.cheapest(laid, glyph, None)).collect();
        if may_vanish {
            let change = Change { cell: 0, beside: None, before: laid[0], after: Shape::EMPTY };
            readings.push(Reading::new(b"", [change]));
        }
        readings
    }

    fn gap(&self, side: Side, may_appear: impl Fn(&&Glyph) -> bool) -> Vec<Reading> {
        let glyphs = self.rules.font.glyphs().iter().filter(may_appear);
        let filled = glyphs.map(|glyph| self.cheapest(&[Shape::EMPTY], glyph, Some(side)));
        filled.chain([Reading::new(b"", [])]).collect()
    }

    /// The shapes of a glyph are interchangeable, so the pair that needs the fewest sticks counts.
    fn cheapest(&self, laid: &[Shape], glyph: &Glyph, beside: Option<Side>) -> Reading {
        let mut shapes = glyph.shapes.clone();
        if self.turned {
            // A 1 that is turned round stands on the other side of its cell, and is still a 1.
            let unmoved = shapes.iter().copied().filter(|_| glyph.text == "1");
            shapes = shapes.iter().map(|shape| shape.turned()).chain(unmoved).collect();
        }
        let changes = laid.iter().flat_map(|&before| {
            shapes.iter().map(move |&after| Change { cell: 0, beside, before, after })
        });
        let sticks = |change: &Change| change.effort().taken + change.effort().put;
        Reading::new(glyph.text.as_bytes(), changes.min_by_key(sticks))
    }
}
