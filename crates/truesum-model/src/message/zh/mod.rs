//! Errors, notes and suggestions in Chinese.

mod order;

use std::fmt::Display;

use self::order::order;
use super::*;
use crate::kind::Kind;
use crate::role::Role;
use crate::spelling::is_square_bracket;
use crate::stick::{Place, Side};

const ALPHA_ROWS: [&str; 3] = ["第一个加数", "第二个加数", "和"];

pub(super) struct Chinese;

impl Words for Chinese {
    fn cause(&self, cause: &Cause, w: Wording) -> String {
        match cause {
            Cause::Text(cause) => text(cause, w),
            Cause::Grid(cause) => grid(cause),
            Cause::Layout(cause) => layout(cause),
            Cause::JudgeInput(cause) => judge_input(cause),
            Cause::Rules(cause) => rules(cause, w),
            Cause::Order(cause) => order(cause, w),
            Cause::WordList(cause) => word_list(cause),
            Cause::Font(cause) => font(cause),
            Cause::File(cause) => file(cause, w),
            Cause::Command(cause) => command(cause),
            Cause::Picture(cause) => picture(cause, w),
            Cause::Position(cause) => position(cause, w),
            Cause::Limit(cause) => limit(cause, w),
            Cause::Stopped(cause) => stopped(cause),
            Cause::Undecided => self.note(&Note::Undecided, w),
            Cause::Internal(what) => format!("内部错误：{what}"),
            Cause::Within { context, place, cause } => {
                let (line, column) = place.unzip();
                within(context, &self.placed(None, [line, column], &self.cause(cause, w)), w)
            }
        }
    }

    fn note(&self, note: &Note, w: Wording) -> String {
        match note {
            Note::UnusedOption { option, kind } => {
                format!("{} 对{}不起作用，已忽略", w.option(option), puzzles(*kind))
            }
            Note::Undecided => "有些乘方太大，无法比较，再多给时间也没有用".into(),
            Note::ListNumber(typed) => format!("{typed:?} 被当作题号"),
            Note::FirstRowMoved => "第一行的缩进不对，已按个位对齐".into(),
            Note::IndentationLost { fits: true } => "缩进已丢失，只有这一种对齐方式说得通".into(),
            Note::IndentationLost { .. } => "缩进已丢失，而且哪种对齐方式都无解".into(),
            Note::XIsLetter => self.note(&Note::MayBeBlank('x'), w),
            Note::MayBeBlank(c) => {
                format!(
                    "{c} 被当作字母，所以处处代表同一个数字；用 {} 可把它当作空格",
                    w.setting("blanks", c)
                )
            }
            Note::PointIsDecimal => {
                format!("竖式按小数来读；用 {} 可把“.”当作空格", w.setting("blanks", '.'))
            }
            Note::Dropped(typed) => format!("{typed:?} 不属于题目，已略去"),
            Note::ClosedUp(typed) => format!("{typed:?} 去掉间隔后被当作一个数"),
            Note::ReadAsBlank(c) => format!("“{c}”被当作空格，每个可填任意一个数字"),
            Note::MixedStars => format!(
                "“*”在能放运算符号的地方被当作运算符号，在别处被当作空格；用 {} 可把它一律当作空格",
                w.setting("blanks", '*')
            ),
            Note::XIsTimes => {
                format!("x 被当作乘号；用 {} 可把它当作空格", w.setting("blanks", 'x'))
            }
            Note::BoxIsLetter => format!(
                "□ 与其他图形同时出现，所以也是图形，处处代表同一个数字；用 {} 可把它当作空格",
                w.setting("blanks", '□')
            ),
            Note::MayBeRoman => {
                format!("各个数按字母来读；用 {} 可把它们当作火柴摆成的罗马数字", w.option("roman"))
            }
            Note::Thousands => "数中的逗号被当作千位分隔符".into(),
            Note::CommaJoins => "数字之间的逗号被当作两个算式的分界，而不是千位分隔符".into(),
            Note::MarksRemainder(typed) => format!("{typed:?} 被当作余数的标记"),
            Note::SignAfterRow(c) => format!("行末的“{c}”被当作运算符号"),
            Note::NoRuleOverResult => "没有横线，所以最后一行被当作得数".into(),
            Note::ShortDivision => "被除数下面的一行被当作商".into(),
            Note::ColumnNotRead(column) => format!("第 {column} 列没有运算符号，所以不竖着读"),
            Note::OneDigitEach => {
                "每个字母或空格只代表一位数字，不同的字母不相同；多位数请写成 AB 或 ?? 的形式"
                    .into()
            }
            Note::ColonDivides => "冒号被当作除号；如果它跟在题号后面，请在冒号后加一个空格".into(),
            Note::OneNumber(typed) => format!(
                "{typed:?} 被当作一个数，每个字符代表一位数字；请删去说明文字、项目符号和装饰"
            ),
            Note::MayMarkRemainder(typed) => {
                format!("题中还有别的字母，所以 {typed:?} 也被当作字母；余数请用 …… 表示")
            }
            Note::BracketsAreBlank => "空括号被当作空格，每个可填任意一个数字".into(),
            Note::UnsignedRowIsAdded => "没有符号的行按加法计算；要减去的行请在前面写上 -".into(),
            Note::ClosingFactorial => "末尾的“!”被当作阶乘".into(),
            Note::Differs => "“!=”被当作“不等于”；阶乘后面请加一个空格，如 A! =B".into(),
            Note::TooLargeToDecide => {
                "有的数太大，无法算出或无法证明是质数，再多给时间也没有用".into()
            }
            Note::PlacesDoNotFit([needed, found]) => format!(
                "按 {}，这些数字需要 {needed} 个位置，题目却有 {found} 个；用 {} 可指定使用哪些数字",
                w.option("each_digit"),
                w.option("digits")
            ),
            Note::QuestionUndefined => "所求的式子对每个解都没有意义".into(),
            Note::UnusedInPattern(option) => {
                format!("有 {} 时 {} 不起作用，已忽略", w.option("sticks"), w.option(option))
            }
            Note::ZeroIsSmallest => {
                format!("0 也算一个数；用 {} 可把它排除", w.option("no_zero_words"))
            }
            Note::ConstantQuestion(subject) => format!(
                "得数是固定的，所以求的是{}的最值；用 {} 可改求别的",
                self.subject(*subject),
                w.option("ask")
            ),
            Note::DividendIsAsked => {
                format!("求的是被除数的最值；用 {} 可改求除数、商或余数", w.option("ask"))
            }
            Note::OwnQuestion => format!("题目里已经有问题，所以忽略了 {}", w.option("ask")),
            Note::Precedence => "横着和竖着都按先乘除、后加减来计算".into(),
            Note::PointIsBlank => "“.”被当作空格，而不是小数点".into(),
            Note::HashIsBlank => "“#”被当作空格，但只有一个“#”的行是注释".into(),
        }
    }

