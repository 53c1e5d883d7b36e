//! Stick explanations in Chinese.

use crate::render::wording::Captions;
use truesum_model::{Budget, Extreme};

use super::list;
use super::stick_phrases::{cost, motion, spaced, spot, symbol, turns};
use super::stick_trials::{method, nearby};
use crate::explain::sticks::{Deduction, Edit, Levers, Sides, Spot, Value};

pub(super) const CAPTIONS: Captions = Captions {
    before: "原来",
    after: "现在",
    turned: "现在（倒过来看）",
    taken: "（o 表示拿走的火柴）",
    put: "（# 表示放上的火柴）",
    colon: "：",
};

pub(crate) fn word(deduction: &Deduction) -> String {
    spaced(&match deduction {
        Deduction::Sides(sides) => {
            let [left, right] = [0, 1].map(|side| {
                let (text, value) = (&sides.texts[side], sides.values[side].to_string());
                if *text == value {
                    value
                } else {
                    format!("{text}，{}", worth(text, sides.values[side]))
                }
            });
            format!("左边是{left}；右边是{right}。{}。", balance(sides))
        }
        Deduction::Chain(sides) => {
            let each: Vec<_> = sides
                .iter()
                .map(|(text, value)| format!("{text}{}", worth(text, *value)))
                .collect();
            format!("用等号连起来的几部分都要相等。现在 {}。", each.join("；"))
        }
        Deduction::DividesByZero => "算式里有除数是0，所以现在不成立。".into(),
        Deduction::BadNumeral(text) => format!("{text}不是规范的罗马数字，必须改动。"),
        Deduction::LeadingZero => "多位数不能以0开头，这一处必须改动。".into(),
        Deduction::AlreadyTrue => "等式已经成立，不用移动火柴。".into(),
        Deduction::MustChange => {
            "等式本来就成立，但题目要我们改动火柴，再摆出一个成立的等式。".into()
        }
        Deduction::Aim { extreme, by_place, may_resize } => {
            let advice = match (by_place, may_resize, extreme) {
                (false, ..) => "",
                (true, false, _) => "数位越高，影响越大，所以从最左边想起。",
                (true, true, Extreme::Largest) => "先想办法增加位数，再让高位上的数字尽量大。",
                (true, true, _) => "先看能不能摆出负号：负号后面的数越大，这个数就越小。",
            };
            format!("要让这个数尽量{}。{advice}", size(*extreme))
        }
        Deduction::Budget(budgets) => budget(budgets),
        Deduction::Fewest(1) => "只要移动1根火柴就够了。".into(),
        Deduction::Fewest(moves) => format!("需要移动{moves}根火柴，再少就不行了。"),
        Deduction::Gap { size, levers, signs_may_change } => {
            let ways =
                ["左边", "右边"].iter().zip(levers).flat_map(|(side, levers)| pulls(side, levers));
            let signs = if *signs_may_change { "也可以想想改变符号。" } else { "" };
            format!(
                "两边相差{size}。要使两边相等，可以{}。{signs}",
                ways.collect::<Vec<_>>().join("，或者")
            )
        }
        Deduction::Within(within) if within.is_empty() => {
            "这里的数字和符号，只移动自己的1根火柴，都变不成别的。".into()
        }
        Deduction::Within(within) => format!("在一个数字或符号里移动1根火柴：{}。", turns(within)),
        Deduction::Between { lose, gain, there_is_more } => {
            let kinds = [("拿走1根火柴", lose), ("添上1根火柴", gain)];
            let sentences = kinds.iter().filter_map(|(action, found)| match found.as_deref()? {
                [] => Some(format!("只{action}，变不出别的数字或符号。")),
                found => Some(format!("{action}：{}。", turns(found))),
            });
            let more = there_is_more.then(|| "动的火柴多了，还会有更多变化。".into());
            sentences.chain(more).collect()
        }
        Deduction::NearMiss { spot: at, edit, equation } => format!(
            "你也许想把{}变成{}，因为{equation}成立。可是这样{}，不符合题目要求。",
            spot(at),
            symbol(&edit.into),
            cost(edit)
        ),
        Deduction::RuledOut(allowed, _) => format!("{}下面这些都不行。", method(*allowed)),
        Deduction::Left { allowed, are_all: true, .. } => method(*allowed),
        Deduction::Left { .. } => "还剩下面这些要试。".into(),
        Deduction::Nearby { most, others, .. } => nearby(*most, *others),
        Deduction::Balanced(_) => "把各种摆法都试一试，根数正好的有下面这些。".into(),
        Deduction::TurnRound => "试着走到桌子对面，倒过来看。".into(),
        Deduction::Scope { digits, signs, roman, is_only } => {
            let kinds = [(*digits, if *roman { "字母" } else { "数字" }), (*signs, "符号")];
            let changed = kinds
                .iter()
                .filter(|(number, _)| *number > 0)
                .map(|(number, noun)| format!("{number}个{noun}"));
            let answer = if *is_only { "答案" } else { "有一种答案" };
            format!("提示：{answer}只改动{}。", list(changed, "和"))
        }
        Deduction::Look(spots) => format!("提示：仔细看看{}。", list(spots.iter().map(spot), "和")),
        Deduction::Change { spot, edit, then } => change(spot, edit, then.as_ref()),
        Deduction::Move(motions) => motions.iter().map(motion).collect(),
        Deduction::Answer { equation, value, turned } => {
            let check = value.map(|value| format!("两边都等于{value}，")).unwrap_or_default();
            format!("{}是{equation}，{check}等式成立。", view(*turned))
        }
        Deduction::Best { extreme, number, turned } => {
            format!("{}是{number}。别的摆法都得不到更{}的数。", view(*turned), size(*extreme))
        }
        Deduction::Unique { is_shown: true } => "表里其他各行都不行，所以答案只有一个。".into(),
        Deduction::Unique { .. } => "把其他摆法全部试过，可知答案只有一个。".into(),
        Deduction::Others { count, is_exact, listed, lists_all } => {
            let others = listed.iter().map(|(equation, turned)| {
                format!("{equation}{}", if *turned { "（倒过来看）" } else { "" })
            });
            let others = match (listed.len(), lists_all, list(others, "和")) {
                (0, ..) => String::new(),
                (1, true, other) => format!("，另一个是{other}"),
                (_, true, others) => format!("，其余的是{others}"),
                (_, false, others) => format!("，比如还有{others}"),
            };
            format!("{}有{count}个答案{others}。", if *is_exact { "一共" } else { "至少" })
        }
        Deduction::NoAnswer { is_shown: true, .. } => "表里各行都不行，所以这道题无解。".into(),
        Deduction::NoAnswer { is_number, .. } => format!(
            "把规则允许的摆法全部试过，都得不到{}，所以这道题无解。",
            if *is_number { "一个规范的数" } else { "成立的等式" }
        ),
        Deduction::TooLong { cells } => {
            format!("这道题有{cells}个数字和符号，太长了，就不一步一步讲了。")
        }
        Deduction::TooManySticks { sticks } => {
            format!("答案要动{sticks}根火柴，太多了，不再逐根讲解。")
        }
        Deduction::Stopped => "计算中途停止了，只能先讲到这里。".into(),
    })
}

