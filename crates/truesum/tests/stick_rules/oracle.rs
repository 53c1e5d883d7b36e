//! Lays the puzzle on a board, fills each cell in every way, and reads every board within reach.

use std::collections::{BTreeMap, BTreeSet};

use crate::case::Case;
use crate::shapes::{self, DIGIT_PLACES, Glyph, SIGN_PLACES, Shape, fillings, turned};
use crate::truth::{NUMERALS, is_true};

/// Sticks taken, and sticks put.
pub type Cost = (u32, u32);

/// For each true equation, the costs of its boards, and whether each is read upside down.
pub type Answers = BTreeMap<String, BTreeSet<(Cost, bool)>>;

/// A place on the table for one symbol, or for one Roman numeral.
#[derive(Default)]
struct Cell {
    readings: Vec<(String, Cost)>,
    only_starts_a_side: bool,
}

/// The answers that take and put no more than `most`.
pub fn answers(case: &Case, most: Cost) -> Answers {
    let (font, mut answers) = (shapes::font(case.font), Answers::new());
    for is_turned in [false, true].into_iter().filter(|&turn| case.upside_down || !turn) {
        let cells = View { case, font: &font, is_turned, most }.cells();
        walk(&cells, &mut String::new(), most, &mut |text, spare| {
            if is_true(text, case) {
                let cost = (most.0 - spare.0, most.1 - spare.1);
                answers.entry(text.into()).or_default().insert((cost, is_turned));
            }
        });
    }
    answers
}

fn walk(cells: &[Cell], text: &mut String, spare: Cost, visit: &mut impl FnMut(&str, Cost)) {
    let Some((cell, rest)) = cells.split_first() else { return visit(text, spare) };
    let fits = !cell.only_starts_a_side || text.is_empty() || text.ends_with('=');
    for (reading, (taken, put)) in &cell.readings {
        if *taken <= spare.0 && *put <= spare.1 && (fits || reading.is_empty()) {
            text.push_str(reading);
            walk(rest, text, (spare.0 - taken, spare.1 - put), visit);
            text.truncate(text.len() - reading.len());
        }
    }
}

struct View<'a> {
    case: &'a Case,
    font: &'a [Glyph],
    is_turned: bool,
    most: Cost,
}

impl View<'_> {
    /// In the order of reading.
    fn cells(&self) -> Vec<Cell> {
        let puzzle = &self.case.puzzle;
        let is_sign = |symbol: char| !symbol.is_alphanumeric();
        let mut words: Vec<(&str, bool)> = Vec::new();
        let mut rest = puzzle.as_str();
        while !rest.is_empty() {
            let (word, after) = rest.split_at(rest.find(is_sign).unwrap_or(rest.len()).max(1));
            words.push((word, word.contains(is_sign) && words.last().is_none_or(|at| at.0 == "=")));
            rest = after;
        }
        if self.is_turned {
            words.reverse();
        }
        let mut cells = Vec::new();
        for (at, &(word, leads)) in words.iter().enumerate() {
            if word.contains(is_sign) {
                cells.push(self.sign(word, leads));
                continue;
            }
            // A sign that leads from the table's near side ends its number from the far side.
            if self.case.new_digits && (self.is_turned || at == 0 || !words[at - 1].1) {
                let mut gap = self.cell(&[0], SIGN_PLACES, true);
                gap.readings.retain(|(text, _)| ["", "-", "+"].contains(&text.as_str()));
                cells.push(Cell { only_starts_a_side: true, ..gap });
            }
            cells.extend(if self.case.roman {
                vec![self.numeral(word)]
            } else {
                self.number(word)
            });
        }
        cells
    }

    fn laid(&self, symbol: &str) -> &[Shape] {
        &self.font.iter().find(|glyph| glyph.text == symbol).unwrap().shapes
    }

    /// Of the fillings that show one glyph, the cheapest counts.
    fn cell(&self, laid: &[Shape], places: &str, may_be_empty: bool) -> Cell {
        let blank = Glyph { text: "", shapes: vec![0] };
        let all = fillings(places).into_iter();
        let seen: Vec<_> =
            all.map(|after| (after, if self.is_turned { turned(after) } else { after })).collect();
        let reading = |glyph: &Glyph| {
            let shows = |(after, seen): &&(Shape, Shape)| {
                glyph.shapes.contains(seen) || (glyph.text == "1" && glyph.shapes.contains(after))
            };
            let costs = seen.iter().filter(shows).flat_map(|&(after, _)| {
                laid.iter().map(move |before| {
                    ((before & !after).count_ones(), (after & !before).count_ones())
                })
            });
            Some((glyph.text.to_string(), costs.min()?))
        };
        let glyphs = self.font.iter().chain(may_be_empty.then_some(&blank));
        Cell { readings: glyphs.filter_map(reading).collect(), ..Cell::default() }
    }

    fn sign(&self, sign: &str, leads: bool) -> Cell {
        let usual = if self.case.puzzle.contains(['*', '/']) { "+-*/=" } else { "+-=" };
        let allowed = self.case.signs.unwrap_or(usual);
        let mut cell = self.cell(self.laid(sign), SIGN_PLACES, leads && self.case.new_digits);
        cell.readings.retain(|(text, _)| {
            let is_digit = text.contains(char::is_numeric);
            text == sign || allowed.contains(text.as_str()) || (is_digit && allowed != "none")
        });
        cell
    }

    fn number(&self, digits: &str) -> Vec<Cell> {
        let grows = self.case.new_digits;
        let gap = || grows.then(|| self.cell(&[0], DIGIT_PLACES, true));
        let own =
            (0..digits.len()).map(|at| self.cell(self.laid(&digits[at..=at]), DIGIT_PLACES, grows));
        let mut cells: Vec<Cell> = gap().into_iter().chain(own).chain(gap()).collect();
        if self.is_turned {
            cells.reverse();
        }
        cells
    }

    fn numeral(&self, letters: &str) -> Cell {
        let lay = |text: &str| text.chars().map(shapes::roman).collect::<Vec<_>>();
        let sticks = |row: &[Shape]| row.iter().map(|shape| shape.count_ones()).sum::<u32>();
        let mut before = lay(letters);
        if self.is_turned {
            before = before.into_iter().rev().map(turned).collect();
        }
        let reading = |numeral: &String| {
            let after = lay(numeral);
            let kept = (sticks(&after) <= sticks(&before) + self.most.1)
                .then(|| most_kept(&before, &after))?;
            let cost = (sticks(&before) - kept, sticks(&after) - kept);
            (cost.0 <= self.most.0 && cost.1 <= self.most.1).then(|| (numeral.clone(), cost))
        };
        Cell { readings: NUMERALS.iter().filter_map(reading).collect(), ..Cell::default() }
    }
}

/// Tries every line-up: the first letter leaves, or lies under one of the new ones.
fn most_kept(before: &[Shape], after: &[Shape]) -> u32 {
    let Some((first, rest)) = before.split_first() else { return 0 };
    let under = |at: usize| (first & after[at]).count_ones() + most_kept(rest, &after[at + 1..]);
    (0..after.len()).map(under).fold(most_kept(rest, after), u32::max)
}