    fn change(&self, change: Change) -> &'static str {
        match change {
            Change::OneMoreMove => "多移动一根",
            Change::MoveAsWell => "再移动一根",
            Change::FewestMoves => "按最少根数移动",
            Change::LeadingZeros => "多位数以 0 开头",
            Change::ChangingSigns => "改变符号",
            Change::AnySign => "改成任意符号",
            Change::NewDigits => "增减数字",
            Change::LeadingPlus => "以加号开头",
            Change::UpsideDown => "倒过来看",
            Change::OtherFont => "换一种字形",
            Change::RomanNumerals => "当作火柴摆成的罗马数字",
            Change::OtherBlanks => "把别的字符当作空格",
            Change::CaseSensitive => "区分大小写",
            Change::NewSigns => "增减符号",
            Change::Chains => "使用多个等号",
            Change::SignsInGaps => "在空位里填运算符号",
            Change::Joining => "把相邻的数字连起来",
            Change::Brackets => "添加括号",
            Change::EverySign => "加减乘除都用上",
            Change::WholeNumbers => "可以填多位数",
            Change::CipherLine => "当作写在一行里的竖式",
        }
    }

    fn placed(
        &self,
        file: Option<&str>,
        [line, column]: [Option<usize>; 2],
        cause: &str,
    ) -> String {
        let line = line.map(|line| format!("第 {line} 行")).unwrap_or_default();
        let column = column.map(|column| format!("第 {column} 列")).unwrap_or_default();
        match format!("{} {line}{column}", file.unwrap_or_default()).trim() {
            "" => cause.into(),
            place => format!("{place}：{cause}"),
        }
    }

    fn row(&self, name: RowName) -> String {
        row(name)
    }

    fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Typed => "所求的式子".into(),
            Subject::Result => "结果".into(),
            Subject::Row(name) => row(name),
            Subject::FirstSide => "左边的式子".into(),
            Subject::FirstUnknown => "第一个未知数".into(),
        }
    }

    fn stick(&self, stick: Stick) -> (&'static str, &'static str) {
        match stick {
            Stick::Top | Stick::Cap => ("顶上", "顶上"),
            Stick::UpperRight => ("右上方", "右上方"),
            Stick::LowerRight => ("右下方", "右下方"),
            Stick::Bottom | Stick::Foot => ("底下", "底下"),
            Stick::LowerLeft => ("左下方", "左下方"),
            Stick::UpperLeft => ("左上方", "左上方"),
            Stick::Middle => ("中间", "中间"),
            Stick::Bar => ("横着", "中间，横着放"),
            Stick::Upright | Stick::Stem => ("竖着", "中间，竖着放"),
            Stick::SecondBar => ("下面", "下面，横着放"),
            Stick::Slant => ("左上角斜着", "左上角，斜着放"),
            Stick::UpperBow => ("上半部斜着", "上半部，斜着放"),
            Stick::LowerBow => ("下半部斜着", "下半部，斜着放"),
            Stick::LeftDip => ("左边斜着", "左边，斜着放"),
            Stick::RightDip => ("右边斜着", "右边，斜着放"),
            Stick::RightStem => ("右边竖着", "右边，竖着放"),
            Stick::Slash | Stick::Crossing => ("斜向右上", "中间，斜向右上放"),
            Stick::Arm => ("斜向右上", "右边，斜向右上放"),
            Stick::Backslash | Stick::Falling => ("斜向右下", "中间，斜向右下放"),
        }
    }

    fn step(&self, step: &Step) -> String {
        let stick =
            |place: Place| format!("{}{}的那根火柴", cell(place), self.stick(place.stick).0);
        let gap = |place: Place| format!("{}的{}", cell(place), self.stick(place.stick).1);
        match (step.from, step.to) {
            (Some(from), Some(to)) if from.cell == to.cell && to.beside.is_none() => {
                format!("把{}移到它的{}", stick(from), self.stick(to.stick).1)
            }
            (Some(from), Some(to)) => format!("把{}移到{}", stick(from), gap(to)),
            (Some(from), None) => format!("拿走{}", stick(from)),
            (None, Some(to)) => format!("把一根新火柴添到{}", gap(to)),
            (None, None) => "火柴保持不动".into(),
        }
    }

    fn difficulty(&self, grade: u8) -> String {
        format!("难度：{grade} 级（共 5 级）")
    }
}

