//! The numerals that a Roman numeral can be made into.

use std::cell::RefCell;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use truesum_model::{Effort, Shape, Side, StickRules, roman};

use super::{Reading, Slot};
use crate::sticks::figure::Change;

/// A slot within reach of more sticks than this has too many readings to keep.
const MOST_STICKS_KEPT: i32 = 6;
const MOST_SLOTS_KEPT: usize = 256;

/// The sticks of each numeral from 1 on.
static STICKS: LazyLock<Vec<i32>> = LazyLock::new(|| {
    (1..=roman::LARGEST).map(|value| sticks(&shapes(&roman::numeral(value)))).collect()
});

/// The letters, whether they are turned, and the most sticks taken and put.
type Key = (Vec<u8>, bool, i32, i32);

thread_local! {
    /// A generator meets the same few numerals again and again.
    static KEPT: RefCell<FxHashMap<Key, Slot>> = RefCell::default();
}

pub(super) fn slot(letters: &[u8], rules: &StickRules, turned: bool) -> Slot {
    let most = most_effort(rules);
    let lay = || Slot::new(readings(letters, most, turned));
    if most.taken + most.put > MOST_STICKS_KEPT {
        return lay();
    }
    KEPT.with_borrow_mut(|kept| {
        if kept.len() >= MOST_SLOTS_KEPT {
            kept.clear();
        }
        kept.entry((letters.to_vec(), turned, most.taken, most.put)).or_insert_with(lay).clone()
    })
}

/// It is at least one move, since explanations list what one stick can do under any budget.
fn most_effort(rules: &StickRules) -> Effort {
    const UNLIMITED: u32 = 1 << 24;
    let [moved, added, removed] = [rules.moves, rules.add, rules.remove].map(|budget| {
        let absent = if rules.has_budget() { 0 } else { UNLIMITED };
        budget.map_or(absent, |budget| UNLIMITED.min(*budget.range().end())) as i32
    });
    Effort { taken: moved + removed, put: moved + added }.max(Effort::moves(1))
}

/// `I` is among them in any case, so that no slot is empty.
fn readings(letters: &[u8], most: Effort, turned: bool) -> Vec<Reading> {
    let before = shapes(letters);
    let near = sticks(&before) - most.taken..=sticks(&before) + most.put;
    let others = (1..).zip(STICKS.iter()).skip(1).filter(|(_, sticks)| near.contains(sticks));
    let others = others.map(|(value, _)| reading(&before, value, turned));
    let within_reach = others.filter(|reading| reading.effort.within(most));
    [reading(&before, 1, turned)].into_iter().chain(within_reach).collect()
}

fn reading(before: &[Shape], value: u32, turned: bool) -> Reading {
    let numeral = roman::numeral(value);
    let mut after = shapes(&numeral);
    if turned {
        after = after.into_iter().rev().map(Shape::turned).collect();
    }
    let mut gap = (0, Side::Before);
    let changes = roman::align(before, &after).into_iter().map(|(letter, after)| {
        let Some(cell) = letter else {
            return Change { cell: gap.0, beside: Some(gap.1), before: Shape::EMPTY, after };
        };
        gap = (cell, Side::After);
        Change { cell, beside: None, before: before[cell], after }
    });
    Reading { numeral: Some(numeral), ..Reading::new(value.to_string().as_bytes(), changes) }
}

fn shapes(letters: &[u8]) -> Vec<Shape> {
    letters.iter().map(|&letter| roman::shape(letter)).collect()
}

fn sticks(shapes: &[Shape]) -> i32 {
    shapes.iter().map(|shape| shape.count() as i32).sum()
}
