//! The steps that go through cases, and the rows of their tables.

use super::names::{fact, facts, name, part, place, site};
use super::reasons::{excess, extent, in_column, left, must_make, states, target};
use super::sums::objection;
use crate::explain::letters::deduction::{
    Cases, Claim, Fact, Name, Objection, Outcome, Reason, Reckoning, Site, Topic, Try,
};
use crate::render::table::tight;
use crate::render::wording::zh::list;

/// Up to where the conclusion follows.
pub(super) fn text(cases: &Cases, is_clash: bool) -> String {
    let among = if cases.among.is_empty() {
        String::new()
    } else {
        format!("其中 {}。", facts(&cases.among))
    };
    let sifted = if cases.skips_endings && !cases.needs_table() {
        "先去掉个位不对的情况。"
    } else {
        ""
    };
    let lead = format!("{}。{among}{sifted}", topic(&cases.topic));
    let has_consequences = cases.consequences().next().is_some();
    let with_outcome = |one: &Try| format!("{}（{}）", one.working, outcome(&one.outcome));
    match (&cases.topic, &cases.tries[..]) {
        (_, []) => format!("{lead}没有大小合适的"),
        _ if cases.needs_table() => {
            let table = match (cases.lists_all, has_consequences) {
                (true, _) if cases.skips_endings => "把个位对得上的情况逐个试一试（见下表）",
                (true, _) => "逐个试一试（见下表）",
                (false, true) => "把符合的情况逐个往下推（见下表）",
                (false, false) => "只有下表中的情况符合",
            };
            format!("{lead}{table}{}", if is_clash { "，全都不行" } else { "" })
        }
        (Topic::Column { column, is_sum_known: true, open }, [only])
            if column.cancelled.is_empty() && (!is_clash || *open == 0) =>
        {
            let sum = match only.working.split_once(" = ") {
                Some((_, total)) => format!("{} = {total}", left(column)),
                None => format!("算出来是 {}", only.working),
            };
            let but = if is_clash {
                format!("，可是这一位{}", target(column))
            } else {
                String::new()
            };
            format!("{}{sum}{but}", in_column(column))
        }
        (Topic::WorkOut(equation), [only]) if !is_clash && cases.among.is_empty() => {
            format!(
                "{}{}",
                site(equation.site).map_or("算一算：".into(), |site| format!("看{site}：")),
                only.working
            )
        }
        (Topic::Column { is_sum_known: false, .. }, [only]) if only.is_out_of_reach() => {
            format!("{lead}可是不管怎么填都{}", outcome(&only.outcome))
        }
        (_, [only]) if is_clash => {
            format!("{lead}可是 {} 不符合（{}）", only.working, outcome(&only.outcome))
        }
        (_, tries) if is_clash => {
            format!("{lead}可能的情况有 {}，全都不行", list(tries.iter().map(with_outcome), "和"))
        }
        (Topic::TwoColumns { rest, .. }, [only]) if tight(rest) == only.working => {
            topic(&cases.topic)
        }
        (_, [only]) if cases.lists_all => format!("{lead}由此得 {}", only.working),
        (_, tries) if tries.iter().all(|one| matches!(one.outcome, Outcome::Fits)) => {
            format!("{lead}只有 {} 符合", list(tries.iter().map(|one| &one.working), "和"))
        }
        (_, tries) => format!("{lead}可能的情况有 {}", list(tries.iter().map(with_outcome), "和")),
    }
}

fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Digits(among) => fact(among),
        Topic::Column { column, .. } => must_make(column),
        Topic::TwoColumns { columns: [(first, upper), (second, lower)], is_added, rest, carry } => {
            let carry = carry.as_ref().map_or(String::new(), |(symbol, carry)| {
                format!("，这里 {symbol} 是 {}", name(carry))
            });
            let together = if *is_added { "两式相加" } else { "两式相减" };
            format!(
                "{}上 {upper}，{}上 {lower}{carry}。{together}得 {rest}",
                place(*first),
                place(*second)
            )
        }
        Topic::Nines { sides: [left, right], modulus, digit_sum, multiple } => {
            let all =
                digit_sum.map_or(String::new(), |sum| format!("，而要填的各个数字之和是 {sum}"));
            format!(
                "一个数与它的各位数字之和除以 {modulus} 的余数相同，所以 {left} 与 {right} 的余数也相同{all}。去掉 {modulus} 的倍数后，{multiple} 应是 {modulus} 的倍数"
            )
        }
        Topic::LastDigits { equation, count: 1 } => {
            format!("{}，两边的个位要相同", states(equation))
        }
        Topic::LastDigits { equation, count } => {
            format!("{}，两边的末 {count} 位要相同", states(equation))
        }
        Topic::WorkOut(equation) | Topic::Trial(equation) | Topic::Sum(equation) => {
            states(equation)
        }
        Topic::TimesTable(equation) => format!("{}。想一想乘法口诀", states(equation)),
        Topic::Factors { equation, primes } => {
            format!("{}。分解质因数得 {primes}，由此列出各对因数", states(equation))
        }
        Topic::PrimeFactor { equation, factor, prime } => {
            let through = if factor == prime {
                String::new()
            } else {
                format!(" {factor} 的倍数，也就一定是")
            };
            format!(
                "{}。这样的积一定是{through}质数 {prime} 的倍数，因此有一个因数是 {prime} 的倍数",
                states(equation)
            )
        }
        Topic::PlaceValue { equation, forms: [spread, collected], has_places } => {
            let collected =
                if spread == collected { String::new() } else { format!("，即 {collected}") };
            let how = if *has_places { "按数位拆开" } else { "整理" };
            format!("{}。{how}得 {spread}{collected}", states(equation))
        }
    }
}

