//! An answer's boards, drawn in plain text.

use super::board::{Shape, Stick};
use super::figure::{Figure, Pair};

const SIZE: usize = 5;
pub(super) const PITCH: usize = SIZE + 1;
/// As many cells as fit in 80 columns.
pub(super) const CELLS_ACROSS: usize = 13;
/// The cells shown on each side of a change in a long equation.
const CONTEXT: usize = 2;
const TAKEN: u8 = b'o';
const PUT: u8 = b'#';

/// The words above the two boards.
pub(crate) struct Captions {
    pub before: &'static str,
    pub after: &'static str,
    /// In place of `after`, for an answer that is read upside down.
    pub turned: &'static str,
    /// The keys to the two marks.
    pub taken: &'static str,
    pub put: &'static str,
    pub colon: &'static str,
}

impl Captions {
    pub const ENGLISH: Self = Self {
        before: "Before",
        after: "After",
        turned: "After, from the other side",
        taken: " (o marks a stick taken)",
        put: " (# marks a stick put)",
        colon: ":",
    };
}

impl Figure {
    pub fn diagram(&self) -> String {
        self.captioned(&Captions::ENGLISH)
    }

    pub fn captioned(&self, words: &Captions) -> String {
        let pairs = self.pairs();
        let (window, numbered) = (window(&pairs), pairs.len() > CELLS_ACROSS);
        let board = |name: &str, cells: &[Option<Pair>], mark: u8, key: &str| {
            let is_marked = |pair: &Pair| pair.before.without(pair.after) != Shape::EMPTY;
            let key = if cells.iter().flatten().any(is_marked) { key } else { "" };
            format!("{name}{key}{}\n{}", words.colon, draw(cells, mark, numbered))
        };
        if self.changes.is_empty() && !self.turned {
            return draw(&window, TAKEN, numbered);
        }
        let view = |shape: Shape| if self.turned { shape.turned() } else { shape };
        let backwards =
            |pair: Pair| Pair { before: view(pair.after), after: view(pair.before), ..pair };
        let mut after: Vec<_> = window.iter().map(|pair| pair.map(backwards)).collect();
        if self.turned {
            after.reverse();
        }
        let name = if self.turned { words.turned } else { words.after };
        format!(
            "{}\n{}",
            board(words.before, &window, TAKEN, words.taken),
            board(name, &after, PUT, words.put)
        )
    }
}

/// Shapes side by side, with nothing marked.
pub(super) fn row(shapes: impl Iterator<Item = Shape>) -> String {
    let cells: Vec<_> =
        shapes.map(|shape| Some(Pair { cell: None, before: shape, after: shape })).collect();
    draw(&cells, TAKEN, false)
}

/// The cells to show, with `None` for each run that is left out.
fn window(pairs: &[Pair]) -> Vec<Option<Pair>> {
    let is_changed = |pair: &Pair| pair.before != pair.after;
    let shows_start = pairs.len() <= CELLS_ACROSS || !pairs.iter().any(is_changed);
    let is_shown = |index: usize| {
        let near = &pairs[index.saturating_sub(CONTEXT)..pairs.len().min(index + CONTEXT + 1)];
        (shows_start && index < CELLS_ACROSS - usize::from(pairs.len() > CELLS_ACROSS))
            || near.iter().any(is_changed)
    };
    let mut window: Vec<_> =
        (0..pairs.len()).map(|index| is_shown(index).then(|| pairs[index])).collect();
    window.dedup_by(|a, b| a.is_none() && b.is_none());
    window
}

/// Draws the cells as they are before, with `mark` for the sticks that are gone after.
fn draw(cells: &[Option<Pair>], mark: u8, numbered: bool) -> String {
    let mut lines = Vec::new();
    for band in cells.chunks(CELLS_ACROSS) {
        let mut rows = vec![vec![b' '; band.len() * PITCH]; SIZE];
        let mut labels = String::new();
        for (slot, &pair) in band.iter().enumerate() {
            let left = slot * PITCH;
            let Some(Pair { cell, before, after }) = pair else {
                rows[SIZE / 2][left + 1..left + 4].fill(b'.');
                continue;
            };
            let gone = before.without(after);
            for (shape, ink) in [(gone, Some(mark)), (before.without(gone), None)] {
                for (stick, turned) in shape.strokes() {
                    let (plain, points) = stroke(stick);
                    for &(row, column) in points {
                        let (row, column) = if turned {
                            (SIZE - 1 - row, SIZE - 1 - column)
                        } else {
                            (row, column)
                        };
                        rows[row][left + column] = ink.unwrap_or(plain);
                    }
                }
            }
            if let Some(cell) = cell.filter(|_| numbered && before != after && labels.len() <= left)
            {
                labels += &" ".repeat(left - labels.len());
                labels += &format!("{:^SIZE$} ", cell + 1);
            }
        }
        lines.extend(rows.iter().map(|row| String::from_utf8_lossy(row).trim_end().to_owned()));
        lines.extend((!labels.is_empty()).then(|| labels.trim_end().to_owned()));
    }
    lines.join("\n")
}

/// The character of a stick, and the rows and columns that it covers in its cell.
fn stroke(stick: Stick) -> (u8, &'static [(usize, usize)]) {
    match stick {
        Stick::Top => (b'-', &[(0, 1), (0, 2), (0, 3)]),
        Stick::UpperRight => (b'|', &[(1, 4)]),
        Stick::LowerRight => (b'|', &[(3, 4)]),
        Stick::Bottom => (b'-', &[(4, 1), (4, 2), (4, 3)]),
        Stick::LowerLeft => (b'|', &[(3, 0)]),
        Stick::UpperLeft => (b'|', &[(1, 0)]),
        Stick::Middle | Stick::Bar => (b'-', &[(2, 1), (2, 2), (2, 3)]),
        Stick::Upright => (b'|', &[(1, 2), (3, 2)]),
        Stick::SecondBar => (b'-', &[(3, 1), (3, 2), (3, 3)]),
        Stick::Slash => (b'/', &[(1, 3), (2, 2), (3, 1)]),
        Stick::Backslash => (b'\\', &[(1, 1), (3, 3)]),
        Stick::Slant => (b'/', &[(1, 1)]),
        Stick::Stem => (b'|', &[(1, 1), (2, 1), (3, 1)]),
        Stick::Foot => (b'_', &[(3, 2), (3, 3), (3, 4)]),
        Stick::Cap => (b'_', &[(0, 2), (0, 3), (0, 4)]),
        Stick::UpperBow | Stick::LeftDip => (b'\\', &[(1, 2)]),
        Stick::LowerBow => (b'/', &[(3, 2)]),
        Stick::RightDip => (b'/', &[(1, 3)]),
        Stick::RightStem => (b'|', &[(1, 4), (2, 4), (3, 4)]),
        Stick::Falling => (b'\\', &[(1, 0), (2, 1), (3, 2)]),
        Stick::Crossing => (b'/', &[(1, 2), (3, 0)]),
        Stick::Arm => (b'/', &[(1, 4), (2, 3)]),
    }
}
