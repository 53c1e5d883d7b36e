//! The tables of a stick explanation in Chinese.

use truesum_model::Effort;

use crate::explain::sticks::{Trial, Way};

pub(super) fn method(allowed: Effort) -> String {
    let starts = match allowed {
        Effort { taken: 0, .. } => "这根火柴要添到某个数字或符号上。",
        Effort { put: 0, .. } => "这根火柴要从某个数字或符号上拿走。",
        _ => {
            "试着只动1根火柴：它要么在同一个数字或符号里挪动，要么从一处移到另一处。所以先看原式，再看每个能拿走1根的地方。"
        }
    };
    format!("{starts}表里每一行再改一处，使等式成立。数一数，正好{}的才行。", deed(allowed))
}

pub(super) fn nearby(most: Effort, others: usize) -> String {
    let more =
        if others == 0 { String::new() } else { format!("这样的等式还有{others}个。") };
    format!("试着{}。下面的等式虽然成立，但拿走或放上的根数不对，都不能算。{more}", deed(most))
}

fn deed(Effort { taken, put }: Effort) -> String {
    match (taken, put) {
        (0, _) => format!("放上{put}根"),
        (_, 0) => format!("拿走{taken}根"),
        _ => format!("拿走{taken}根、放上{put}根"),
    }
}

pub(super) fn trial(Trial { start, board, gap, .. }: &Trial) -> [String; 2] {
    [
        start.map_or("原式".into(), |(_, [from, into])| format!("{from} 变 {into}")),
        gap.map_or(board.clone(), |gap| match gap.above {
            0 if start.is_some() => format!("{board}，但多出 1 根"),
            _ => format!("{board}，相差 {gap}"),
        }),
    ]
}

pub(super) fn way(way: Option<&Way>) -> String {
    let Some(Way { effort: Effort { taken, put }, is_answer, .. }) = way else {
        return "无论再改哪一处都不成立".into();
    };
    format!("拿走 {taken} 根，放上 {put} 根{}", if *is_answer { "：可以" } else { "" })
}
