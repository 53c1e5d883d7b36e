//! The English names of symbols, places and sticks.

use super::list;
use crate::Side;
use crate::explain::sticks::{Edit, Motion, ORDINALS, Spot, Which};
use crate::sticks::Turn;

pub(super) fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("one {noun}"),
        2..=5 => format!("{} {noun}s", ["two", "three", "four", "five"][number - 2]),
        _ => format!("{number} {noun}s"),
    }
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
        Some(Side::After) => format!("the space after {cell}"),
    }
}

/// `6 into 0 or 9; + into =`
pub(super) fn turns(turns: &[Turn]) -> String {
    let shown = |text: &str, empty: &str| match text {
        "" => empty.to_owned(),
        _ => name(text).trim_end_matches(" sign").to_owned(),
    };
    let turns = turns.iter().map(|turn| {
        let into = list(turn.into.iter().map(|into| shown(into, "nothing")), "or");
        format!("{} into {into}", shown(&turn.from, "an empty space"))
    });
    turns.collect::<Vec<_>>().join("; ")
}

/// What a change does with its sticks: `frees one stick`.
pub(super) fn cost(edit: &Edit) -> String {
    let (moved, sticks) = (edit.taken.min(edit.put), |number: i32| count(number as usize, "stick"));
    let parts = [
        (moved > 0).then(|| format!("moves {} within it", sticks(moved))),
        (edit.taken > moved).then(|| format!("leaves {} over", sticks(edit.taken - moved))),
        (edit.put > moved)
            .then(|| format!("needs {}", count((edit.put - moved) as usize, "extra stick"))),
    ];
    list(parts.into_iter().flatten(), "and")
}

pub(super) fn motion(motion: &Motion) -> String {
    let stick = motion[0].map(|(at, stick)| format!("the {} of {}", stick.names().0, spot(&at)));
    let gap = motion[1].map(|(at, stick)| match motion[0] {
        Some((from, _)) if from == at => format!("its {}", stick.names().1),
        _ => format!("the {} of {}", stick.names().1, spot(&at)),
    });
    match (stick, gap) {
        (Some(stick), Some(gap)) => format!("Move {stick} to {gap}."),
        (Some(stick), None) => format!("Take away {stick}."),
        (None, gap) => format!("Add a stick at {}.", gap.unwrap_or_default()),
    }
}
