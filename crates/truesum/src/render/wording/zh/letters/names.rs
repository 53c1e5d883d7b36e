//! What cells, rows and columns are called, and what is said of them.

use truesum_model::Role;

use crate::explain::letters::deduction::{Claim, Fact, Name, Place, Row, Site};
use crate::render::wording::zh::list;

pub(crate) fn row(row: Row) -> String {
    match row {
        Row::Word(number) | Row::Role(Role::Addend | Role::Subtrahend, number) => {
            format!("第 {number} 个数")
        }
        Row::Role(Role::Partial, number) => format!("第 {number} 个部分积"),
        Row::Role(Role::Working, number) => format!("第 {number} 个差"),
        Row::Role(Role::Multiplicand, _) => "被乘数".into(),
        Row::Role(Role::Multiplier, _) => "乘数".into(),
        Row::Role(Role::Result, _) => "得数".into(),
        Row::Role(Role::Quotient, _) => "商".into(),
        Row::Role(Role::Divisor, _) => "除数".into(),
        Row::Role(Role::Dividend, _) => "被除数".into(),
        Row::Role(Role::Root, _) => "平方根".into(),
        Row::Role(Role::Radicand, _) => "被开方数".into(),
        Row::Role(Role::Remainder, _) => "余数".into(),
    }
}

/// `None` for the puzzle as a whole.
pub(super) fn site(site: Site) -> Option<String> {
    match site {
        Site::Whole | Site::Better => None,
        Site::Equation(number) => Some(format!("第 {number} 个算式")),
        Site::Condition(number) => Some(format!("第 {number} 个式子")),
        Site::Partial(number) => Some(row(Row::Role(Role::Partial, number))),
        Site::Subtraction(number) | Site::Leftover(number) => Some(format!("第 {number} 次减法")),
        Site::Total => Some("最后的加法".into()),
    }
}

const DECIMAL: [&str; 9] = ["个", "十", "百", "千", "万", "十万", "百万", "千万", "亿"];

fn column(place: Place) -> String {
    match DECIMAL.get(place.column) {
        Some(name) if place.is_decimal || place.column == 0 => format!("{name}位"),
        _ => format!("右起第 {} 位", place.column + 1),
    }
}

pub(super) fn place(place: Place) -> String {
    match site(place.site) {
        Some(site) => format!("{site}的{}", column(place)),
        None => column(place),
    }
}

/// A book names a carry by both its columns: the one that it leaves, and the one that it enters.
fn ends(into: Place) -> (String, String) {
    (place(Place { column: into.column.saturating_sub(1), ..into }), column(into))
}

/// A calculation, or one of its columns.
pub(super) fn part((within, column): (Site, Option<Place>)) -> String {
    column.map(place).or(site(within)).unwrap_or("整个算式".into())
}

pub(super) fn name(name: &Name) -> String {
    match *name {
        Name::Letter(ref text) | Name::Word(ref text) => text.clone(),
        Name::Blank { row: within, length: 1, .. } => row(within),
        Name::Blank { row: within, position, length, is_decimal: true }
            if length - position < DECIMAL.len() =>
        {
            format!("{}的{}位", row(within), DECIMAL[length - position])
        }
        Name::Blank { row: within, position: 1, .. } => format!("{}的首位", row(within)),
        Name::Blank { row: within, position, length, .. } if position == length => {
            format!("{}的末位", row(within))
        }
        Name::Blank { row: within, position, .. } => {
            format!("{}的左起第 {position} 位", row(within))
        }
        Name::Digit(digit) => format!("数字 {digit}"),
        Name::CarryInto(into) => {
            let (from, into) = ends(into);
            format!("{from}向{into}的进位")
        }
        Name::Row(own) => row(own),
        Name::Start(within, 1) => format!("{}的首位", row(within)),
        Name::Start(within, length) => format!("{}的前 {length} 位", row(within)),
    }
}

/// Digits as a list, or as a range if many follow one another.
pub(super) fn digits(digits: &[i64], last: &str) -> String {
    match *digits {
        [first, _, _, _, .., end] if end - first + 1 == digits.len() as i64 => {
            format!("{first} 到 {end}{}", if last == "或" { " 中的一个" } else { "" })
        }
        _ => list(digits, last),
    }
}

pub(super) fn claim(claim: &Claim) -> String {
    match claim {
        Claim::Is(values) => format!("是 {}", digits(values, "或")),
        Claim::IsNot(values) if values.len() == 2 => {
            format!("既不是 {} 也不是 {}", values[0], values[1])
        }
        Claim::IsNot(values) => format!("不能是 {}", digits(values, "或")),
        Claim::AtLeast(value) => format!("最小是 {value}"),
        Claim::AtMost(value) => format!("最大是 {value}"),
        Claim::Even => "是偶数".into(),
        Claim::Odd => "是奇数".into(),
        Claim::Reads(number) => format!("是 {number}"),
        Claim::Range(Some(least), Some(most)) if least == most => format!("是 {least}"),
        Claim::Range(Some(least), Some(most)) => format!("最小是 {least}，最大是 {most}"),
        Claim::Range(Some(least), None) => format!("最小是 {least}"),
        Claim::Range(None, most) => format!("最大是 {}", most.as_deref().unwrap_or_default()),
    }
}

pub(super) fn fact(fact: &Fact) -> String {
    if let (&Name::CarryInto(into), Claim::Is(values)) = (&fact.name, &fact.claim) {
        let (from, into) = ends(into);
        match values[..] {
            [0] => return format!("{from}不向{into}进位"),
            [carry] if carry > 0 => return format!("{from}向{into}进 {carry}"),
            _ => {}
        }
    }
    format!("{} {}", name(&fact.name), claim(&fact.claim))
}

pub(super) fn facts(facts: &[Fact]) -> String {
    facts.iter().map(fact).collect::<Vec<_>>().join("，")
}
