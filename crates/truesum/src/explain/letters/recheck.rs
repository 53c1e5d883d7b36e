//! Checks a player's sum as he would himself: from the units up, so that each carry has its source.

use super::line::Line;
use super::model::Model;
use super::proof::Move;
use super::state::State;
use super::strategies::{Method, Rank};
use super::trim::{Goal, trim, without_unread};

/// Of more columns than this, only those that the clash needs are gone through.
const MOST_COLUMNS: usize = 5;

/// The carries, up to the first column that fails. `None` if none is seen to.
pub(super) fn first_wrong_column(model: &Model, start: &State) -> Option<Vec<Move>> {
    let mut line = Line::new(model, start.clone());
    for column in &model.columns {
        // Working out an open cell would give its digit away, so such a column is only bounded.
        let is_full = column.cells().chain([column.carry_in]).all(|var| !line.state.is_open(var));
        let vars = column.vars();
        for (index, strategy) in model.strategies.iter().enumerate() {
            let suits = match strategy.method {
                Method::Survey(..) => is_full,
                Method::Argument(_) => !is_full && strategy.rank == Rank::Bounds,
            };
            if !suits || model.reads[index] != vars {
                continue;
            }
            let Some((findings, _)) = model.consult(index, &mut line.state) else { continue };
            if findings.is_impossible {
                line.take(index, &[], Vec::new());
                let moves = without_unread(model, line.moves, &Goal::new());
                let is_short = moves.len() <= MOST_COLUMNS;
                return Some(if is_short {
                    moves
                } else {
                    trim(model, start, moves, &Goal::new()).0
                });
            }
            let mut narrowed = findings.narrowed.into_iter();
            let carry =
                narrowed.find(|own| own.settled().is_some_and(|own| own.0 == column.carry_out));
            carry.inspect(|&carry| line.take(index, &[carry], Vec::new()));
        }
    }
    None
}
