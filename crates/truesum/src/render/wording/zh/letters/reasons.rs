//! Why a step holds. Each reason lacks its full stop, so that a conclusion can follow.

use truesum_model::Role;

use super::names::{claim, digits, fact, name, place, row, site};
use crate::explain::letters::deduction::{
    Claim, ColumnView, Comparison, Equation, Excess, Fact, Likeness, Name, Reach, Reason, Row,
    Sameness, Site, Target,
};
use crate::render::wording::zh::list;

/// A survey's cases are worded in `cases`, and like terms in `sums`.
pub(super) fn reason(reason: &Reason, is_clash: bool) -> String {
    match reason {
        Reason::Taken { name: cell, among: Some(among), taken } => {
            format!(
                "{} 只能是 {}，而 {} 已经用过",
                name(cell),
                digits(among, "或"),
                digits(taken, "和")
            )
        }
        Reason::Taken { name: cell, among: None, .. } => {
            format!("{} 能填的{}数字都已经用过", name(cell), if is_clash { "" } else { "其他" })
        }
        Reason::Shared { first, second, digit } => {
            format!("这样 {} 和 {} 都是 {digit}", name(first), name(second))
        }
        Reason::OnlyPlace { letters, digits: left, digit: Some(digit) } => {
            format!(
                "还有 {letters} 个数字没有确定，正好要用完 {}，而能填 {digit} 的只有一个",
                digits(left, "和")
            )
        }
        Reason::OnlyPlace { letters, digits: left, digit: None } => {
            format!("还有 {letters} 个不同的数字要填，却只剩下 {}", digits(left, "和"))
        }
        Reason::LeadingCarry { place, most, cell } => {
            let of = site(place.site).map_or(String::new(), |site| format!("{site}的"));
            let cell = match cell {
                Some(Fact { name: Name::Digit(digit), .. }) => format!("，而这一位是 {digit}"),
                Some(cell) => format!("，而 {}", fact(cell)),
                None => String::new(),
            };
            format!("{of}得数多出一位，这一位是进上来的，最多进 {most}{cell}")
        }
        Reason::Unequal { column, letters: [upper, lower], carry } => {
            format!(
                "{}。如果{}，{} 和 {} 就相同了",
                must_make(column),
                if *carry == 0 { "没有进位".into() } else { format!("进上来 {carry}") },
                name(upper),
                name(lower)
            )
        }
        Reason::Bounds(reach) => format!("{}。{}", must_make(&reach.column), total(reach)),
        Reason::Parity { column, doubled } => {
            format!("{}。{doubled} 是偶数，进位时去掉的也是偶数", must_make(column))
        }
        Reason::ProductParity { equation, divisor } => format!(
            "{}。{}",
            states(equation),
            match divisor {
                None => "积是奇数，因数就都是奇数".into(),
                Some(2) => "有一个因数是偶数，积就是偶数".into(),
                Some(divisor) =>
                    format!("有一个因数是 {divisor} 的倍数，积的末位就也是 {divisor} 的倍数"),
            }
        ),
        Reason::SameDigit { upper, lower, cause: Sameness::BroughtDown } => {
            format!("{} 落下来就是 {}", name(upper), name(lower))
        }
        Reason::SameDigit { upper, lower, cause: Sameness::NothingLeft(number) } => {
            format!("第 {number} 次减法正好减完，{} 与 {} 相同", name(upper), name(lower))
        }
        Reason::Rows { rows, patterns, factor, likeness } => {
            compared_rows(*rows, patterns, *factor, *likeness)
        }
        Reason::Size { equation, excesses } => {
            let text = excesses
                .iter()
                .map(excess)
                .filter(|text| !text.is_empty())
                .collect::<Vec<_>>()
                .join("；");
            if text.is_empty() {
                states(equation)
            } else {
                format!("{}。{text}", states(equation))
            }
        }
        Reason::Reading { range, pattern, limits } => {
            let limits: String =
                limits.iter().flat_map(|limit| ["，".into(), fact(limit)]).collect();
            format!("{}，又要写成 {pattern} 的样子{limits}", fact(range))
        }
        Reason::Quota { digit, times, used, places } => {
            let places = places.map_or(String::new(), |places| format!("，不能再出现 {places} 次"));
            format!("数字 {digit} 恰好出现 {times} 次，现在已经出现了 {used} 次{places}")
        }
        Reason::Weights { sum, is_most, filling, bound } => format!(
            "按数位拆开，它是 {sum}。要使它最{}，乘的数越大的越先挑数字，这时是 {filling} = {bound}",
            if *is_most { "大" } else { "小" }
        ),
        Reason::Cases(_) | Reason::LikeTerms(_) => String::new(),
    }
}

