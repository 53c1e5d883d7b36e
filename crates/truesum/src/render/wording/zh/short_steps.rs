//! The steps of signs between numbers, and of sticks by their number.

use super::list;
use crate::explain::worked::{Goal, Step, operation};

pub(super) fn step(step: &Step) -> String {
    let end = |is_largest: bool| if is_largest { "大" } else { "小" };
    match step {
        Step::Ways(ways) => format!(
            "按照规则，共有 {ways} 种写法。可以倒着推：最后一步运算把这些数分成两部分，知道一部分的得数，就知道另一部分该得多少。"
        ),
        Step::BothSides(value) => format!("比较等号两边能得到的数，两边都能得到 {value}。"),
        Step::LastOperation { goal, sign, operands } => last_operation(goal, *sign, operands),
        Step::Joined(Goal { numbers, value, .. }) => format!("把 {numbers} 连起来，就是 {value}。"),
        Step::Costs(costs) => {
            let own = costs.iter().map(|(cost, digits)| format!("{} 用 {cost} 根", list(digits, "或")));
            format!("摆一个数字所用的火柴：{}。", own.collect::<Vec<_>>().join("；"))
        }
        Step::SignsTake { taken, left: Some(left) } => format!("符号用去 {taken} 根，还剩 {left} 根摆数字。"),
        Step::SignsTake { taken, .. } => format!("光是符号就要用 {taken} 根，火柴不够。"),
        Step::Length { length, is_largest } => format!(
            "位数多的数更大，所以先定位数。要恰好用完这些火柴，最{}摆 {length} 位。",
            if *is_largest { "多" } else { "少" }
        ),
        Step::Digits { digit, times, left, is_largest } => format!(
            "接下来的 {times} 位，要使火柴恰好用完，最{}能摆 {digit}。还剩 {left} 根。",
            end(*is_largest)
        ),
        Step::Method { is_by_columns: true } => {
            "从个位起，一位一位地摆。每一位连同进位都要算对，再记住进了几、还剩几根火柴，接着摆前一位。".into()
        }
        Step::Method { .. } => "先试用火柴少的数，再由它们算出其余的数。".into(),
        Step::Laid(numbers) => {
            let own: Vec<_> = numbers.iter().map(|(number, cost)| format!("{number} 用 {cost} 根")).collect();
            format!("火柴可以这样分：{}。", own.join("，"))
        }
        Step::Best { number, is_largest } => format!("所以最{}的数是 {number}。", end(*is_largest)),
        Step::Answer { equation, count, is_exact } => match (count.as_str(), is_exact) {
            ("1", true) => format!("于是得到 {equation}。照这样找遍所有情况，没有别的答案。"),
            (_, true) => format!("于是得到 {equation}。照这样找遍所有情况，共有 {count} 个答案。"),
            _ => format!("于是得到 {equation}。至少有 {count} 个答案。"),
        },
        Step::NoAnswer => "找遍所有情况，都不符合要求，所以这道题无解。".into(),
        Step::Stopped => "计算中途停止了，只能先讲到这里，这道题还没有做完。".into(),
    }
}

fn last_operation(goal: &Goal, sign: char, operands: &[Goal; 2]) -> String {
    let open = operands.iter().filter(|operand| !operand.is_given);
    let open: Vec<_> =
        open.map(|Goal { numbers, value, .. }| format!("{numbers} 要得到 {value}")).collect();
    let then =
        if open.is_empty() { String::new() } else { format!("这样，{}。", open.join("，")) };
    format!(
        "要用 {} 得到 {}，最后一步算 {}。{then}",
        goal.numbers,
        goal.value,
        operation(sign, operands)
    )
}
