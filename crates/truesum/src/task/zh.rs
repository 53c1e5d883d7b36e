//! The task and its rules in simplified Chinese.

use truesum_model::message::joined;
use truesum_model::{Property, StickRules};

use super::clause::Clause::{self, *};
use super::clause::{Names, deeds, each, is_largest};

pub(super) fn say(clause: &Clause) -> String {
    let fixed = match clause {
        StickTask(rules) => return stick_task(rules),
        NewSigns => "可以在两个数字之间添一个符号，也可以去掉符号，使两个数连成一个数。",
        SeveralEqualsSigns => "结果可以有多个等号，但各部分必须都相等。",
        PatternTask { rules, wants_all } => return pattern_task(rules, *wants_all),
        PatternLetters => "一个方框是一位数字；一个字母是一个整数，位数不限，不同的字母可以相等。",
        PatternZero => "所求的数不能是 0。",
        StickCells { new_digits: false, new_signs: false } => "数字和符号的个数不能增减。",
        StickCells { new_digits: false, .. } => "数字的个数不能增减。",
        StickCells { .. } => {
            "每个数的两端可以各添一个数字，开头可以添负号；也可以去掉任何数字或开头的负号。"
        }
        DigitShapes => "只能摆成下面的形状：",
        RomanNumerals => {
            "题中的数是罗马数字，结果的写法必须规范，如 IV 不能写成 IIII。\
             可以增减字母，其余字母随之平移，不算移动。"
        }
        RomanSigns { new_minus: false } => "符号的个数不能增减。",
        RomanSigns { .. } => "开头的负号可以添上或去掉，其他符号的个数不能增减。",
        SignsFixed => "符号不能改变。",
        SignsMayBecome(signs) => return format!("符号可以不变，也可以变成 {}。", either(signs)),
        SignsOfProducts => "题中有 × 或 / 时，还可以变成这两种符号。",
        OneEqualsSign => "结果中必须恰好有一个等号。",
        LeadingSign { plus: false } => "等号两边可以以负号开头，但不能以正号开头。",
        LeadingSign { plus: true } => "等号两边可以以负号或正号开头。",
        UpsideDown => "结果可以倒过来看。",
        LeadingZeros(true) => "多位数的首位可以是 0。",
        LeadingZeros(false) => "多位数的首位不能是 0。",

        LetterTask { letters, blanks, are_grids } => {
            let deed = match letters.map(called) {
                Some(name) if *blanks => {
                    format!("求出每个{name}代表的数字，并在每个方框里填一个数字")
                }
                Some(name) => format!("求出每个{name}代表的数字"),
                None => "在每个方框里填一个数字".into(),
            };
            return format!(
                "{deed}，使{}成立。",
                if *are_grids { "横着、竖着的算式都" } else { "算式" }
            );
        }
        Grids => "排成方阵的题，横着、竖着的算式都要成立。",
        Letters(names) => return same(*names, "代表不同的数字"),
        Blanks => "每个方框只填一个数字，数字可以重复。",
        CaseMatters => "大写字母和小写字母算不同的字母。",
        Base(base) => return format!("题中的数都是 {base} 进制数。"),
        DigitsAboveNine(..=36) => "大于 9 的数字用 A 表示 10，B 表示 11，依此类推。",
        DigitsAboveNine(_) => "大于 9 的数字依次写作 A 到 Z、a 到 z、@ 和 $。",
        OnlyDigits(digits) => return format!("所填的数字只能是 {}。", either(digits)),
        NoZeroWords => "所求的一位数不能是 0。",
        ExcludeGiven => "所填的数字不能与题中已有的数字相同（最后的余数 0 除外）。",
        ExcludeLetters(names) => {
            return format!("方框里的数字不能与{}代表的数字相同。", called(*names));
        }
        Given(digits) => return format!("已知：{digits}"),

        SharedLetters(names) => return same(*names, "也可以代表相同的数字"),
        DistinctBlanks(None) => "每个方框只填一个数字，数字不能重复。",
        DistinctBlanks(Some(names)) => {
            let name = called(*names);
            return format!("每个方框只填一个数字，不能重复，也不能与{name}代表的数字相同。");
        }
        EachDigit(digits, times) => {
            let digits = digits.as_ref().map_or("每个数字".into(), |digits| {
                format!("数字 {} 各", each(digits).join("、"))
            });
            return format!("{digits}恰好出现 {times} 次，已经写出的也算在内。");
        }
        Parity(marks, is_odd) => {
            return format!(
                "标有 {} 的方框填{}。",
                either(marks),
                if *is_odd { "奇数" } else { "偶数" }
            );
        }
        Properties(all) => {
            let says = |own: &Property| format!("{}(…) 表示这个数是{}", own.name(), noun(*own));
            return format!("题中 {}。", all.iter().map(says).collect::<Vec<_>>().join("，"));
        }
        DivisibleBy => "符号 ⋮ 表示左边的数能被右边的数整除。",
        OpenQuestion(text) => return format!("{text} 可以是多少？"),
        Question(text, None) => return format!("{text} 是多少？"),
        Question(text, Some(true)) => return format!("{text} 最大是多少？"),
        Question(text, _) => return format!("{text} 最小是多少？"),

        SignTask(signs) if signs.is_empty() => "不添加运算符号，使等式成立。",
        SignTask(signs) => return format!("在每个方框里填上 {}，使等式成立。", either(signs)),
        Join => "方框可以不填，这时两边的数连成一个数。",
        Brackets(true) => "可以添加括号。",
        Brackets(false) => "不能添加括号。",
        Precedence => "先算乘除，后算加减。",
    };
    fixed.into()
}

