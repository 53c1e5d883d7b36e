//! The steps of a worked solution for letters and layouts.

mod cases;
mod names;
mod questions;
mod reasons;
mod sums;

pub(super) use self::names::row;
use self::names::{claim, fact, facts, name, part};
use self::reasons::reason;
use self::sums::called;
use super::list;
use crate::explain::letters::deduction::{
    Deduction, Fact, Name, Outcome, Reason, Slip, Then, without_carries,
};

pub(crate) fn outcome(outcome: &Outcome) -> String {
    tighten(&cases::outcome(outcome))
}

pub(crate) fn deduction(deduction: &Deduction) -> String {
    tighten(&match deduction {
        Deduction::Restate { sums, base } => {
            let base = base.map(|base| {
                format!(
                    "这是 {base} 进制：每一位满 {base} 进 1。多位数按这个进制书写，单个数字和每一位上的和则按十进制书写。{}",
                    if base > 10 {
                        "只在答案里用 A 表示数字 10，B 表示 11，依此类推，这与题目中的字母无关。"
                    } else {
                        ""
                    }
                )
            });
            let own = sums.iter().map(|sum| format!("把{}改写成 {}", called(sum), sum.text));
            let sums = (!sums.is_empty())
                .then(|| format!("{}，意思不变，想起来更方便。", Vec::from_iter(own).join("，")));
            base.into_iter().chain(sums).collect()
        }
        Deduction::Conditions(conditions) => {
            let numbered = (1..).zip(conditions).map(|(number, text)| format!("（{number}）{text}"));
            format!("把题中的式子编上号：{}。", numbered.collect::<Vec<_>>().join("；"))
        }
        Deduction::WithoutPoints { has_zeros } => format!(
            "去掉小数点，{}当作整数来算。这时最右边的一位就是个位。",
            if *has_zeros { "用 0 把各数补齐到最后一位，" } else { "" }
        ),
        Deduction::RootMethod => "第 1 个部分积是平方根首位的平方。以后每求一位，把已求出的根后面添 0，再把已求出的根后面添上这一位，两数之和乘这一位，就是它的部分积。".into(),
        Deduction::BroughtDown => "落下来的数字不变；正好减完时，上下两行相同。先照这样把已知的数字填上，如图。".into(),
        Deduction::NoRow(names) => {
            format!("{} 没有对应的一行积，所以是 0。", list(names.iter().map(name), "和"))
        }
        Deduction::Infer { reason: why, facts: found, .. } if found.is_empty() => format!("{}。", clause(why, false)),
        Deduction::Infer { reason: why, facts: found, readings, leaves } => {
            let readings = if readings.is_empty() { String::new() } else { format!("于是 {}。", facts(readings)) };
            let leaves = if leaves.is_empty() { String::new() } else { format!("去掉用过的数字，可知 {}。", facts(leaves)) };
            format!("{}，所以 {}。{readings}{leaves}", clause(why, false), facts(found))
        }
        Deduction::Further { facts: found, .. } => format!("同时可知 {}。", facts(found)),
        Deduction::Suppose { among, assumed } => format!("{}。假设它{}。", fact(among), claim(&assumed.claim)),
        Deduction::TakeCase { working, facts: found } => match &without_carries(found)[..] {
            [] => format!("看 {working} 这种情况。"),
            digits => format!("看 {working} 这种情况，这时 {}。", facts(digits)),
        },
        Deduction::Contradict { reason: why, then } => format!("{}，所以 {}。", clause(why, true), consequence(then)),
        Deduction::Mistake { name: cell, digit, others, slip } => mistake(cell, *digit, others, slip),
        Deduction::NoDigit(cell) => {
            format!("按照规则，{} 没有数字可填，所以这道题无解。", name(cell))
        }
        Deduction::Answer { equation, fills_blanks, is_only } => {
            let only = if *is_only { "答案只有这一个。" } else { "这是其中一个答案。" };
            match fills_blanks {
                true => format!("把 {equation} 列竖式算一遍，其余空格就都填好了。{only}"),
                false => format!("所有数字都已确定，验算 {equation} 成立。{only}"),
            }
        }
        Deduction::Every(all) => format!("没有别的情况了，所以一共有 {} 个答案：{}。", all.len(), list(all, "和")),
        Deduction::Fork { name: cell, branches, are_all, count, is_too_many } => {
            let branches = list(
                branches.iter().map(|(digit, equation)| match equation {
                    Some(equation) => format!("{digit}（如 {equation}）"),
                    None => digit.to_string(),
                }),
                "或",
            );
            let count = count.map_or("很多".into(), |count| count.to_string());
            let more = if *are_all { "" } else { "，也许还可以是别的数字" };
            format!(
                "这里有不止一种填法：{} 可以是 {branches}{more}。这道题有 {count} 个答案{}。", name(cell), if *is_too_many { "，太多了，不再一一写出" } else { "" }
            )
        }
        Deduction::DigitRules(rules) => rules.iter().map(questions::digit_rule).collect(),
        Deduction::Miscount([needed, found]) => {
            format!("这些数字需要 {needed} 个位置，题目却有 {found} 个，所以这道题无解。")
        }
        Deduction::Overdrawn { digit, times } => {
            format!("数字 {digit} 在题中已经出现了不止 {times} 次，所以这道题无解。")
        }
        Deduction::Better(aim) => format!("下面说明 {}。假设它{}。", questions::optimum(aim), questions::beyond(aim)),
        Deduction::Reached { aim, equation, count, is_argued } => questions::reached(aim, equation, *count, *is_argued),
        Deduction::Values { question, named, count, is_forked } => questions::values(question, named, *count, *is_forked),
        Deduction::TooLong => "后面的推理太长，就先讲到这里，这道题还没有做完。".into(),
        Deduction::Undecided => "这道题里有的数太大，比不出大小，或者判断不了是不是质数，所以得不出结论。".into(),
        Deduction::Stopped => "计算中途停止了，只能先讲到这里，这道题还没有做完。".into(),
    })
}