pub(super) fn states(Equation { site, text }: &Equation) -> String {
    match *site {
        Site::Whole => format!("题目要求 {text}"),
        Site::Better => format!("按照假设，应有 {text}"),
        Site::Equation(number) => format!("看第 {number} 个算式：{text}"),
        Site::Condition(number) => format!("看第 {number} 个式子：{text}"),
        Site::Partial(number) => format!("第 {number} 个部分积是 {text}"),
        Site::Subtraction(number) => format!("由第 {number} 次减法得 {text}"),
        Site::Leftover(number) => format!("第 {number} 次减法余下的数要比除数小：{text}"),
        Site::Total => format!("把各个部分积加起来：{text}"),
    }
}

pub(super) fn excess(Excess { premises, working, against }: &Excess) -> String {
    let pause = if working.as_ref().is_some_and(|own| own.contains(' ')) { "，" } else { " " };
    let against = against.as_ref().map_or(String::new(), |(comparison, other)| match comparison {
        Comparison::More => format!("{pause}比 {other} 大"),
        Comparison::Less => format!("{pause}比 {other} 小"),
        Comparison::Equal => format!("{pause}恰好等于 {other}"),
    });
    let but = if premises.is_empty() { "" } else { "而 " };
    let working = working.as_ref().map(|working| format!("{but}{working}{against}"));
    premises.iter().map(fact).chain(working).collect::<Vec<_>>().join("，")
}

/// A subtraction's columns are those of the addition that checks it.
pub(super) fn in_column(column: &ColumnView) -> String {
    let checked = if matches!(column.place.site, Site::Subtraction(_)) {
        "（用加法验算）"
    } else {
        ""
    };
    format!("看{}{checked}：", place(column.place))
}

/// What a column adds up or multiplies, with its carry.
pub(super) fn left(column: &ColumnView) -> String {
    match (column.terms.as_str(), column.carry) {
        ("", None) => "进上来的数".into(),
        ("", Some(carry)) => format!("进上来的 {carry}"),
        (terms, None) => format!("{terms} 再加上进位"),
        (terms, Some(0)) => terms.into(),
        (terms, Some(carry)) => format!("{terms} + {carry}（进位）"),
    }
}

pub(super) fn target(column: &ColumnView) -> String {
    match &column.target {
        Target::OneOf(totals) => format!("应等于 {}", list(totals, "或")),
        Target::EndsIn(digit) => format!("所得的末位应是 {digit}"),
        Target::Blank(tens) => match tens.as_deref() {
            None => "所得的末位应是得数里要填的数字".into(),
            Some([0]) => "应等于得数里要填的数字，不向前进位".into(),
            Some(tens) => format!("应比得数里要填的数字大 {}", list(tens, "或")),
        },
    }
}

pub(super) fn must_make(column: &ColumnView) -> String {
    let cancelled = match &column.cancelled[..] {
        [] => String::new(),
        letters => format!("横线上下都有 {}，抵消后 ", list(letters, "和")),
    };
    let pause = if column.carry.is_none() && !column.terms.is_empty() { "，" } else { " " };
    format!("{}{cancelled}{}{pause}{}", in_column(column), left(column), target(column))
}

pub(super) fn extent(Reach { total, working, .. }: &Reach) -> String {
    match (total, working) {
        (Claim::AtLeast(total), Some(sum)) => format!("最小是 {sum} = {total}"),
        (Claim::AtMost(total), Some(sum)) => format!("最大是 {sum} = {total}"),
        _ => claim(total),
    }
}

fn total(reach @ Reach { cause, others, taken, .. }: &Reach) -> String {
    let total = extent(reach);
    let others: String = others.iter().flat_map(|other| ["，".into(), fact(other)]).collect();
    let cause = cause.as_ref().map_or(String::new(), |cause| format!("因为 {}，", fact(cause)));
    let taken = if taken.is_empty() {
        String::new()
    } else {
        format!("，{} 已经用过", digits(taken, "和"))
    };
    format!("{cause}这一位的和{total}{others}{taken}")
}

fn compared_rows(
    rows: [Option<usize>; 2],
    [upper, lower]: &[String; 2],
    factor: Role,
    likeness: Likeness,
) -> String {
    let factor = row(Row::Role(factor, 1));
    let [first, second] = rows.map(|number| {
        number.map_or(format!("{factor}的 1 倍"), |number| row(Row::Role(Role::Partial, number)))
    });
    match likeness {
        Likeness::SameDigit if rows.contains(&None) => {
            format!("{first}是{factor}乘 1 得到的，与{factor}相同")
        }
        Likeness::SameDigit => format!("{first}和{second}是{factor}乘同一个数字得到的，两者相同"),
        Likeness::SameRow => format!("{first}和{second}相同，乘的是同一个数字"),
        Likeness::Different => {
            format!("{first}（{upper}）和{second}（{lower}）不同，乘的数字也不同")
        }
        Likeness::Larger => format!("{first}（{upper}）比{second}（{lower}）大，乘的数字也更大"),
    }
}
