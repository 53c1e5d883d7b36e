//! Prompts in English.

use truesum_model::layout::Operation::*;
use truesum_model::message::{Wording, joined};
use truesum_model::{Glyph, Lang, Sign, Stick};

use super::remark::Remark::{self, *};
use super::remark::{counts, shapes};
use crate::task::each;

pub(super) fn say(remark: &Remark) -> String {
    let fixed = match remark {
        Task(clause) => return clause.say(Lang::En),
        InPicture => "The puzzle is in the picture.",
        Rules => "Rules:",

        Boxes(marks) => {
            return format!("Each {} is a box.", joined(&each(marks), ", ", " or "));
        }
        SpacesAreBoxes => "Each space in the puzzle is a box.",
        Arithmetic => {
            "* or × multiplies, and / or ÷ divides exactly, with no rounding. \
             They come before + and -, and otherwise the work goes from left to right."
        }
        Remark::Sign(sign) => meaning(*sign),

        LaidInSticks => "The puzzle is laid in matchsticks.",
        DigitShapes(glyphs) => {
            return format!(
                "A digit has seven places for a stick: a is the top, b the upper right, c the lower \
                 right, d the bottom, e the lower left, f the upper left and g the middle. \
                 The digits are {}.",
                list(glyphs)
            );
        }
        RomanShapes => {
            "I is one upright stick. L is I with a foot, and C is L with a cap. D is I with two \
             diagonals, and M is I with two other diagonals and a second upright. V and X have two \
             diagonals each, and share the falling one. A numeral is from I to MMMCMXCIX."
        }
        SignShapes(glyphs) => return format!("The sticks of the signs are {}.", list(glyphs)),
        CheapestShape => {
            "A symbol with several shapes has, in the puzzle and in the result, whichever needs \
             the fewest moves."
        }
        OtherShapes(glyphs) => {
            return format!(
                "The result may also use these shapes, each in the cell of one digit or sign: {}.",
                list(glyphs)
            );
        }
        CellsStay => "No other shape counts, and the symbols keep their order.",
        Turned => {
            "Turning the result round takes no move, and a 1 is then a 1 on either side of its \
             cell. Write such a result as it is read."
        }
        Moving { keeps_total: true } => {
            "A stick that moves goes to a place that was empty at the start, in any digit or sign. \
             No stick is added or thrown away."
        }
        Moving { .. } => {
            "A stick that moves or is added goes to a place that was empty at the start, in any \
             digit or sign. Do nothing with the sticks but what the task names."
        }
        StickCounts(font) => {
            return format!("Each symbol takes this many sticks: {}.", counts(font).join(", "));
        }
        LettersHaveNoZeros => "But a letter's number has no leading zeros.",

        Words => "Symbols that stand side by side are the digits of one number, and not a product.",
        OneDigitEach => "Each box holds one digit.",
        ShownDigitsRecur => "A digit that is shown stays as it is, and a hidden one may equal it.",
        Grid => {
            "The puzzle is a grid. Each row with signs in it is an equation, read from the left. \
             So is each column with signs between its numbers, read from the top."
        }
        Layout(Sum) => {
            "The puzzle is set in columns. Each row above the line is added, or taken away if it \
             has a minus, and the last row is the result."
        }
        Layout(Multiplication) => {
            "The puzzle is a multiplication in columns. The first row times the second, which has \
             the times sign before it, is the last row."
        }
        Layout(Division) => {
            "The puzzle is a long division. The quotient is on top. Under it stand the divisor, a \
             bracket and the dividend."
        }
        Layout(SquareRoot) => {
            "The puzzle is a square root, worked by hand. The root is on top, and each of its \
             digits takes a pair of the digits of the radicand, which follows the √."
        }
        Work(Sum | Multiplication) => {
            "The rows between are partial products. Each is the first row times the digit of the \
             second that it ends under. A digit with no such row is 0."
        }
        Work(Division) => {
            "Each row over a line is subtracted, and is the divisor times the digit of the quotient that it \
             ends under. The row after it is what is left, with the next digits brought down. \
             A digit of the quotient with no such row is 0."
        }
        Work(SquareRoot) => {
            "Each row over a line is subtracted, and belongs to the digit of the root whose pair it ends \
             under. It is twice the root so far, with that digit written after it, times that \
             digit. The row after it is what is left, with the next pairs brought down. A digit of \
             the root with no such row is 0."
        }
        Padding => "The partial products are filled out to the right with zeros.",
        Remainder(true) => "The last row is the remainder.",
        Remainder(false) => "There is no remainder.",
        Decimals => {
            "A dot is a decimal point. A single digit before it may be 0, and so may the last \
             decimal. The work may go on past the last decimal, with zeros that are not written."
        }
        RowLengths => "Each row has exactly as many digits as it shows places.",
        LastZeroUncounted => "The last remainder of 0 is not counted.",
        BestOf { is_largest, subject } => {
            let subject = Wording::from(Lang::En).subject(*subject);
            let end = if *is_largest { "largest" } else { "smallest" };
            return format!("What is the {end} that {subject} can be?");
        }
        BestResult { is_largest, operation } => {
            let end = if *is_largest { "largest" } else { "smallest" };
            let result = match operation {
                None => {
                    "the last side of the first condition (or the expression, if it stands alone)"
                }
                Some(Sum | Multiplication) => "the result",
                Some(Division) => "the quotient",
                Some(SquareRoot) => "the root",
            };
            return format!("What is the {end} that {result} can be?");
        }

        NumbersStay => {
            "The numbers keep their order, and the signs and brackets that are shown stay. No sign \
             goes anywhere but in a box. Division is exact, with no rounding."
        }

        AnswerLaid { is_number: true } => "The answer is the number that you lay.",
        AnswerLaid { .. } => "The answer is the equation that you lay, on one line.",
        AnswerLine { is_system: false } => {
            "The answer is the puzzle with its digits filled in, on one line and in the same order."
        }
        AnswerLine { .. } => {
            "The answer is the puzzle with its digits filled in, on one line and in the same \
             order, with ; between the conditions."
        }
        AnswerGrid => {
            "The answer is the equations in digits: the rows from the top and then the columns \
             from the left, with ; between them."
        }
        AnswerLayout { operation, has_remainder } => {
            let form = match (operation, has_remainder) {
                (Sum, _) => {
                    "of the rows from the top, with + or - between them and = before the last"
                }
                (Multiplication, _) => "first*second=product",
                (Division, false) => "dividend/divisor=quotient",
                (Division, true) => "dividend=divisor*quotient+remainder",
                (SquareRoot, false) => "radicand=root^2",
                (SquareRoot, true) => "radicand=root^2+remainder",
            };
            return format!("The answer is one equation in digits, in the form {form}.");
        }
        AnswerValue => "The answer is that value alone, exactly: write a fraction with /.",
        AnswerSigns => "The answer is the whole equation with its signs, on one line.",
        AnswerInBase(base) => return format!("Write it in base {base}."),
        Closing => {
            "If there are several answers, give just one. If there is none, the answer is \
             \"no solution\". End your reply with your final answer between <answer> and </answer>."
        }
    };
    fixed.into()
}

fn meaning(sign: Sign) -> &'static str {
    match sign {
        Sign::Power => {
            "^ is a power, and groups from the right. An exponent must be whole, unless it is a \
             fraction in written digits, which is an exact root. 0^0 is 1."
        }
        Sign::FloorDivide => "// divides and rounds down.",
        Sign::Remainder => "% gives what is left by a division that rounds down.",
        Sign::Root => "√ is a square root, which must come out exactly.",
        Sign::CubeRoot => "∛ is a cube root, which must come out exactly.",
        Sign::Factorial => "! after a number is its factorial.",
        Sign::NotEqual => "!= or ≠ says that two sides differ.",
        Sign::Leaves => "The number after …… is the remainder, which is less than the divisor.",
        _ => "The puzzle has several conditions, which share their letters and must all hold.",
    }
}

fn list(glyphs: &[&Glyph]) -> String {
    let name = |stick| match stick {
        Stick::Bar => "bar",
        Stick::Upright => "upright",
        Stick::SecondBar => "second bar",
        Stick::Slash => "rising diagonal",
        Stick::Backslash => "falling diagonal",
        _ => "slant from the top to the left end",
    };
    shapes(glyphs, " or ", name).join(", ")
}