fn within(context: &Context, cause: &str, w: Wording) -> String {
    match context {
        Context::Option(key) => format!("{} 有误，{cause}", w.option(key)),
        Context::Key(key) => format!("{}：{cause}", (w.name)(Mention::Key(key), w.lang)),
        Context::Font => format!("字形文件有误，{cause}"),
        Context::Field(name) => format!("字段 {name:?}：{cause}"),
        Context::Line(line) => format!("第 {line} 行有误，{cause}"),
        Context::Puzzle(index) => format!("第 {} 题：{cause}", index + 1),
        Context::JsonLine => format!("{cause}：请每行写一个 JSON 对象"),
        Context::PointIsBlank => format!("{cause}（{}）", w.note(&Note::PointIsBlank)),
        Context::Reading(file) => format!("无法读取 {file}：{cause}"),
        Context::Writing(file) => format!("无法写入 {file}：{cause}"),
        Context::WritingOutput => format!("无法输出：{cause}"),
        Context::Folder(folder) => format!("无法使用文件夹 {folder}：{cause}"),
        Context::StartingThread => format!("无法启动线程：{cause}"),
    }
}

fn text(cause: &BadText, w: Wording) -> String {
    match cause {
        BadText::EmptyPuzzle => "题目是空的".into(),
        BadText::UnknownCharacter(c) if is_square_bracket(*c) => {
            format!("无法识别字符 {}：括号请一律用 ( )，方框请写成 □ 或 ?", character(*c))
        }
        BadText::UnknownCharacter(c) => format!("无法识别字符 {}", character(*c)),
        BadText::DoubtfulX => {
            "各字母之间都有空格，分不清这个 x 是字母还是乘号：请去掉空格，或用 * 表示乘号".into()
        }
        BadText::PointOrListNumber => {
            "这可能是小数点，也可能是题号：小数请写成竖式；题号后面请加一个空格"
                .into()
        }
        BadText::TabOrListNumber => {
            "这可能是题号，也可能是题目的开头：请在题号后加句点，或删去制表符".into()
        }
        BadText::UnopenedBracket => "这个“)”没有对应的“(”".into(),
        BadText::UnclosedBracket => "这个“(”没有对应的“)”".into(),
        BadText::MissingSign => "这里缺少运算符号；乘法请写“*”".into(),
        BadText::MissingEquals => "算式里没有“=”".into(),
        BadText::MissingWord(Some(sign)) => format!("“{}”前面缺少一个数", sign.text()),
        BadText::MissingWord(None) => "末尾缺少一个数".into(),
        BadText::LeadingZero => format!("这个数以 0 开头，需要使用 {}", w.option("leading_zeros")),
        BadText::DigitOutOfBase { digit, base } => format!("{digit} 不是 {base} 进制的数字"),
        BadText::TooManyLetters { letters, base, first_without } => format!(
            "字母太多：题目有 {letters} 个不同的字母，而 {base} 进制只有 {base} 个数字（从 {first_without} 起就不够分了）"
        ),
        BadText::SecondEquals => "这是第二个“=”：一个等式只能有一个等号".into(),
        BadText::MissingNumber { sign, is_after: true } => format!("“{sign}”后面缺少一个数"),
        BadText::MissingNumber { sign, .. } => format!("“{sign}”前面缺少一个数"),
        BadText::LeadingPlus => format!(
            "“+”前面缺少一个数（使用 {} 时，等号的一边可以以它开头）",
            w.option("leading_plus")
        ),
        BadText::NotAStickSign(sign) => {
            format!("“{}”不能用火柴摆出：请使用 + - * / 和 =", sign.text())
        }
        BadText::NotAStickSymbol => "火柴算式只能有数字和符号，不能有字母或空格".into(),
        BadText::NotARomanNumeral => "罗马数字只能由 I、V、X、L、C、D、M 组成".into(),
        BadText::SeveralStickPuzzles => {
            "从这里开始是第二个等式，但一道火柴题只有一个：请在文件里每行写一道".into()
        }
        BadText::UnknownCommand(name) => format!("无法识别这里的 LaTeX 写法 {name:?}"),
        BadText::UnmatchedBrace => "这个花括号没有配对".into(),
        BadText::DoubtfulStar => format!(
            "各位数字之间有间隔时，这个“*”可能是空格，也可能是乘号：请去掉间隔，或者加上 {} 并用 × 表示乘",
            w.setting("blanks", '*')
        ),
        BadText::DoubtfulColon => {
            "这个冒号可能跟在标题后面，也可能是除号：请删去标题，或者改写成 /".into()
        }
        BadText::DoubtfulComma => {
            "这个逗号可能是千位分隔符，也可能隔开两个算式：请删去它，或者改写成 ;".into()
        }
        BadText::DoubtfulGap => {
            "这里可能是第二个算式的开头，也可能还是同一个数：请加上 ; 或去掉间隔".into()
        }
        BadText::StrayComma => {
            "这个逗号既不是千位分隔符，也没有隔开两个完整的算式；只有竖式里可以有小数".into()
        }
        BadText::QuotedNumber => "带引号的数是十进制的：请去掉引号，按题目的进制来写".into(),
        BadText::MisplacedRemainder => "余数要写成 AB/C=D……E 的形式，省略号两边各有一个数".into(),
        BadText::UnknownProperty => {
            "只能说一个数是质数、完全平方数、完全立方数、三角形数、奇数、偶数，或能被另一个数整除"
                .into()
        }
        BadText::ProseInProperty => {
            "这个条件里有不属于数的文字：每个条件只说一件事，条件之间用 ; 隔开".into()
        }
        BadText::MisplacedProperty => {
            "性质要单独作为一个条件，用 ; 隔开，如 A+B=CD; CD是质数".into()
        }
        BadText::LetterNotInPuzzle(letter) => format!("题目里没有 {letter}"),
        BadText::BlankInQuestion => format!(
            "空格没有名字，无法提问：请在题目中改用字母；如果它们可以相同，再加上 {}",
            w.option("shared_digits")
        ),
        BadText::NotAnExpression => "所求的应是一个式子，如 A+B，不能含等号或不等号".into(),
        BadText::LetterInNumber => format!(
            "有 {} 时，一个字母代表一个整数，必须单独出现：一位数字请写成 ?",
            w.option("sticks")
        ),
        BadText::NoGap => "没有可以填符号的空位：请在数之间加上空格或 ?".into(),
        BadText::NotAGap(c) => {
            format!("这里不能是 {c:?}：每两个数之间只能是空格、?、□、○ 或一个运算符号")
        }
        BadText::LeadingMinus => "只有等号一边仅有一个数时，这个数才能带负号".into(),
        BadText::NoSuchPart(role) => {
            let name = row(RowName { role: *role, number: 1 });
            format!("无法求{name}：题目里没有写出{name}的整数除法算式")
        }
        BadText::SeveralQuestions => "这里有好几个问题：请一次只问一个".into(),
        BadText::ExtremeInWords(option) => format!("这道题求的是最值，需要使用 {}", w.option(option)),
        BadText::WordsBeforePuzzle => {
            "算式前面有说明文字：请删去它；如果其中有要求，请在规则里设置".into()
        }
        BadText::BudgetInWords(option, count) => format!(
            "无法识别用文字写的要求：请只留下算式，并设置 {}",
            count.map_or_else(|| w.option(option), |count| w.setting(option, count))
        ),
        BadText::DecimalInLine => {
            "带小数的横式只能是一道有待填数字的加减法、乘法或除法，得数写在最后，如 3.□+1.5=□.2：请照此改写，或化成整数".into()
        }
        BadText::NotOneNumber => format!(
            "{} 和 {} 只用于一个数，中间不能有符号",
            w.option("largest"),
            w.option("smallest")
        ),
    }
}

