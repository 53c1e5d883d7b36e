//! The tables of a stick explanation in English.

use truesum_model::Effort;

use super::number;
use super::stick_phrases::count;
use crate::explain::sticks::{Trial, Way};

pub(super) fn method(allowed: Effort) -> String {
    let starts = match allowed {
        Effort { taken: 0, .. } => "The stick joins one symbol.",
        Effort { put: 0, .. } => "The stick leaves one symbol.",
        _ => {
            "A stick can move within its symbol, or to another one. So try the board as it is, and then with one stick picked up."
        }
    };
    format!(
        "{starts} Each row changes one symbol to make it true. It counts only if all that you do is {}.",
        deed(allowed)
    )
}

pub(super) fn nearby(most: Effort, others: usize) -> String {
    let more =
        if others == 0 { String::new() } else { format!(" Nor do {others} more like them.") };
    format!(
        "Try to {}. The equations below are true, but they do not use the sticks in that way, so they do not count.{more}",
        deed(most)
    )
}

fn deed(Effort { taken, put }: Effort) -> String {
    let sticks = |amount: i32| count(amount as usize, "stick");
    match (taken, put) {
        (0, _) => format!("put down {}", sticks(put)),
        (_, 0) => format!("pick up {}", sticks(taken)),
        _ => format!("pick up {} and put down {}", sticks(taken), number(put as usize)),
    }
}

pub(super) fn trial(Trial { start, board, gap, .. }: &Trial) -> [String; 2] {
    [
        start.map_or("as it is".into(), |(_, [from, into])| format!("{from} to {into}")),
        gap.map_or(board.clone(), |gap| match gap.above {
            0 if start.is_some() => format!("{board}, but a stick is over"),
            _ => format!("{board}, gap {gap}"),
        }),
    ]
}

pub(super) fn way(way: Option<&Way>) -> String {
    let Some(Way { effort: Effort { taken, put }, is_answer, .. }) = way else {
        return "no further change makes it true".into();
    };
    format!("pick up {taken}, put down {put}{}", if *is_answer { ": works" } else { "" })
}