fn called(Names { letters, chinese, shapes }: Names) -> String {
    let names = [(letters, "字母"), (chinese, "汉字"), (shapes, "图形")];
    joined(&Vec::from_iter(names.iter().filter(|own| own.0).map(|own| own.1)), "、", "或")
}

fn same(names: Names, others: &str) -> String {
    format!("相同的{0}代表相同的数字，不同的{0}{others}。", called(names))
}

fn stick_task(rules: &StickRules) -> String {
    let deed = |(verb, least, most): (&str, u32, u32)| match most - least {
        0 => format!("恰好{verb} {most} 根火柴"),
        _ if least == 0 => format!("最多{verb} {most} 根火柴"),
        1 => format!("{verb} {least} 根或 {most} 根火柴"),
        _ => format!("{verb} {least} 至 {most} 根火柴"),
    };
    let deeds: Vec<_> = deeds(rules, ["移动", "添加", "拿走"]).into_iter().map(deed).collect();
    let deeds =
        if deeds.is_empty() { "移动尽可能少的火柴".into() } else { deeds.join("，并") };
    let goal = match is_largest(rules) {
        Some(true) => "这个数尽可能大",
        Some(false) => "这个数尽可能小",
        None => "等式成立",
    };
    format!("{deeds}，使{goal}。")
}

fn pattern_task(rules: &StickRules, wants_all: bool) -> String {
    let goal = match is_largest(rules) {
        Some(true) => "最大的数",
        Some(false) => "最小的数",
        None if wants_all => "所有成立的等式或数",
        None => "一个成立的等式或一个数",
    };
    format!("恰好用 {} 根火柴（符号也算在内），按题中的形式摆出{goal}。", rules.total.unwrap_or(0))
}

fn noun(property: Property) -> &'static str {
    match property {
        Property::Prime => "质数",
        Property::Square => "完全平方数",
        Property::Cube => "完全立方数",
        Property::Triangular => "形如 1 + 2 + … + n 的和",
        Property::Odd => "奇数",
        Property::Even => "偶数",
    }
}

fn either(symbols: &str) -> String {
    joined(&each(symbols), "、", " 或 ")
}
