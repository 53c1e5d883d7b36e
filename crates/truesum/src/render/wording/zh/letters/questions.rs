//! The rules on digits, and the steps that answer a question.

use super::names::{digits, facts};
use crate::explain::letters::deduction::{Aim, DigitRule};
use crate::render::wording::zh::list;

pub(super) fn digit_rule(rule: &DigitRule) -> String {
    match rule {
        DigitRule::LettersShare => "这道题里，不同的字母、汉字或图形可以代表相同的数字。".into(),
        DigitRule::BlanksDiffer => "空格里的数字不能重复，用过的数字不能再用。".into(),
        DigitRule::BlanksAvoidLetters => "字母、汉字或图形代表的数字，不能再填进空格。".into(),
        DigitRule::Only(all) => format!("要填的数字只能是 {}。", digits(all, "或")),
        DigitRule::Given(given) => format!("已知 {}。", facts(given)),
        DigitRule::NoZeroWords => "每个数都不是 0。".into(),
        DigitRule::Parity { marks, is_odd } => {
            format!(
                "每个 {} 都是{}。",
                list(marks.chars(), "或"),
                if *is_odd { "奇数" } else { "偶数" }
            )
        }
        DigitRule::EachDigit { digits: all, times } => {
            format!("数字 {} 各恰好出现 {times} 次，已经写出的也算在内。", digits(all, "和"))
        }
    }
}

pub(super) fn optimum(Aim { question, is_largest, best }: &Aim) -> String {
    format!("{question} 的最{}值是 {best}", if *is_largest { "大" } else { "小" })
}

pub(super) fn beyond(aim: &Aim) -> String {
    format!("{}于 {}", if aim.is_largest { "大" } else { "小" }, aim.best)
}

pub(super) fn reached(
    aim: &Aim,
    equation: &str,
    solutions: Option<usize>,
    is_argued: bool,
) -> String {
    let search = if is_argued {
        String::new()
    } else {
        format!("把所有填法都试过，得不到{} 的结果。", beyond(aim))
    };
    let others = match solutions {
        Some(1) => "这样的填法只有一种".into(),
        Some(all) => format!("这样的填法共有 {all} 种"),
        None => "这样的填法有很多种".into(),
    };
    format!("{search}填成 {equation} 时，它正好是 {}，{others}。所以 {}。", aim.best, optimum(aim))
}

pub(super) fn values(question: &str, named: &[String], all: usize, is_forked: bool) -> String {
    match named {
        [only] if is_forked => format!("不管用哪一种填法，{question} 都等于 {only}。"),
        [only] => format!("所以 {question} 是 {only}。"),
        _ if named.len() == all => {
            format!("把各种填法都算一遍，{question} 可以是 {}。", list(named, "或"))
        }
        _ => {
            format!(
                "把各种填法都算一遍，{question} 有 {all} 个值，最小的几个是 {}。",
                list(named, "和")
            )
        }
    }
}