fn grid(cause: &BadGrid) -> String {
    match cause {
        BadGrid::StraySigns => {
            "这一行符号的上下都需要有方阵的一行；从管道读入时每个等式会立即解答，所以方阵请放在文件里、写成 JSON Lines，或交给 `truesum solve -`".into()
        }
        BadGrid::NotAGridRow => "方阵的一行应当是每两个数之间有一个符号，或者只有用间隔分开的得数".into(),
        BadGrid::ShortGridRow { words, columns } => format!("这一行有 {words} 个数，方阵却有 {columns} 列"),
        BadGrid::MissingSignRow => "方阵的这一行上方需要一行符号或一条横线".into(),
        BadGrid::BetweenColumns => "它位于方阵的两列之间：请把它移到某一列里".into(),
        BadGrid::SharedColumn => "它和前一个位于方阵的同一列".into(),
        BadGrid::BrokenColumn(column) => format!("方阵的第 {column} 列在这一行缺少符号或数"),
        BadGrid::ColumnWithoutEquals(column) => {
            format!("方阵的第 {column} 列没有等号：请在最后一行上方加一条横线，例如 -----")
        }
    }
}

fn layout(cause: &BadLayout) -> String {
    match cause {
        BadLayout::UnknownMark(c) if is_square_bracket(*c) => {
            format!("这一行有无法识别的字符 {}：方框请写成 □ 或 ?", character(*c))
        }
        BadLayout::UnknownMark(c) => format!("这一行有无法识别的字符 {}", character(*c)),
        BadLayout::MisplacedSign(sign) => format!("这一行的这个位置不能有 {sign:?}"),
        BadLayout::NoRule => "竖式需要若干行数字，以及运算符号或一条横线，例如 -----".into(),
        BadLayout::RuleWithoutRow => {
            "这条横线上方没有数；在文件里，空行表示竖式结束，所以请删去横线前的空行，或把竖式交给 `truesum solve -`".into()
        }
        BadLayout::RuleOrBlanks => {
            "这一行可能是横线，也可能是一行空格；请用 - 画横线，用 * 表示空格".into()
        }
        BadLayout::HashOrComment => {
            "这里不能用“#”表示空格，因为只有“#”或以“# ”开头的行是注释；请用 * 表示空格".into()
        }
        BadLayout::NoResult => "这一行的横线下面没有结果".into(),
        BadLayout::LoneRow => "横线上方只有这一行，至少需要两行".into(),
        BadLayout::SignOrCell => {
            "分不清这一行开头是运算符号还是数位；请在前面写上 +、- 或 ×".into()
        }
        BadLayout::RowAfterResult => "加减法的结果后面多出了这一行".into(),
        BadLayout::NoRuleOverResult => "这一行上方需要一条横线，或者下方需要横线和结果".into(),
        BadLayout::NoQuotient => "这一行上方缺少商".into(),
        BadLayout::RowOverQuotient => "被除数上方多出了这一行".into(),
        BadLayout::EmptyBracketSide => "这一行的除号两边都要有数".into(),
        BadLayout::DifferenceOverRule => "这一行是差，所以横线前面还应有一行积".into(),
        BadLayout::TwoRemainders => {
            "这个余数与最后一行写得不一样；请改成一致，或删去其中一个".into()
        }
        BadLayout::NoRoot => "这一行上方需要写出平方根".into(),
        BadLayout::RootLength { digits, pairs } => {
            format!("这个平方根有 {digits} 位，被开方数两位一节却有 {pairs} 节")
        }
        BadLayout::MisplacedPoint(at) => format!("这一行（{}）的小数点与其他各行对不上", row(*at)),
        BadLayout::NotACipherLine => {
            "竖式需要写成多行，或写成这样的一行：A/B=C; -D=E; -F=G，或 A*B=C+D=E，或 A gives root B; -C=D".into()
        }
        BadLayout::RowEndsElsewhere(at, Some(other)) => {
            format!("这一行（{}）的末位没有与{}对齐：{}", row(*at), row(*other), lining_up(*at))
        }
        BadLayout::RowEndsElsewhere(at, None) => {
            format!("这一行（{}）的末位没有与第一行对齐：{}", row(*at), lining_up(*at))
        }
        BadLayout::RowOutOfColumns(at, other) => {
            format!("这一行（{}）没有与{}的数位对齐：{}", row(*at), row(*other), lining_up(*at))
        }
        BadLayout::RowStartsTooEarly(at, other) => {
            format!("这一行（{}）的开头超出了{}的左端", row(*at), row(*other))
        }
        BadLayout::RowsDoNotFit(at, other) => {
            format!("这一行（{}）没有缩进，而且从这里起各行与{}对不上", row(*at), row(*other))
        }
        BadLayout::NoDigitForRow(at, other) => {
            format!("这一行（{}）末位所在的列上，{}没有数字", row(*at), row(*other))
        }
        BadLayout::NoRowForDigit(at) => {
            format!("这一行（{}）有一个不是 0 的数字，它所在的列却没有部分积", row(*at))
        }
        BadLayout::TwoRowsForDigit(at) => {
            format!("这一行（{}）的末位与前面的一个部分积在同一列", row(*at))
        }
        BadLayout::RowsOutOfOrder(at) => {
            format!("这一行（{}）的末位在前一个部分积的左边", row(*at))
        }
        BadLayout::RowOffDifference(at) => format!("这一行（{}）的末位没有与上一行对齐", row(*at)),
        BadLayout::TooManyReadings(at) => {
            format!("这一行（{}）及以下各行的对齐方式太多；请加上缩进", row(*at))
        }
        BadLayout::AmbiguousRows(at) => {
            format!("这一行（{}）有不止一种有解的对齐方式；请给各行加上缩进", row(*at))
        }
    }
}

