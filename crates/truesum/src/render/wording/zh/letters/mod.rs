//! The steps of a worked solution for letters and layouts.

mod cases;
mod names;
mod questions;
mod reasons;

pub(super) use self::names::row;
use self::names::{claim, fact, facts, name, part};
use self::reasons::reason;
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
            let sums = (!sums.is_empty())
                .then(|| format!("把算式改写成 {}，意思不变，更好分析。", list(sums, "和")));
            base.into_iter().chain(sums).collect()
        }
        Deduction::Conditions(conditions) => {
            let numbered = (1..).zip(conditions).map(|(number, text)| format!("（{number}）{text}"));
            format!("题目给出了这些条件：{}。", numbered.collect::<Vec<_>>().join("；"))
        }
        Deduction::WithoutPoints { has_zeros } => format!(
            "去掉小数点，{}当作整数来算。这时最右边的一位就是个位。",
            if *has_zeros { "用 0 把各数补齐到最后一位，" } else { "" }
        ),
        Deduction::RootMethod => "第 1 个部分积是平方根首位的平方。以后每求一位，把已求出的根后面添 0，再把已求出的根后面添上这一位，两数之和乘这一位，就是它的部分积。".into(),
        Deduction::BroughtDown => "落下来的数字不变；正好减完时，上下两行相同。据此把已知的数字抄过去，如图。".into(),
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
            let only = if *is_only { "这是唯一的解。" } else { "这是一个解。" };
            match fills_blanks {
                true => format!("把 {equation} 列竖式算一遍，其余空格就都填好了。{only}"),
                false => format!("所有数字都已确定，验算 {equation} 成立。{only}"),
            }
        }
        Deduction::Every(all) => format!("没有别的情况了，所以共有 {} 个解：{}。", all.len(), list(all, "和")),
        Deduction::Fork { name: cell, branches, are_all, count, is_too_many } => {
            let branches = list(
                branches.iter().map(|(digit, equation)| format!("{digit}（如 {equation}）")),
                "或",
            );
            let count = count.map_or("很多".into(), |count| count.to_string());
            let more = if *are_all { "" } else { "，也许还可以是别的数字" };
            format!(
                "从这里开始答案不唯一：{} 可以是 {branches}{more}。这道题有 {count} 个解{}。", name(cell), if *is_too_many { "，太多了，不再逐个推导" } else { "" }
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
        Deduction::TooLong => "讲解到此中断，并未完成：余下的推理太长，不适合人来阅读。".into(),
        Deduction::Undecided => "此题无法判定：有些数太大，无法比较或无法证明是质数。".into(),
        Deduction::Stopped => "讲解到此中断，并未完成：搜索已被停止。".into(),
    })
}

/// A reason, up to where its conclusion follows.
fn clause(why: &Reason, is_clash: bool) -> String {
    match why {
        Reason::Cases(all) => cases::text(all, is_clash),
        Reason::Weights { .. } => format!("{}。这并没有更好", reason(why, is_clash)),
        _ if is_clash => format!("{}。这不可能", reason(why, is_clash)),
        _ => reason(why, is_clash),
    }
}

fn consequence(then: &Then) -> String {
    match then {
        Then::NoSolution => "这道题无解".into(),
        Then::Mistaken => "这里确实填错了".into(),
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
        Slip::TwoDigits(other) => format!("它在别处是 {other}，而同一个字母只能是同一个数字"),
        Slip::LeadingZero => "多位数的首位不能是 0".into(),
        Slip::NoRow => "填这个数字就要有对应的一行积，而竖式里没有这一行".into(),
        Slip::ZeroWithRow => "那样它对应的一行积就是 0，而这一行不能是 0".into(),
        Slip::NotAllowed => "题目不允许在那里填这个数字".into(),
        Slip::Clash(why) => clause(why, true),
        Slip::Shown => "理由见下面几步".into(),
        Slip::Withheld(parts, last) => {
            let through = match parts.len() {
                2..=4 => format!("请依次看 {}。", list(parts.iter().copied().map(part), "和")),
                _ => String::new(),
            };
            format!(
                "其余的数字不管怎么填，都会出现矛盾，比如可以推到{}。{through}推理过程会透露答案，所以从略",
                last.map_or("最后".into(), part)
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
