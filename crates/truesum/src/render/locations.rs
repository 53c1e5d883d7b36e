//! The lines and columns of a cryptarithm's cells in its clean form.

use std::ops::Range;

use truesum_model::layout::Row;

use super::explanation::Location;
use crate::clean::Clean;
use crate::form::Form;

/// For each word of the constraints that is shown, the location of each cell that is written.
pub(super) fn locations(form: Form, clean: &Clean) -> Vec<Vec<Location>> {
    let (mut passed, mut at) = (0, Location { line: 1, column: 1 });
    let mut locate = |span: &Range<usize>| {
        for skipped in clean.text[passed..span.start].chars() {
            at = if skipped == '\n' {
                Location { line: at.line + 1, column: 1 }
            } else {
                Location { column: at.column + 1, ..at }
            };
        }
        passed = span.start;
        at
    };
    let mut all: Vec<Vec<Location>> =
        clean.spans.iter().map(|word| word.iter().map(&mut locate).collect()).collect();
    // The word of a row of the work leaves out the zeros that the row starts with.
    for (cells, row) in all.iter_mut().zip(form.layout().iter().flat_map(|layout| &layout.rows)) {
        cells.drain(..unread_zeros(row));
    }
    all
}

fn unread_zeros(row: &Row) -> usize {
    if row.role.is_work() { row.written_leading_zeros().min(row.cells.len() - 1) } else { 0 }
}
