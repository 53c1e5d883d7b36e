//! The steps on sums of single digits.

use super::names::site;
use super::reasons::states;
use crate::explain::letters::deduction::{Equation, Means, Misfit, Reckoning, Rest};
use crate::render::wording::zh::list;

/// Up to where the conclusion follows.
pub(super) fn text(reckoning: &Reckoning) -> String {
    let lead = format!("{}{}", opening(reckoning), means(reckoning));
    let (count, symbol, working, amount, misfit) = match &reckoning.rest {
        Rest::False(_) if reckoning.sums.len() == 1 => return format!("{lead}，两边不相等"),
        Rest::False([left, right]) => return format!("{lead}，得 {left} = {right}，两边不相等"),
        Rest::Unknown { count, symbol, working, amount, misfit } => {
            (*count, symbol, working, amount, misfit)
        }
    };
    let is_short = matches!(misfit, Some(Misfit::BelowZero));
    let rest = match count {
        1 if reckoning.is_solved_for(symbol) => String::new(),
        1 => format!("，那么 {symbol} = {working}"),
        _ if is_short || working == amount => format!("。{count} 个 {symbol} 的和是 {working}"),
        _ => format!("。{count} 个 {symbol} 的和是 {working} = {amount}"),
    };
    let would_be = |digit: &dyn std::fmt::Display| format!("。这样 {symbol} 就是 {digit}，");
    let clash = misfit.as_ref().map_or(String::new(), |misfit| match misfit {
        Misfit::BelowZero => "，不够减".into(),
        Misfit::Uneven => format!("，可是 {amount} 不能平均分成 {count} 份"),
        Misfit::TooLarge(value) => would_be(value) + "不是一位数",
        Misfit::Taken(digit) => format!("{}可是 {digit} 已经用过", would_be(digit)),
        Misfit::Barred(digit) => format!("{}可是它不能是 {digit}", would_be(digit)),
    });
    format!("{lead}{rest}{clash}")
}

/// Why one sum fails, in a row of a table.
pub(super) fn objection(rest: &Rest) -> String {
    match rest {
        Rest::Unknown { misfit: Some(Misfit::Taken(digit)), .. } => format!("{digit} 已经用过"),
        Rest::Unknown { symbol, misfit: Some(Misfit::Barred(digit)), .. } => {
            format!("{symbol} 不能是 {digit}")
        }
        Rest::Unknown { .. } => "没有数字可填".into(),
        Rest::False(_) => "不成立".into(),
    }
}

pub(super) fn called(equation: &Equation) -> String {
    site(equation.site).unwrap_or("算式".into())
}

fn opening(Reckoning { known, sums, .. }: &Reckoning) -> String {
    let each = sums.iter().map(|(_, sum)| format!("{}是 {}", called(sum), sum.text));
    match (&sums[..], known.join("、"), Vec::from_iter(each).join("，")) {
        ([(_, only)], known, _) if known.is_empty() => states(only),
        ([(_, only)], known, _) => format!("把 {known} 代入{}，得 {}", called(only), only.text),
        (_, known, each) if known.is_empty() => each,
        (_, known, each) => format!("把 {known} 代入后，{each}"),
    }
}

fn means(reckoning: &Reckoning) -> String {
    let [added, taken] = [true, false].map(|is_added| {
        Vec::from_iter(reckoning.taken(is_added).map(|(times, sum)| match times {
            1 => called(sum),
            _ => format!("{}的 {times} 倍", called(sum)),
        }))
    });
    match (&reckoning.means, &reckoning.rest) {
        (Means::Surplus, Rest::Unknown { count, symbol, .. }) => {
            format!("。{}比{}多 {count} 个 {symbol}", added.concat(), taken.concat())
        }
        (Means::Swap { letter, by, swapped }, _) => {
            format!("。把{}里的 {letter} 换成 {by}，得 {}", called(swapped), swapped.text)
        }
        (Means::Cancel(gone), _) => {
            let action = match (&added[..], list(&taken, "和")) {
                (_, taken) if taken.is_empty() => format!("把{}相加", list(&added, "和")),
                ([only], taken) => format!("用{only}减去{taken}"),
                (_, taken) => format!("把{}相加，再减去{taken}", list(&added, "和")),
            };
            format!("。{action}，{} 正好抵消", list(gone, "和"))
        }
        _ => String::new(),
    }
}
