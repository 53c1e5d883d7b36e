//! The boards before and after an answer, and their drawing in plain text.

use std::sync::Arc;

use super::board::{Board, Shape, Stick};

/// A cell that an answer changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: usize,
    pub before: Shape,
    pub after: Shape,
}

/// An answer as the few cells in which it differs from the board that all answers share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub puzzle: Arc<Board>,
    pub changes: Vec<Change>,
}

const SIZE: usize = 5;
const PITCH: usize = SIZE + 1;
/// As many cells as fit in 80 columns.
const CELLS_ACROSS: usize = 13;
/// The cells shown on each side of a change in a long equation.
const CONTEXT: usize = 2;
const TAKEN: u8 = b'o';
const PUT: u8 = b'#';

impl Figure {
    /// The boards before and after. The first depends on the answer too, where a font lets a
    /// symbol of the puzzle lie in several ways.
    pub fn boards(&self) -> (Board, Board) {
        let (mut before, mut after) = (Board::clone(&self.puzzle), Board::clone(&self.puzzle));
        for change in &self.changes {
            before.cells[change.cell] = change.before;
            after.cells[change.cell] = change.after;
        }
        (before, after)
    }

    pub fn diagram(&self) -> String {
        let (before, after) = self.boards();
        let window = self.window();
        if self.changes.is_empty() {
            return draw(&before, &after, TAKEN, &window);
        }
        let heading = |name: &str, board: &Board, other: &Board, mark: u8, meaning: &str| {
            let mut cells = board.cells.iter().zip(&other.cells);
            if cells.any(|(shape, other)| shape.without(*other).count() > 0) {
                format!("{name} ({} marks a stick {meaning}):", char::from(mark))
            } else {
                format!("{name}:")
            }
        };
        [
            heading("Before", &before, &after, TAKEN, "taken"),
            draw(&before, &after, TAKEN, &window),
            heading("After", &after, &before, PUT, "put"),
            draw(&after, &before, PUT, &window),
        ]
        .join("\n")
    }

    /// The cells to show, with `None` for each run that is left out.
    fn window(&self) -> Vec<Option<usize>> {
        let length = self.puzzle.cells.len();
        if length <= CELLS_ACROSS {
            return (0..length).map(Some).collect();
        }
        let mut window = Vec::new();
        let mut next = 0;
        if self.changes.is_empty() {
            next = CELLS_ACROSS - 1;
            window.extend((0..next).map(Some));
        }
        for change in &self.changes {
            let start = change.cell.saturating_sub(CONTEXT).max(next);
            if start > next {
                window.push(None);
            }
            next = (change.cell + CONTEXT + 1).min(length);
            window.extend((start..next).map(Some));
        }
        if next < length {
            window.push(None);
        }
        window
    }
}

/// Draws `board`, with `mark` for the sticks that `other` lacks.
fn draw(board: &Board, other: &Board, mark: u8, window: &[Option<usize>]) -> String {
    let mut lines = Vec::new();
    for band in window.chunks(CELLS_ACROSS) {
        let mut rows = vec![vec![b' '; band.len() * PITCH]; SIZE];
        let mut labels = String::new();
        for (slot, &cell) in band.iter().enumerate() {
            let left = slot * PITCH;
            let Some(cell) = cell else {
                rows[SIZE / 2][left + 1..left + 4].fill(b'.');
                continue;
            };
            for stick in board.cells[cell].sticks() {
                let (plain, points) = stroke(stick);
                let ink = if other.cells[cell].holds(stick) { plain } else { mark };
                points.iter().for_each(|&(row, column)| rows[row][left + column] = ink);
            }
            if board.cells[cell] != other.cells[cell] && labels.len() <= left {
                labels += &" ".repeat(left - labels.len());
                labels += &format!("{:^SIZE$} ", cell + 1);
            }
        }
        lines.extend(rows.iter().map(|row| String::from_utf8_lossy(row).trim_end().to_owned()));
        if board.cells.len() > CELLS_ACROSS && !labels.is_empty() {
            lines.push(labels.trim_end().to_owned());
        }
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
    }
}
