//! The English names of symbols, places and sticks.

use truesum_model::message::Wording;
use truesum_model::{Lang, Side, Stick};
use truesum_solve::sticks::Turn;

use super::{list, number};
use crate::explain::sticks::{Edit, Motion, ORDINALS, Spot, Which};

pub(super) fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(amount), if amount == 1 { "" } else { "s" })
}

fn name(text: &str) -> &str {
    match text {
        "+" => "plus sign",
        "-" => "minus sign",
        "*" => "times sign",
        "/" => "division sign",
        "=" => "equals sign",
        _ => text,
    }
}

/// With its article: `a 6`, `an 8`, `a plus sign`.
pub(super) fn symbol(text: &str) -> String {
    let starts_with_vowel = matches!(text, "8" | "11" | "=" | "I" | "X" | "L" | "M");
    format!("{} {}", if starts_with_vowel { "an" } else { "a" }, name(text))
}

pub(super) fn spot(spot: &Spot) -> String {
    const NTH: [&str; ORDINALS] = ["first", "second", "third", "fourth", "fifth"];
    let text = spot.symbol.to_string();
    let cell = match spot.which {
        Which::Only => format!("the {}", name(&text)),
        Which::Nth(earlier) => format!("the {} {}", NTH[earlier], name(&text)),
        Which::Cell(cell) => format!("the {} (symbol {cell} from the left)", name(&text)),
    };
    match spot.beside {
        None => cell,
        Some(Side::Before) => format!("the space before {cell}"),
        Some(_) => format!("the space after {cell}"),
    }
}

/// `6 into 0 or 9; + into =`
pub(super) fn turns(turns: &[Turn]) -> String {
    let turns = turns.iter().map(|turn| {
        let from = if turn.from.is_empty() { "an empty space" } else { &turn.from };
        let into = turn.into.iter().map(|into| if into.is_empty() { "nothing" } else { into });
        format!("{from} into {}", list(into, "or"))
    });
    turns.collect::<Vec<_>>().join("; ")
}

/// What a change does with its sticks: `leaves one stick over`.
pub(super) fn cost(edit: &Edit) -> String {
    let (moved, sticks) = (edit.taken.min(edit.put), |amount: i32| count(amount as usize, "stick"));
    let parts = [
        (moved > 0).then(|| format!("moves {} of its own sticks", number(moved as usize))),
        (edit.taken > moved).then(|| format!("leaves {} over", sticks(edit.taken - moved))),
        (edit.put > moved)
            .then(|| format!("needs {}", count((edit.put - moved) as usize, "extra stick"))),
    ];
    list(parts.into_iter().flatten(), "and")
}

pub(super) fn motion(motion: &Motion) -> String {
    let stick = motion[0].map(|(at, stick)| format!("the {} of {}", names(stick).0, spot(&at)));
    let gap = motion[1].map(|(at, stick)| match motion[0] {
        Some((from, _)) if from == at => format!("its {}", names(stick).1),
        _ if at.beside.is_some() && matches!(stick, Stick::Stem | Stick::Bar) => spot(&at),
        _ => format!("the {} of {}", names(stick).1, spot(&at)),
    });
    match (stick, gap) {
        (Some(stick), Some(gap)) => format!("Move {stick} to {gap}."),
        (Some(stick), None) => format!("Take away {stick}."),
        (None, gap) => format!("Add a stick at {}.", gap.unwrap_or_default()),
    }
}

fn names(stick: Stick) -> (&'static str, &'static str) {
    Wording::from(Lang::En).stick(stick)
}