/// A reason, up to where its conclusion follows.
fn clause(why: &Reason, is_clash: bool) -> String {
    match why {
        Reason::Cases(all) => cases::text(all, is_clash),
        Reason::LikeTerms(reckoning) => sums::text(reckoning),
        Reason::Weights { .. } => format!("{}，达不到假设的要求", reason(why, is_clash)),
        _ if is_clash => format!("{}，这就矛盾了", reason(why, is_clash)),
        _ => reason(why, is_clash),
    }
}

fn consequence(then: &Then) -> String {
    match then {
        Then::NoSolution => "这道题无解".into(),
        Then::Mistaken => "这样填不对".into(),
        Then::Unbeaten(aim) => format!("{} 不能{}", aim.question, questions::beyond(aim)),
        Then::CaseFails { not: Some(not), facts: left } => match &left[..] {
            [left] if left.claim != not.claim => format!("{}，它{}", fact(not), claim(&left.claim)),
            _ => fact(not),
        },
        Then::CaseFails { facts: left, .. } if left.is_empty() => "这种情况不成立".into(),
        Then::CaseFails { facts: left, .. } => {
            format!("这种情况不成立。由剩下的情况可知 {}", facts(left))
        }
    }
}

fn mistake(cell: &Name, digit: i64, others: &[Fact], slip: &Slip) -> String {
    let when =
        if others.is_empty() { String::new() } else { format!("当 {} 时，", facts(others)) };
    let why = match slip {
        Slip::TwoDigits(other) => format!("它在别处填的是 {other}，前后要填同一个数字"),
        Slip::LeadingZero => "多位数的首位不能是 0".into(),
        Slip::NoRow => "填这个数字就要有对应的一行积，而竖式里没有这一行".into(),
        Slip::ZeroWithRow => "那样它对应的一行积就是 0，而这一行不能是 0".into(),
        Slip::NotAllowed => "题目不允许在那里填这个数字".into(),
        Slip::Clash(why) => clause(why, true),
        Slip::Shown => "看看下面几步就知道了".into(),
        Slip::Withheld(parts, last) => {
            let places = match parts.len() {
                2..=4 => list(parts.iter().copied().map(part), "和"),
                _ => last.map_or("最后填的几个数字".into(), part),
            };
            format!(
                "其余的数字不管怎么填，算式都不成立。请看看{places}，想一想为什么。再讲下去就把答案说出来了"
            )
        }
    };
    format!("有一处填错了：{when}{} 不能是 {digit}。{why}。", name(cell))
}

/// A space stands between Chinese and a letter or digit. A name may be either, so the phrases all
/// have the space, and this takes out those that are not needed.
fn tighten(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let is_mark = |c: char| "，。、：；（）".contains(c);
    let is_idle = |index: usize| match chars.get(index.wrapping_sub(1)..index + 2) {
        Some(&[before, ' ', after]) => {
            is_han(before) && is_han(after) || is_mark(before) || is_mark(after)
        }
        _ => false,
    };
    (0..chars.len()).filter(|&index| !is_idle(index)).map(|index| chars[index]).collect()
}