fn size(extreme: Extreme) -> &'static str {
    if extreme == Extreme::Largest { "大" } else { "小" }
}

fn view(turned: bool) -> &'static str {
    if turned { "倒过来看" } else { "现在摆出的" }
}

fn worth(side: &str, value: Value) -> String {
    match value.shortfall(side) {
        Some(short) => format!("不够减，还差{short}"),
        None => format!("等于{value}"),
    }
}

fn balance(sides: &Sides) -> String {
    match sides.gap.above.signum() {
        0 => "两边相等".into(),
        sign if sides.has_shortfall() => {
            format!("{}边再多{}，两边才相等", if sign > 0 { "右" } else { "左" }, sides.gap.abs())
        }
        1 => format!("左边比右边大{}", sides.gap),
        _ => format!("右边比左边大{}", sides.gap.abs()),
    }
}

fn budget(budgets: &[Option<Budget>; 3]) -> String {
    let tasks = ["移动", "添上", "拿走"].iter().zip(budgets).filter_map(|(verb, budget)| {
        Some(match (*budget)?.range().into_inner() {
            (least, most) if least == most => format!("恰好{verb}{most}根火柴"),
            (0, most) => format!("最多{verb}{most}根火柴"),
            (least, most) => format!("{verb}{least}到{most}根火柴"),
        })
    });
    match tasks.collect::<Vec<_>>().join("，并且") {
        tasks if tasks.is_empty() => "题目要求一根火柴也不动。".into(),
        tasks => format!("题目要求{tasks}。"),
    }
}

fn pulls(side: &str, levers: &Levers) -> impl Iterator<Item = String> {
    levers.ways().map(move |(numbers, shrinks, is_added)| {
        let role = if is_added { "" } else { "减去" };
        format!("把{side}{role}的{}变{}", list(numbers, "或"), if shrinks { "小" } else { "大" })
    })
}

fn change(at: &Spot, edit: &Edit, then: Option<&Sides>) -> String {
    let action = match edit.into.as_str() {
        "" => format!("把{}整个拿掉", spot(at)),
        into if edit.beside.is_some() => format!("在{}摆一个{}", spot(at), symbol(into)),
        into if into.chars().eq([at.symbol]) => format!("把{}换一种摆法", spot(at)),
        into => format!("把{}变成{}", spot(at), symbol(into)),
    };
    let then =
        then.map(|sides| format!("这时算式是{}，{}。", sides.texts.join("="), balance(sides)));
    format!("{action}，这样{}。{}", cost(edit), then.unwrap_or_default())
}