/// How to mend a row that is out of its columns.
fn lining_up(at: RowName) -> &'static str {
    match at.role.is_work() {
        true => "请增删这一行的空格，使相同数位对齐",
        false => "请增删行首的空格，使各行末位对齐；也可以写成横式，如 4□7+12=439",
    }
}

fn judge_input(cause: &BadJudgeInput) -> String {
    match cause {
        BadJudgeInput::InputEnds(at) => {
            format!("输入不完整，缺少{}", at.map_or(" N", |at| ALPHA_ROWS[at]))
        }
        BadJudgeInput::BadSize(most) => format!("N 必须是 1 到 {most} 的整数"),
        BadJudgeInput::NotACapital { found, base } => format!(
            "{found:?} 不在前 {base} 个大写字母（A 到 {}）之中",
            char::from(b'A' + base - 1)
        ),
        BadJudgeInput::WrongRowLength { row, length, base } => {
            format!("长度不对：{}有 {length} 个字母，而 N 是 {base}", ALPHA_ROWS[*row])
        }
        BadJudgeInput::TextAfterRows => "三行之后不能再有内容".into(),
        BadJudgeInput::ExpectedNumber(Some(c)) => {
            format!("应为三个整数，例如 5 7 7，却遇到了 {c:?}")
        }
        BadJudgeInput::ExpectedNumber(None) => "应为三个整数，例如 5 7 7，但输入已经结束".into(),
        BadJudgeInput::TextAfterNumbers(c) => format!("第三个数之后不应再有内容，却遇到了 {c:?}"),
        BadJudgeInput::PaddedNumber => "多位数不能以 0 开头".into(),
        BadJudgeInput::NumberTooLong => {
            "每个数必须在 0 到 999 之间；更长的数请用 solve --signs none".into()
        }
        BadJudgeInput::MissingHash => "等式必须以 # 结尾".into(),
        BadJudgeInput::ProductInGame => "本题只能有 +、- 和 = 三种符号".into(),
    }
}

fn rules(cause: &BadRules, w: Wording) -> String {
    match cause {
        BadRules::UnknownOption { option, known } => {
            format!("没有 {option:?} 这个选项：可用的有 {}", known.join("、"))
        }
        BadRules::RepeatedOption => "重复设置了两次".into(),
        BadRules::ClashingOptions(other) => format!("不能与 {other:?} 同时使用"),
        BadRules::UnknownKind(name) => {
            format!("没有 {name:?} 这种题型：请用 {}", either(&Kind::ALL))
        }
        BadRules::UnknownLanguage(name) => {
            format!("没有 {name:?} 这种语言：请用 {}", either(&Lang::ALL))
        }
        BadRules::UnknownRules(name) => {
            format!("没有 {name:?} 这个规则集：请用 classic、noi2003 或 mathsticks")
        }
        BadRules::UnknownFont { name, may_be_file: false } => {
            format!("没有 {name:?} 这种字形：请用 classic、either-one 或 loose")
        }
        BadRules::UnknownFont { name, .. } => format!(
            "没有 {name:?} 这种字形：请用 classic、either-one、loose，或像 {} 这样指定文件",
            w.setting("font", "my.toml")
        ),
        BadRules::BadSwitch(value) => format!("应写 true 或 false，而不是 {value:?}"),
        BadRules::BadBudget(value) => format!("{value:?} 不是火柴的根数（如 2）或范围（如 1..2）"),
        BadRules::EmptyRange { least, most } => {
            format!("范围 {least}..{most} 是空的：请写成 {most}..{least}")
        }
        BadRules::BadSigns(value) => {
            format!("{value:?} 不是一组符号：请从 +-*/= 中选取，或写 none")
        }
        BadRules::BadBase(value) => format!("进制必须在 2 到 64 之间，不能是 {value}"),
        BadRules::SticksAreDecimal { is_order: false } => format!(
            "火柴算式只有十进制；要检验其他进制的算式，请加上 {}",
            w.setting("kind", Kind::Letters)
        ),
        BadRules::SticksAreDecimal { .. } => {
            format!("火柴算式只有十进制：{} 只用于字母题和竖式题", w.option("base"))
        }
        BadRules::BadDigits { symbol, base } => {
            format!("{} 里的 {symbol:?} 不是 {base} 进制的数字", w.option("digits"))
        }
        BadRules::NotABlank(c) => format!("{c:?} 是数字或符号，不能当作空格"),
        BadRules::NoDigits => format!("{} 里没有任何数字", w.option("digits")),
        BadRules::BadGiven => "请写一个字母、“=”和一个小于进制的数，例如 M=1 或 M=12".into(),
        BadRules::UnknownGiven(typed) => {
            format!("{} 里的 {typed:?} 不是题目中的字母", w.option("given"))
        }
        BadRules::ImpossibleGiven { letter, digit, reason } => format!(
            "{} 不能成立：{}",
            w.setting("given", format!("{letter}={digit}")),
            obstacle(letter, *digit, reason, w)
        ),
        BadRules::NoBudget => format!(
            "{} 和 {} 需要限定根数：请给出 {}、{} 或 {}",
            w.option("largest"),
            w.option("smallest"),
            w.option("move"),
            w.option("add"),
            w.option("remove")
        ),
        BadRules::NotPositive(value) => format!("请写一个正整数，而不是 {value:?}"),
        BadRules::OddAndEven(c) => {
            format!("{c:?} 同时出现在 {} 和 {} 中", w.option("odd"), w.option("even"))
        }
        BadRules::EqualsInGap => {
            format!("空位里只能填 + - * /：请从 {} 中去掉 =", w.option("signs"))
        }
        BadRules::RomanWith(option) => {
            format!("{} 不能与 {} 同时使用", w.option(option), w.option("roman"))
        }
        BadRules::ZeroLimit => "列出的个数至少为 1".into(),
    }
}

