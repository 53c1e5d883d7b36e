//! The Chinese names of symbols, places and sticks.

use truesum_model::message::Wording;
use truesum_model::{Lang, Side, Stick};
use truesum_solve::sticks::Turn;

use super::list;
use crate::explain::sticks::{Edit, Motion, ORDINALS, Spot, Which};

/// Sets a space between Chinese characters and figures, and nowhere else.
pub(super) fn spaced(text: &str) -> String {
    let is_han = |character: char| ('一'..='鿿').contains(&character);
    let mut spaced = String::new();
    for next in text.chars().filter(|&character| character != ' ') {
        let meet = |a: char, b: char| is_han(a) && b.is_ascii();
        if spaced.ends_with(|last| meet(last, next) || meet(next, last)) {
            spaced.push(' ');
        }
        spaced.push(next);
    }
    spaced
}

pub(super) fn symbol(text: &str) -> &str {
    match text {
        "+" => "加号",
        "-" => "减号",
        "*" => "乘号",
        "/" => "除号",
        "=" => "等号",
        _ => text,
    }
}

pub(super) fn spot(spot: &Spot) -> String {
    const NTH: [&str; ORDINALS] = ["一", "二", "三", "四", "五"];
    let text = spot.symbol.to_string();
    let cell = match spot.which {
        Which::Only => symbol(&text).to_owned(),
        Which::Nth(earlier) => format!("第{}个{}", NTH[earlier], symbol(&text)),
        Which::Cell(cell) => format!("左起第{cell}个位置上的{}", symbol(&text)),
    };
    match spot.beside {
        None => cell,
        Some(Side::Before) => format!("{cell}前面的空位"),
        Some(_) => format!("{cell}后面的空位"),
    }
}

pub(super) fn turns(turns: &[Turn]) -> String {
    fn shown(text: &str) -> &str {
        if text.is_empty() { "空位" } else { symbol(text) }
    }
    let turns = turns.iter().map(|turn| {
        format!(
            "{}可以变成{}",
            shown(&turn.from),
            list(turn.into.iter().map(|into| shown(into)), "或")
        )
    });
    turns.collect::<Vec<_>>().join("，")
}

/// What a change does with its sticks.
pub(super) fn cost(edit: &Edit) -> String {
    let moved = edit.taken.min(edit.put);
    let parts = [
        (moved > 0).then(|| format!("要移动它自己的{moved}根火柴")),
        (edit.taken > moved).then(|| format!("会多出{}根火柴", edit.taken - moved)),
        (edit.put > moved).then(|| format!("要添上{}根火柴", edit.put - moved)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("，还")
}

pub(super) fn motion(motion: &Motion) -> String {
    let stick = motion[0].map(|(at, stick)| format!("{}{}的那根火柴", spot(&at), names(stick).0));
    let gap = motion[1].map(|(at, stick)| match motion[0] {
        Some((from, _)) if from == at => format!("它的{}", names(stick).1),
        _ if at.beside.is_some() && matches!(stick, Stick::Stem | Stick::Bar) => spot(&at),
        _ if at.beside.is_some() => format!("{}，放在{}", spot(&at), names(stick).1),
        _ => format!("{}的{}", spot(&at), names(stick).1),
    });
    match (stick, gap) {
        (Some(stick), Some(gap)) => format!("把{stick}移到{gap}。"),
        (Some(stick), None) => format!("拿走{stick}。"),
        (None, gap) => format!("把一根新火柴添到{}。", gap.unwrap_or_default()),
    }
}

fn names(stick: Stick) -> (&'static str, &'static str) {
    Wording::from(Lang::Zh).stick(stick)
}
