//! The sheet in simplified Chinese.

use super::Phrase::{self, *};

pub(super) fn say(phrase: &Phrase) -> String {
    let fixed = match phrase {
        Title => "趣味算式",
        Name => "姓名",
        Date => "日期",
        Answer => "答案",
        Page(page, pages) => return format!("第 {page} 页，共 {pages} 页"),
        RulesAsFor(number) => return format!("规则与第 {number} 题相同。"),
        Several => "本题答案不止一个。",

        Values(question, values) => return format!("{question}：{values}"),
        AnswerKey => "参考答案",
        Unique => "只有一个解。",
        Answers(count) => return format!("共 {count} 个解。"),
        AnswersCut(listed, Some(count)) => return format!("共 {count} 个解，只列出 {listed} 个。"),
        AnswersCut(listed, None) => return format!("解多于 {listed} 个，只列出 {listed} 个。"),
        ValueCount(1) => "答案只有一个。",
        ValueCount(count) => return format!("共 {count} 个答案。"),
        Ways(count) => return format!("算式有 {count} 种填法。"),
        WaysCut(listed) => return format!("算式的填法只列出 {listed} 种。"),
        FewestMoves(0) => "不需要移动火柴。",
        FewestMoves(moves) => return format!("最少移动 {moves} 根。"),
        ReadUpsideDown(equation) => return format!("{equation}（倒过来看）"),
        Worked => "解题过程",
        MakeAgain => "再做一份这样的练习卷",
        ScanOrClick => "扫描二维码，或在 PDF 中点击它，即可打开这组题，修改或打印。",
        Click => "在 PDF 中点击这里，即可打开这组题，修改或打印。",
    };
    fixed.into()
}