fn word_list(cause: &BadWordList) -> String {
    match cause {
        BadWordList::NoWords => "词表里没有单词".into(),
        BadWordList::EmptyWord => "缺少单词".into(),
        BadWordList::NotALetter(found) => {
            format!("{found:?} 不是字母：每行请写一个单词，或“单词:数值”")
        }
        BadWordList::BadWordValue(value) => format!("数值 {value:?} 不是 0 到 {} 的整数", u64::MAX),
        BadWordList::MixedWordValues { with, without } => {
            format!("{with} 有数值而 {without} 没有：要么都写成“单词:数值”，要么都不写数值")
        }
        BadWordList::TwoWordValues(word) => format!("{word} 已经列出过，而且数值不同"),
    }
}

fn font(cause: &BadFont) -> String {
    match cause {
        BadFont::BadToml(reason) => format!("TOML 有误：{reason}"),
        BadFont::ShapesNotAList => "这里应为列表：请写成 shapes = [[\"top\", \"middle\"]]".into(),
        BadFont::NoFontFormat => "字形文件应以 `format = 1` 开头".into(),
        BadFont::NewerFontFormat(found) => {
            format!("格式 {found} 需要更新版本的 truesum：当前版本只能读取格式 1")
        }
        BadFont::BadFontFormat(found) => format!("没有格式 {found}：请写 `format = 1`"),
        BadFont::MissingGlyphs(symbols) => format!(
            "这套字形摆不出 {symbols}：请为每个符号给出放在相应格子里的字形，或用 `extends = \"classic\"` 沿用内置字形"
        ),
        BadFont::BadGlyphText(text) => {
            format!("一个字形只能读作一两位数字或 +-*/= 之一，不能是 {text:?}")
        }
        BadFont::EmptyGlyph => "字形至少要有一种摆法".into(),
        BadFont::RepeatedShape => "这种摆法列了两次".into(),
        BadFont::ShapeInOtherCell => {
            "这种摆法所在的格子与第一种不同：请为它单独写一个 [[glyph]]".into()
        }
        BadFont::UnequalShapes { first, this } => format!(
            "同一字形的各种摆法根数必须相同，但第一种有 {first} 根，这一种有 {this} 根：请为它单独写一个 [[glyph]]"
        ),
        BadFont::SharedShape { old, new } if old == new => format!(
            "{new} 的另一个字形已有这种摆法：请删去一个；若另一个是内置的，请设置 `replace = true`"
        ),
        BadFont::SharedShape { old, new } => format!("这种摆法既会读作 {old}，又会读作 {new}"),
        BadFont::CannotBeLaid(text) => {
            format!("题目不能用这个 {text} 摆出：`laid` 只用于数字格里的一位数字，或符号格里的符号")
        }
        BadFont::LaidTwice(text) => format!("{text} 只能有一个字形设置 `laid = true`"),
        BadFont::EmptyShape => "一种摆法至少要有一根火柴".into(),
        BadFont::UnknownStick { name, known } => {
            format!("没有 {name:?} 这个位置：可用的有 {}", known.join("、"))
        }
        BadFont::RepeatedStick(name) => format!("位置 {name:?} 列了两次"),
        BadFont::StickInOtherCell { name, is_of_digit: true } => {
            format!("{name:?} 在数字格里，而它前面的火柴在符号格里")
        }
        BadFont::StickInOtherCell { name, .. } => {
            format!("{name:?} 在符号格里，而它前面的火柴在数字格里")
        }
    }
}