pub(super) fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Fits => "符合".into(),
        Outcome::Fails(Objection::TooLarge) => "太大".into(),
        Outcome::Fails(Objection::TooSmall) => "太小".into(),
        Outcome::Fails(Objection::WrongDigit) => "末尾对不上".into(),
        Outcome::Fails(Objection::Unlike(pattern)) => format!("不是 {pattern}"),
        Outcome::Fails(Objection::Taken(digit)) => format!("{digit} 已经用过"),
        Outcome::Fails(Objection::Barred(cell, digit)) => format!("{} 不能是 {digit}", name(cell)),
        Outcome::Fails(Objection::NotWhole) => "不是整数".into(),
        Outcome::Fails(Objection::False) => "不成立".into(),
        Outcome::Leads(clauses) => clauses
            .iter()
            .map(|(reason, found)| brief(reason, found))
            .collect::<Vec<_>>()
            .join("；"),
    }
}

/// A consequence in a row. With nothing found it is the clash.
fn brief(reason: &Reason, found: &[Fact]) -> String {
    let at = match reason.parts().first() {
        None | Some((Site::Whole | Site::Better, None)) => String::new(),
        Some(&own) => format!("{}：", part(own)),
    };
    let found_all: Vec<String> = found
        .iter()
        .filter(|one| !reason.shows(one))
        .map(|one| match one {
            Fact { name: Name::Letter(letter), claim: Claim::Is(digits) } if digits.len() == 1 => {
                format!("{letter}={}", digits[0])
            }
            _ => fact(one),
        })
        .collect();
    let so = if found_all.is_empty() {
        String::new()
    } else {
        format!("，得 {}", found_all.join("，"))
    };

    match reason {
        Reason::Taken { name: cell, .. } if found.is_empty() => {
            format!("{} 没有数字可填", name(cell))
        }
        Reason::Taken { .. } => format!("只剩 {}", found_all.concat()),
        Reason::Shared { first, second, digit } => {
            format!("{} 和 {} 都是 {digit}", name(first), name(second))
        }
        Reason::Unequal { letters: [upper, lower], .. } if found.is_empty() => {
            format!("{at}{} 和 {} 就相同了", name(upper), name(lower))
        }
        Reason::Unequal { letters: [upper, lower], .. } => {
            format!("{at}{} 和 {} 不同{so}", name(upper), name(lower))
        }
        Reason::Bounds(reach) => {
            let total = format!("{at}{} {}", tight(&left(&reach.column)), tight(&extent(reach)));
            let others: String =
                reach.others.iter().flat_map(|other| ["，而 ".into(), fact(other)]).collect();
            if found.is_empty() {
                format!("{total}，却{}{others}", tight(&target(&reach.column)))
            } else {
                total + &so
            }
        }
        Reason::Size { excesses, .. } => format!(
            "{at}{}{so}",
            excesses.iter().map(|one| tight(&excess(one))).collect::<Vec<_>>().join("，")
        ),
        Reason::Reading { range, pattern, limits } if found.is_empty() => {
            let limits =
                if limits.is_empty() { String::new() } else { format!("，而 {}", facts(limits)) };
            format!("{}{limits}，不能是 {pattern}", fact(range))
        }
        Reason::LikeTerms(Reckoning { sums, rest, .. }) if found.is_empty() => {
            format!("{at}{}（{}）", tight(&sums[0].1.text), objection(rest))
        }
        Reason::LikeTerms(Reckoning { sums, .. }) => format!("{at}{}{so}", tight(&sums[0].1.text)),
        Reason::Cases(cases) => {
            let one = |one: &Try| match one.outcome {
                Outcome::Fits => tight(&one.working),
                _ => format!("{}（{}）", tight(&one.working), outcome(&one.outcome)),
            };
            let only = match (cases.lists_all, cases.skips_endings) {
                (true, true) => "个位对得上的只有 ",
                (false, _) if cases.has_unlisted => "只有 ",
                _ => "",
            };
            let only = match &cases.topic {
                Topic::PlaceValue { forms: [_, collected], .. } => {
                    format!("{}，得 ", tight(collected))
                }
                _ => only.into(),
            };
            let so = if matches!((&cases.topic, &cases.tries[..]), (Topic::PlaceValue { .. }, [_]))
            {
                ""
            } else {
                &so
            };
            format!(
                "{at}{only}{}{so}",
                cases.tries.iter().map(one).collect::<Vec<_>>().join(" 或 ")
            )
        }
        _ => format!("得 {}", found_all.join("，")),
    }
}
