//! Prompts in simplified Chinese.

use truesum_model::layout::Operation::*;
use truesum_model::message::{Wording, joined};
use truesum_model::{Glyph, Lang, Sign, Stick};

use super::remark::Remark::{self, *};
use super::remark::{counts, shapes};
use crate::task::each;

pub(super) fn say(remark: &Remark) -> String {
    let fixed = match remark {
        Task(clause) => return clause.say(Lang::Zh),
        InPicture => "题目见图。",
        Rules => "规则：",

        Boxes(marks) => {
            return format!("每个 {} 是一个方框。", joined(&each(marks), "、", " 或 "));
        }
        SpacesAreBoxes => "题中的每个空格是一个方框。",
        Arithmetic => {
            "* 或 × 是乘，/ 或 ÷ 是除，除法不取整。先算乘除，后算加减，同级运算从左到右。"
        }
        Remark::Sign(sign) => meaning(*sign),

        LaidInSticks => "题目是用火柴摆成的。",
        DigitShapes(glyphs) => {
            return format!(
                "每个数字有七个放火柴的位置：a 是上，b 是右上，c 是右下，d 是下，e 是左下，\
                 f 是左上，g 是中间。各数字的摆法是 {}。",
                list(glyphs)
            );
        }
        RomanShapes => {
            "I 是一根竖放的火柴；L 是 I 加底边；C 是 L 加顶边；D 是 I 加两根斜的；\
             M 是 I 加另外两根斜的和一根竖的；V 和 X 各是两根斜的，其中向右下斜的一根位置相同。\
             数的范围是 I 到 MMMCMXCIX。"
        }
        SignShapes(glyphs) => return format!("各符号的摆法是 {}。", list(glyphs)),
        CheapestShape => "有几种摆法的数字或符号，在题目和结果中都按移动最少的那种算。",
        OtherShapes(glyphs) => {
            return format!(
                "结果中还可以用这些摆法，每种占一个数字或符号的位置：{}。",
                list(glyphs)
            );
        }
        CellsStay => "其他摆法一律不算，数字和符号的先后位置不能调换。",
        Turned => "倒过来看不算移动，这时 1 靠左或靠右都算 1。这样的结果按看到的样子写。",
        Moving { keeps_total: true } => {
            "移动的火柴只能放到原来空着的位置上，可以放到任何数字或符号里。不能添加或拿走火柴。"
        }
        Moving { .. } => {
            "移动或添加的火柴只能放到原来空着的位置上，可以放到任何数字或符号里。\
             除题目要求的以外，不能再动火柴。"
        }
        StickCounts(font) => {
            return format!("各数字和符号所用的火柴根数是 {}。", counts(font).join("，"));
        }
        LettersHaveNoZeros => "但字母代表的多位数不能以 0 开头。",

        Words => "连写的字母、方框和数字是同一个数的各位数字，不表示相乘。",
        OneDigitEach => "每个方框只填一个数字。",
        ShownDigitsRecur => "已经写出的数字不能改动，所求的数字可以与它们相同。",
        Grid => {
            "题目是一个方阵：带符号的每一行从左到右是一个等式，带符号的每一列从上到下也是一个等式。"
        }
        Layout(Sum) => "题目是竖式：横线上方的各行相加，带减号的行则减去，最后一行是结果。",
        Layout(Multiplication) => "题目是乘法竖式：第一行乘以带乘号的第二行，得最后一行。",
        Layout(Division) => "题目是除法竖式：最上面是商，下面一行依次是除数、除号和被除数。",
        Layout(SquareRoot) => {
            "题目是开平方的竖式：最上面是平方根，√ 后面是被开方数，根的每一位对应被开方数的两位。"
        }
        Work(Sum | Multiplication) => {
            "中间各行是部分积：每行等于第一行乘以第二行中与该行末位对齐的那一位。没有对应行的那一位是 0。"
        }
        Work(Division) => {
            "横线上方的一行是要减去的数，它等于除数乘以商中与该行末位对齐的那一位，它的下一行是差连同移下来的数字。\
             商中没有对应行的那一位是 0。"
        }
        Work(SquareRoot) => {
            "横线上方的一行是要减去的数，它对应根的一位，末位与这一位所对的两位数字对齐：把已得的根乘以 2，\
             后面添上这一位，再乘以这一位。它的下一行是差连同移下来的数字。根中没有对应行的那一位是 0。"
        }
        Padding => "各部分积的右边用 0 补齐。",
        Remainder(true) => "最后一行是余数。",
        Remainder(false) => "没有余数。",
        Decimals => {
            "圆点是小数点。小数点前只有一位时，这一位可以是 0；小数的末位也可以是 0。\
             计算可以越过最后一位小数，添上的 0 不写出来。"
        }
        RowLengths => "每一行的位数与题中所示的完全相同。",
        LastZeroUncounted => "最后的余数 0 不计在内。",
        BestOf { is_largest, subject } => {
            let subject = Wording::from(Lang::Zh).subject(*subject);
            return format!("{subject}{}是多少？", if *is_largest { "最大" } else { "最小" });
        }
        BestResult { is_largest, operation } => {
            let end = if *is_largest { "最大" } else { "最小" };
            let result = match operation {
                None => "第一个条件最右边的式子（如果只有一个式子，就是它本身）",
                Some(Sum | Multiplication) => "结果",
                Some(Division) => "商",
                Some(SquareRoot) => "平方根",
            };
            return format!("{result}{end}是多少？");
        }

        NumbersStay => "数的顺序不变，已有的符号和括号保留，符号只能填在方框里。除法不取整。",

        AnswerLaid { is_number: true } => "答案写摆出的数。",
        AnswerLaid { .. } => "答案写摆出的等式，写成一行。",
        AnswerLine { is_system: false } => "答案写填好数字的算式，顺序不变，写成一行。",
        AnswerLine { .. } => "答案写填好数字的各个条件，顺序不变，用 ; 隔开，写成一行。",
        AnswerGrid => "答案写填好数字的各个等式：先从上到下写各行，再从左到右写各列，用 ; 隔开。",
        AnswerLayout { operation, has_remainder } => {
            let form = match (operation, has_remainder) {
                (Sum, _) => "从上到下写各行的数，用 + 或 - 连接，最后一行前面写 =",
                (Multiplication, _) => "第一行*第二行=积",
                (Division, false) => "被除数/除数=商",
                (Division, true) => "被除数=除数*商+余数",
                (SquareRoot, false) => "被开方数=根^2",
                (SquareRoot, true) => "被开方数=根^2+余数",
            };
            return format!("答案写成一个填好数字的等式，形式是：{form}。");
        }
        AnswerValue => "答案只写所求的准确值，分数用 / 表示。",
        AnswerSigns => "答案写填好符号的整个等式，写成一行。",
        AnswerInBase(base) => return format!("用 {base} 进制书写。"),
        Closing => {
            "如果有多个答案，只写一个；如果没有答案，就写“无解”。\
             请在回答的末尾，把最终答案写在 <answer> 和 </answer> 之间。"
        }
    };
    fixed.into()
}

fn meaning(sign: Sign) -> &'static str {
    match sign {
        Sign::Power => {
            "^ 是乘方，从右往左算。指数必须是整数；用数字写出的分数指数表示开方，必须开得尽。0^0 是 1。"
        }
        Sign::FloorDivide => "// 是除后向下取整。",
        Sign::Remainder => "% 是除后向下取整所得的余数。",
        Sign::Root => "√ 是平方根，必须开得尽。",
        Sign::CubeRoot => "∛ 是立方根，必须开得尽。",
        Sign::Factorial => "数后面的 ! 是阶乘。",
        Sign::NotEqual => "!= 或 ≠ 表示两边不相等。",
        Sign::Leaves => "…… 后面的数是余数，它小于除数。",
        _ => "题中有几个条件，它们共用字母，必须同时成立。",
    }
}

fn list(glyphs: &[&Glyph]) -> String {
    let name = |stick| match stick {
        Stick::Bar => "横",
        Stick::Upright => "竖",
        Stick::SecondBar => "第二横",
        Stick::Slash => "撇",
        Stick::Backslash => "捺",
        _ => "连接顶端和左端的斜边",
    };
    shapes(glyphs, " 或 ", name).join("，")
}