fn file(cause: &BadFile, w: Wording) -> String {
    match cause {
        BadFile::System(reason) => reason.clone(),
        BadFile::ReadOnly => "文件是只读的".into(),
        BadFile::NotUtf8(byte) => format!(
            "{}不是 UTF-8：请把文件另存为 UTF-8，或指明它的编码，例如 {}",
            byte.map_or("文本".into(), |byte| format!("字节 0x{byte:02X} ")),
            w.setting("encoding", "gbk")
        ),
        BadFile::JsonOnSeveralLines => {
            "这是分成多行的 JSON：请每行写一个对象，可用 `jq -c .` 转换".into()
        }
        BadFile::NoPuzzleColumn(names) => {
            format!("这个表格没有名为 \"puzzle\" 的列：请给 {names:?} 中的一列改名")
        }
        BadFile::Utf32 => "文件是 UTF-32 编码：请另存为 UTF-8".into(),
        BadFile::NotText => "这是工作簿、文档或压缩包：请另存为 UTF-8 编码的 CSV 或纯文本".into(),
        BadFile::BadJson(reason) => format!("JSON 有误（{reason}）"),
        BadFile::JsonList => "这是一个 JSON 数组：请每行写一个对象，可用 `jq -c '.[]'` 转换".into(),
        BadFile::RepeatedField => "有两个字段都叫这个名字".into(),
        BadFile::NotAWholeNumber(value) => format!("{value} 不是整数"),
        BadFile::MissingPuzzle => "\"puzzle\" 不存在或为空".into(),
        BadFile::BadFormat { known } => format!("没有格式 0：请写 {known}"),
        BadFile::NewerFormat { found, known } => {
            format!("格式 {found} 需要更新版本的 truesum：当前版本只能读取格式 {known}")
        }
        BadFile::UnclosedQuote => "这里的引号没有闭合，所以文件的其余部分无法读取".into(),
        BadFile::TooManyCells { cells, columns } => {
            format!("这一行有 {cells} 格，而表头只有 {columns} 格：含有分隔符的单元格请加上引号")
        }
        BadFile::MissingAnswer => "这里没有 \"answer\"、\"answers\" 或 \"solutions\"".into(),
        BadFile::MissingReply => "这里没有 \"reply\"、\"response\" 或 \"answer\"".into(),
        BadFile::BadAnswer => {
            "答案应为文本、由字母和数字组成的对象，或带有 \"equation\" 的对象".into()
        }
        BadFile::NoPuzzle(file) => format!("{file} 里没有题目"),
        BadFile::SecondPuzzle { file, line } => format!("{file} 的第 {line} 行还有第二道题"),
        BadFile::NothingToAudit => "文件里没有可核对的题目".into(),
        BadFile::FileExists(file) => format!(
            "{file} 已存在：请用 {} 另选文件夹，或用 {} 覆盖",
            w.option("o"),
            w.option("force")
        ),
    }
}

fn command(cause: &BadCommand) -> String {
    match cause {
        BadCommand::NoAnswerArgument => "请同时给出答案：truesum check --layout 文件 答案".into(),
        BadCommand::PictureToTerminal(format) => format!("终端无法显示 {format}"),
        BadCommand::NotAPictureName(name) => format!("{name} 不是 .svg、.png 或 .pdf 文件"),
        BadCommand::FormatClash { asked, named } => {
            format!("--format {asked} 与 .{named} 文件不符")
        }
    }
}

fn position(cause: &BadPosition, w: Wording) -> String {
    let cause = match cause {
        BadPosition::Unreadable => {
            "请写出字母和它们的数字，如 M=1,O=0，或者写出填了一部分的题目".into()
        }
        BadPosition::UnknownLetter(letter) => format!("题目里没有字母 {letter}"),
        BadPosition::OtherLength { number, cells } => {
            format!("第 {number} 个数应当仍是 {cells} 位")
        }
        BadPosition::ChangedCell { number } => format!("第 {number} 个数改动了题目里的数字或字母"),
    };
    format!("{} 有误：{cause}", w.option("so_far"))
}

fn picture(cause: &BadPicture, w: Wording) -> String {
    match cause {
        BadPicture::UnknownFormat(name) => format!("没有 {name:?} 这种格式：请用 svg、png 或 pdf"),
        BadPicture::MissingFeature(name) => format!("这个版本编译时未启用 {name:?}"),
        BadPicture::BadScale { least, most } => format!("缩放比例必须在 {least} 到 {most} 之间"),
        BadPicture::BadSolutionNumber(most) => format!("解的序号必须在 1 到 {most} 之间"),
        BadPicture::CannotAnimate(format) => format!("只有 svg 能做成动画，{format} 不能"),
        BadPicture::TooFewSolutions(0) => "这道题无解".into(),
        BadPicture::TooFewSolutions(count) => format!("这道题只有 {count} 个解"),
        BadPicture::OtherSolution => "这个解属于另一道题".into(),
        BadPicture::MissingCharacter { character: c, can_add: false } => {
            format!("没有哪种字体包含字符 {}", character(*c))
        }
        BadPicture::MissingCharacter { character: c, .. } => format!(
            "没有哪种字体包含字符 {}：请用 {} 指定一种包含它的字体",
            character(*c),
            w.option("text_font")
        ),
        BadPicture::NotATypeface => "这不是 TrueType 或 OpenType 字体".into(),
        BadPicture::DamagedTypeface(text) => format!("显示 {text:?} 所用的字体已损坏"),
        BadPicture::TypefaceNotEmbeddable => "有一种字体无法嵌入 PDF".into(),
        BadPicture::EmptyPicture => "图片是空的".into(),
        BadPicture::CannotEncode(reason) => format!("无法生成 png：{reason}"),
        BadPicture::EmptySheet => "练习卷至少要有一道题".into(),
        BadPicture::TooLargeForPage => "这道题太大，一页里印不清楚".into(),
        BadPicture::NoGrid => "火柴题没有可填的方格".into(),
        BadPicture::UnknownLabels(name) => {
            format!("没有 {name:?} 这种标号：请用 cells 或 mathsticks")
        }
        BadPicture::NotMathsticks => {
            "MathSticks 的标号只够用于六个数字，以及一个加减号的竖棒".into()
        }
        BadPicture::NoBoard => "只有火柴题才能摆火柴".into(),
        BadPicture::NoSymbol(cell) => format!("第 {cell} 格既不是数字也不是符号"),
    }
}

