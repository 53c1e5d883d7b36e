//! Where the sticks of one cell lie. All are equally long, as real matches are.

use truesum::Stick;
use truesum::drawing::{Cell, Frame, Lie};

use super::pen::{Span, point};

/// The distance between the corners of a digit.
pub(super) const UNIT: f32 = 60.0;
/// What a match leaves free at each end of its place.
const INSET: f32 = 4.5;
/// The distance between the sticks of `=`, in units.
const EQUALS_GAP: f32 = 0.36;

/// The tail and head of a place, in units: x from the left of the cell, y from its middle. The
/// third point is the one that it swings round when the cell is turned.
fn place(stick: Stick) -> [(f32, f32); 3] {
    const DIAGONAL: f32 = 0.354;
    const TRIANGLE: f32 = 0.866;
    // V and X share a stick, so both have this width and height to a stroke.
    const WIDE: f32 = 0.48;
    const HIGH: f32 = 0.439;
    let (centre, stem) = ((0.5, 0.0), (0.0, 0.0));
    match stick {
        Stick::Top => [(0.0, -1.0), (1.0, -1.0), centre],
        Stick::UpperRight => [(1.0, 0.0), (1.0, -1.0), centre],
        Stick::LowerRight => [(1.0, 1.0), (1.0, 0.0), centre],
        Stick::Bottom => [(0.0, 1.0), (1.0, 1.0), centre],
        Stick::LowerLeft => [(0.0, 1.0), (0.0, 0.0), centre],
        Stick::UpperLeft => [(0.0, 0.0), (0.0, -1.0), centre],
        Stick::Middle | Stick::Bar => [(0.0, 0.0), (1.0, 0.0), centre],
        Stick::Upright => [(0.5, 0.5), (0.5, -0.5), centre],
        Stick::SecondBar => [(0.0, EQUALS_GAP), (1.0, EQUALS_GAP), centre],
        Stick::Slash => [(0.5 - DIAGONAL, DIAGONAL), (0.5 + DIAGONAL, -DIAGONAL), centre],
        Stick::Backslash => [(0.5 + DIAGONAL, DIAGONAL), (0.5 - DIAGONAL, -DIAGONAL), centre],
        Stick::Slant => [(-0.14, 0.0), (0.5, -0.768), centre],
        Stick::Foot => [(0.0, 0.5), (1.0, 0.5), stem],
        Stick::Cap => [(0.0, -0.5), (1.0, -0.5), stem],
        Stick::UpperBow => [(0.0, -0.5), (TRIANGLE, 0.0), stem],
        Stick::LowerBow => [(TRIANGLE, 0.0), (0.0, 0.5), stem],
        Stick::LeftDip => [(0.04, -0.5), (0.6, 0.328), (0.6, 0.0)],
        Stick::RightDip => [(1.16, -0.5), (0.6, 0.328), (0.6, 0.0)],
        Stick::RightStem => [(1.2, 0.5), (1.2, -0.5), stem],
        Stick::Falling => [(WIDE, HIGH), (0.0, -HIGH), stem],
        Stick::Crossing => [(0.0, HIGH), (WIDE, -HIGH), stem],
        Stick::Arm => [(WIDE, HIGH), (2.0 * WIDE, -HIGH), (WIDE / 2.0, 0.0)],
        // The stem of a Roman letter.
        _ => [(0.0, 0.5), (0.0, -0.5), stem],
    }
}

fn ends((stick, turned): Lie) -> [(f32, f32); 2] {
    let [tail, head, (x, y)] = place(stick);
    [tail, head].map(|end| if turned { (2.0 * x - end.0, 2.0 * y - end.1) } else { end })
}

/// How far the cell reaches to the left and right of its origin.
pub(super) fn reach(cell: &Cell) -> (f32, f32) {
    if cell.frame != Frame::Numeral {
        return (0.0, UNIT);
    }
    let all = cell.before.iter().chain(&cell.after).flat_map(|&lie| ends(lie));
    all.fold((0.0, 0.0), |(left, right), (x, _)| (left.min(x * UNIT), right.max(x * UNIT)))
}

/// A match from tail to head, about the origin of its cell.
pub(super) fn span(cell: &Cell, lie: Lie) -> Span {
    // `=` shares its upper stick with `-`, so the whole cell moves up to centre it.
    let is_equals = cell.before.contains(&(Stick::SecondBar, false));
    let lift = if is_equals { EQUALS_GAP / 2.0 } else { 0.0 };
    let [from, to] = ends(lie).map(|(x, y)| point(x * UNIT, (y - lift) * UNIT));
    let place = Span { from, to };
    Span { from: place.at(INSET, 0.0), to: place.at(UNIT - INSET, 0.0) }
}
