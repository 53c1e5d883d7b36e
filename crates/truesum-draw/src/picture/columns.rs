//! Letters and layouts, a symbol to a cell, with boxes for blanks.

use truesum::drawing::{CellKind, Grid, GridCell};

use super::pen::{ACCENT, GREY, INK, Span, centred, path, plus, point, solid};
use super::table::MARGIN;
use crate::scene::{Item, Point, Scene, Segment};

const PITCH: f32 = 40.0;
const NUMBER_PITCH: f32 = 24.0;
const SIZE: f32 = 34.0;
const LINE: f32 = 54.0;
/// The room over a digit for the letter that it stands for.
const CAPTION: f32 = 12.0;
const RULE_WIDTH: f32 = 2.2;
/// The radius of a decimal point, and how far it lies under the middle of its line.
const POINT: f32 = 2.8;
const POINT_DROP: f32 = 16.0;

fn caption(grid: &Grid) -> f32 {
    let has_caption = |cell: &GridCell| cell.kind == CellKind::Letter && cell.digit.is_some();
    if grid.cells.iter().any(has_caption) { CAPTION } else { 0.0 }
}

/// How far down its scene the middle of a row's symbols lies.
#[cfg(feature = "pdf")]
pub(crate) fn middle(grid: &Grid, row: usize) -> f32 {
    MARGIN / 2.0 + (row + 1) as f32 * (LINE + caption(grid)) - LINE / 2.0
}

pub(crate) fn scene(grid: &Grid) -> Scene {
    lay(grid, |cell| cell.kind == CellKind::Sign)
}

/// The boxes are for signs, and so lie between numbers.
pub(super) fn scene_of_gaps(grid: &Grid) -> Scene {
    lay(grid, |cell| cell.kind != CellKind::Digit)
}

fn lay(grid: &Grid, is_sign: fn(&GridCell) -> bool) -> Scene {
    let caption = caption(grid);
    let line = LINE + caption;
    let corner = |row: usize, column: usize| {
        point(MARGIN + column as f32 * PITCH, MARGIN / 2.0 + row as f32 * line)
    };
    let mut items = Vec::new();
    for rule in &grid.rules {
        let span = Span { from: corner(rule.above, rule.start), to: corner(rule.above, rule.end) };
        items.push(path(span.line(), None, solid(INK, RULE_WIDTH)));
    }
    for (cell, shift) in grid.cells.iter().zip(shifts(grid, is_sign)) {
        let corner = plus(corner(cell.row, cell.column), point(shift, 0.0));
        if grid.in_columns && cell.text == ")" {
            items.push(bracket(corner, line));
        } else if grid.in_columns && cell.text == "√" {
            items.push(radical(corner, line));
        } else {
            items.extend(symbol(cell, plus(corner, point(PITCH / 2.0, caption + LINE / 2.0))));
        }
        if cell.point {
            let foot = Span::level(plus(corner, point(PITCH, caption + LINE / 2.0 + POINT_DROP)));
            items.push(path(foot.rounded(-POINT, POINT, POINT, POINT), Some(INK), None));
        }
    }
    let end = corner(grid.rows, grid.columns);
    Scene { width: end.x + MARGIN, height: end.y + MARGIN / 2.0, items }
}

/// On a line of text, the digits of a number that is written out close up about its middle.
fn shifts(grid: &Grid, is_sign: fn(&GridCell) -> bool) -> impl Iterator<Item = f32> {
    let words = grid.cells.chunk_by(move |a, b| {
        a.row == b.row && a.column + 1 == b.column && !is_sign(a) && !is_sign(b)
    });
    words.flat_map(|word| {
        let is_written = word.iter().all(|cell| cell.kind == CellKind::Digit && !cell.point);
        let spare = if is_written && !grid.in_columns { PITCH - NUMBER_PITCH } else { 0.0 };
        (0..word.len()).map(move |at| spare * ((word.len() - 1) as f32 / 2.0 - at as f32))
    })
}

fn symbol(cell: &GridCell, centre: Point) -> Vec<Item> {
    let found = |digit: char, size| centred(digit, centre, size, ACCENT);
    match (cell.kind, cell.digit) {
        (CellKind::Blank, digit) => {
            let outline = Span::level(centre).rounded(-16.5, 16.5, 19.5, 4.0);
            let frame = path(outline, None, solid(GREY, 1.4));
            // The mark of an odd or an even digit leaves room to write in the box.
            let corner = plus(centre, point(-9.5, -12.0));
            let mark = (!cell.text.is_empty()).then(|| centred(&cell.text, corner, 11.0, GREY));
            [frame]
                .into_iter()
                .chain(mark)
                .chain(digit.map(|digit| found(digit, SIZE - 4.0)))
                .collect()
        }
        (CellKind::Letter, Some(digit)) => {
            let above = plus(centre, point(0.0, -25.0));
            vec![centred(&cell.text, above, 14.0, GREY), found(digit, SIZE)]
        }
        _ => vec![centred(&cell.text, centre, SIZE, INK)],
    }
}

/// The bracket of a long division, which runs on into the rule over the dividend.
fn bracket(corner: Point, height: f32) -> Item {
    let at = |x: f32, y: f32| plus(corner, point(x * PITCH, y * height));
    let segments = vec![
        Segment::Move(at(1.0, 0.0)),
        Segment::Line(at(0.35, 0.0)),
        Segment::Curve(at(0.75, 0.25), at(0.75, 0.7), at(0.35, 0.95)),
    ];
    path(segments, None, solid(INK, RULE_WIDTH))
}

/// A radical sign, which runs on into the rule over the radicand.
fn radical(corner: Point, height: f32) -> Item {
    let at = |x: f32, y: f32| plus(corner, point(x * PITCH, y * height));
    let rest = [at(0.72, 0.0), at(0.45, 0.92), at(0.25, 0.52), at(0.08, 0.6)].map(Segment::Line);
    path(
        [Segment::Move(at(1.0, 0.0))].into_iter().chain(rest).collect(),
        None,
        solid(INK, RULE_WIDTH),
    )
}