fn limit(cause: &OverLimit, w: Wording) -> String {
    match cause {
        OverLimit::TooManyCharacters(most) => format!("一道题最多 {most} 个字符"),
        OverLimit::TooManySymbols(most) => format!("一道字母题最多 {most} 个符号"),
        OverLimit::TooManyTerms(most) => format!("一道字母题最多 {most} 项"),
        OverLimit::TooDeep(most) => format!("括号和乘方的嵌套超过了 {most} 层"),
        OverLimit::NumeralTooLong(most) => format!("一个罗马数字最多 {most} 个字母"),
        OverLimit::LayoutTooLong(most) => format!("一个竖式最多 {most} 行"),
        OverLimit::LayoutTooLarge(most) => format!("一个竖式最多 {most} 个位置（行数乘以宽度）"),
        OverLimit::LayoutTooFull(most) => format!("一个竖式最多 {most} 个符号"),
        OverLimit::TooManySolutions(most) => format!(
            "解超过 {most} 个，无法全部列出：请使用 {}，或者 {} 及更小的数",
            w.option("count"),
            w.setting("limit", most)
        ),
        OverLimit::TooManyValues(most) => format!(
            "所求式子的值超过 {most} 个，无法全部列出：请改用 {} 或 {}",
            w.option("largest"),
            w.option("smallest")
        ),
        OverLimit::TooManyDigits(most) => format!("填符号题最多可以有 {most} 个数字"),
        OverLimit::TooManyWays(power) => {
            format!("填法超过 10^{power} 种：请减少数的个数，或用 {} 减少符号", w.option("signs"))
        }
        OverLimit::TooManySticks(most) => format!("{} 最多是 {most}", w.option("sticks")),
        OverLimit::PatternTooWide => "式子里的数太多，火柴这么多时无法计数".into(),
        OverLimit::TooManyMoves(most) => {
            format!("算式太长，移动的根数又太多：搜索所需的表超过 {most} 项")
        }
        OverLimit::BudgetTooLarge => "根数太多：最多只能改动约 4000 根火柴".into(),
        OverLimit::PatternTooLong(most) => format!("{} 最多 {most} 个符号", w.option("pattern")),
        OverLimit::TooManyBoards => format!(
            "符合 {} 的摆法太多，无法逐一检查：请用 {} 指定数量",
            w.option("pattern"),
            w.option("n")
        ),
        OverLimit::TooManyBoardsToCount => format!(
            "符合 {} 的摆法太多，无法计数：请固定一些数字，或使用 {}",
            w.option("pattern"),
            w.option("shard")
        ),
        OverLimit::NoMoreCases => "找不到更多不同的测试数据".into(),
        OverLimit::TooLongToDraw(most) => format!("题目太长，画不下：一张图最多 {most} 个字符"),
        OverLimit::TooManyPixels { width, height, millions } => format!(
            "图片将有 {width}×{height} 像素，而 png 最多 {} 万像素：请缩小比例，或改用 svg",
            millions * 100
        ),
        OverLimit::TooManyPuzzles(most) => format!("一份练习卷最多 {most} 道题"),
        OverLimit::TooManyBytes { part, mebibytes } => {
            format!("{}超过了 {mebibytes} MiB", too_long(part))
        }
        OverLimit::RunTooLong { line, most } => format!("从第 {line} 行开始的竖式超过了 {most} 行"),
    }
}

fn stopped(cause: &StoppedBefore) -> String {
    match cause {
        StoppedBefore::Reading => "还没确定各行如何对齐，搜索就被停止了".into(),
        StoppedBefore::Solving => "还没找到答案，搜索就被停止了".into(),
        StoppedBefore::Grading => "还没评定难度，搜索就被停止了".into(),
        StoppedBefore::Drawing => "求解没有完成".into(),
    }
}

fn obstacle(letter: &str, digit: u8, obstacle: &Obstacle, w: Wording) -> String {
    match obstacle {
        Obstacle::Base(base) => format!("{digit} 不是 {base} 进制的数字"),
        Obstacle::AlsoGiven(other, its_digit) => format!("同时还给出了 {other}={its_digit}"),
        Obstacle::RuledOut => {
            format!("{} 或 {} 排除了 {digit}", w.option("digits"), w.option("exclude_given"))
        }
        Obstacle::StartsWord => format!("{letter} 是一个数的首位，不能为 0"),
    }
}

fn too_long(part: &Part) -> String {
    match part {
        Part::Whole => "内容".into(),
        Part::File(name) => format!("{name} 太大，"),
        Part::Font(name) => format!("{name} 不是字形文件：它"),
        Part::Line(line) => format!("第 {line} 行"),
        Part::Layout(line) => format!("从第 {line} 行开始的竖式"),
        Part::Row(line) => format!("从第 {line} 行开始的表格行"),
    }
}

fn row(RowName { role, number }: RowName) -> String {
    match role {
        Role::Addend | Role::Subtrahend => format!("第 {number} 个数"),
        Role::Partial => format!("第 {number} 个部分积"),
        Role::Working => format!("第 {number} 个差"),
        Role::Multiplicand => "被乘数".into(),
        Role::Multiplier => "乘数".into(),
        Role::Result => "结果".into(),
        Role::Quotient => "商".into(),
        Role::Divisor => "除数".into(),
        Role::Dividend => "被除数".into(),
        Role::Remainder => "余数".into(),
        Role::Root => "平方根".into(),
        Role::Radicand => "被开方数".into(),
    }
}

fn cell(place: Place) -> String {
    let gap = match place.beside {
        None => "",
        Some(Side::Before) => "前面新格子",
        Some(Side::After) => "后面新格子",
    };
    format!("第 {} 格“{}”{gap}", place.cell, place.symbol)
}

fn puzzles(kind: Kind) -> &'static str {
    match kind {
        Kind::Sticks => "火柴题",
        Kind::Letters => "字母题",
        Kind::Skeleton => "竖式题",
        Kind::Signs => "填符号题",
    }
}

fn character(c: char) -> String {
    format!("{c:?}（U+{:04X}）", u32::from(c))
}

fn either(names: &[impl Display]) -> String {
    joined(names, "、", " 或 ")
}
