//! Errors, notes and suggestions in English.

mod order;

use std::fmt::Display;

use self::order::order;
use super::*;
use crate::kind::Kind;
use crate::role::Role;
use crate::spelling::is_square_bracket;
use crate::stick::{Place, Side};

const ALPHA_ROWS: [&str; 3] = ["the first addend", "the second addend", "the sum"];

pub(super) struct English;

impl Words for English {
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
            Cause::Internal(what) => format!("internal error: {what}"),
            Cause::Within { context, place, cause } => {
                let (line, column) = place.unzip();
                within(context, &self.placed(None, [line, column], &self.cause(cause, w)), w)
            }
        }
    }

    fn note(&self, note: &Note, w: Wording) -> String {
        match note {
            Note::UnusedOption { option, kind } => {
                format!(
                    "{} means nothing for {}, and was ignored",
                    w.option(option),
                    puzzles(*kind)
                )
            }
            Note::Undecided => {
                "some powers are too large to compare, and more time would not help".into()
            }
            Note::ListNumber(typed) => format!("{typed:?} was read as a number in a list"),
            Note::FirstRowMoved => {
                "the first row's indentation was off, so it was lined up with the units".into()
            }
            Note::IndentationLost { fits: true } => {
                "the indentation was lost, and only this reading of the rows fits".into()
            }
            Note::IndentationLost { .. } => {
                "the indentation was lost, and no reading of the rows has a solution".into()
            }
            Note::XIsLetter => self.note(&Note::MayBeBlank('x'), w),
            Note::MayBeBlank(c) => format!(
                "{c} is read as a letter, so it is the same digit everywhere; {} makes it a blank",
                w.setting("blanks", c)
            ),
            Note::PointIsBlank => "'.' is read as a blank, not as a decimal point".into(),
            Note::PointIsDecimal => {
                format!("the layout is read with decimal points; {} makes each '.' a blank", w.setting("blanks", '.'))
            }
            Note::Dropped(typed) => format!("{typed:?} was dropped, as no part of the puzzle"),
            Note::ClosedUp(typed) => format!("{typed:?} is read as one word, without its spaces"),
            Note::ReadAsBlank(c) => format!("{c:?} is read as a blank for any one digit"),
            Note::MixedStars => format!(
                "'*' is read as a sign where one can stand, and as a blank elsewhere; {} makes it \
                 a blank everywhere",
                w.setting("blanks", '*')
            ),
            Note::XIsTimes => format!("x is read as times; {} makes it a blank", w.setting("blanks", 'x')),
            Note::BoxIsLetter => format!(
                "beside other shapes □ is one more, so it is the same digit everywhere; {} makes \
                 it a blank",
                w.setting("blanks", '□')
            ),
            Note::MayBeRoman => format!(
                "the words are read as letters; {} reads them as Roman numerals in matchsticks",
                w.option("roman")
            ),
            Note::Thousands => "a comma in a number is read as a thousands separator".into(),
            Note::CommaJoins => {
                "a comma between digits is read as joining two equations, not as a thousands separator".into()
            }
            Note::MarksRemainder(typed) => format!("{typed:?} is read as marking a remainder"),
            Note::SignAfterRow(c) => format!("the {c:?} at the end of a line is read as the sign"),
            Note::NoRuleOverResult => "there is no rule, so the last row is read as the result".into(),
            Note::ShortDivision => "the row under the dividend is read as the quotient".into(),
            Note::ColumnNotRead(column) => {
                format!("column {column} has no signs, so it is not read downwards")
            }
            Note::OneDigitEach => {
                "each letter or blank is one digit, and different letters differ; for a larger number write more, as in AB or ??".into()
            }
            Note::ColonDivides => {
                "':' is read as division; if it ends a number in a list, put a space after it".into()
            }
            Note::OneNumber(typed) => format!(
                "{typed:?} is read as one number, with a digit for each character; take out any \
                 prose, bullet or ornament"
            ),
            Note::MayMarkRemainder(typed) => {
                format!("among letters {typed:?} is one more; for a remainder write ……")
            }
            Note::BracketsAreBlank => "empty brackets are read as a blank for any one digit".into(),
            Note::UnsignedRowIsAdded => "a row with no sign is added; write - before each row to subtract".into(),
            Note::ClosingFactorial => "the closing '!' is read as a factorial".into(),
            Note::Differs => "'!=' is read as \"differs\"; for a factorial write a space, as in A! =B".into(),
            Note::TooLargeToDecide => {
                "a number is too large to work out or to prove prime, and more time would not help".into()
            }
            Note::PlacesDoNotFit([needed, found]) => format!(
                "under {} the digits need {needed} places, but the puzzle has {found}; {} names the digits",
                w.option("each_digit"),
                w.option("digits")
            ),
            Note::QuestionUndefined => "the question has no value for any solution".into(),
            Note::UnusedInPattern(option) => {
                format!("{} means nothing with {}, and was ignored", w.option(option), w.option("sticks"))
            }
            Note::ZeroIsSmallest => format!("0 counts as a number; {} leaves it out", w.option("no_zero_words")),
            Note::ConstantQuestion(subject) => format!(
                "the result is the same in every solution, so the question is about {}; {} names another",
                self.subject(*subject),
                w.option("ask")
            ),
            Note::DividendIsAsked => format!(
                "the question is about the dividend; {} names another part, such as quotient or remainder",
                w.option("ask")
            ),
            Note::OwnQuestion => format!("the puzzle asks its own question, so {} was ignored", w.option("ask")),
            Note::Precedence => "× and ÷ are worked before + and -, across and down".into(),
            Note::HashIsBlank => {
                "'#' is read as a blank, but a line of '#' alone is a comment".into()
            }
        }
    }

    fn change(&self, change: Change) -> &'static str {
        match change {
            Change::OneMoreMove => "one more move",
            Change::MoveAsWell => "a move as well",
            Change::FewestMoves => "the fewest moves",
            Change::LeadingZeros => "leading zeros",
            Change::ChangingSigns => "changing signs",
            Change::AnySign => "changing to any sign",
            Change::NewDigits => "new digits",
            Change::LeadingPlus => "a leading plus",
            Change::UpsideDown => "turning it round",
            Change::OtherFont => "another font",
            Change::RomanNumerals => "Roman numerals in matchsticks",
            Change::OtherBlanks => "other blanks",
            Change::CaseSensitive => "telling capitals from small letters",
            Change::NewSigns => "new signs",
            Change::Chains => "several equals signs",
            Change::SignsInGaps => "signs in the gaps",
            Change::Joining => "joining numbers",
            Change::Brackets => "brackets",
            Change::EverySign => "all four signs",
            Change::WholeNumbers => "numbers of several digits",
            Change::CipherLine => "a cipher club's layout on one line",
        }
    }

    fn placed(
        &self,
        file: Option<&str>,
        [line, column]: [Option<usize>; 2],
        cause: &str,
    ) -> String {
        let parts = [
            file.map(String::from),
            line.map(|line| format!("line {line}")),
            column.map(|column| format!("column {column}")),
        ];
        match parts.into_iter().flatten().collect::<Vec<_>>().join(", ").as_str() {
            "" => cause.into(),
            place => format!("{place}: {cause}"),
        }
    }

    fn row(&self, name: RowName) -> String {
        row(name)
    }

    fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Typed => "the expression".into(),
            Subject::Result => "the result".into(),
            Subject::Row(name) => row(name),
            Subject::FirstSide => "the first side".into(),
            Subject::FirstUnknown => "the first unknown number".into(),
        }
    }

    fn stick(&self, stick: Stick) -> (&'static str, &'static str) {
        match stick {
            Stick::Top | Stick::Cap => ("top stick", "top"),
            Stick::UpperRight => ("upper right stick", "upper right"),
            Stick::LowerRight => ("lower right stick", "lower right"),
            Stick::Bottom | Stick::Foot => ("bottom stick", "bottom"),
            Stick::LowerLeft => ("lower left stick", "lower left"),
            Stick::UpperLeft => ("upper left stick", "upper left"),
            Stick::Middle => ("middle stick", "middle"),
            Stick::Bar => ("level stick", "level position"),
            Stick::Upright | Stick::Stem => ("upright stick", "upright position"),
            Stick::Slant => ("slanting stick", "upper left corner"),
            Stick::UpperBow => ("upper diagonal", "upper diagonal"),
            Stick::LowerBow => ("lower diagonal", "lower diagonal"),
            Stick::LeftDip => ("left diagonal", "left diagonal"),
            Stick::RightDip => ("right diagonal", "right diagonal"),
            Stick::RightStem => ("right upright", "right upright"),
            Stick::Crossing => ("crossing stick", "crossing diagonal"),
            Stick::SecondBar => ("lower stick", "lower position"),
            Stick::Slash | Stick::Arm => ("rising stick", "rising diagonal"),
            Stick::Backslash | Stick::Falling => ("falling stick", "falling diagonal"),
        }
    }

    fn step(&self, step: &Step) -> String {
        let stick = |place: Place| format!("the {} of {}", self.stick(place.stick).0, cell(place));
        let gap = |place: Place| format!("the {} of {}", self.stick(place.stick).1, cell(place));
        match (step.from, step.to) {
            (Some(from), Some(to)) if from.cell == to.cell && to.beside.is_none() => {
                format!("Move {} to its {}", stick(from), self.stick(to.stick).1)
            }
            (Some(from), Some(to)) => format!("Move {} to {}", stick(from), gap(to)),
            (Some(from), None) => format!("Remove {}", stick(from)),
            (None, Some(to)) => format!("Add a stick at {}", gap(to)),
            (None, None) => "Leave the sticks as they are".into(),
        }
    }

    fn difficulty(&self, grade: u8) -> String {
        format!("Difficulty: {grade} of 5")
    }
}

fn within(context: &Context, cause: &str, w: Wording) -> String {
    match context {
        Context::Option(key) => format!("in {}, {cause}", w.option(key)),
        Context::Key(key) => format!("{}: {cause}", (w.name)(Mention::Key(key), w.lang)),
        Context::Font => format!("in the font, {cause}"),
        Context::Field(name) => format!("in {name:?}: {cause}"),
        Context::Line(line) => format!("on line {line}, {cause}"),
        Context::Puzzle(index) => format!("puzzle {}: {cause}", index + 1),
        Context::JsonLine => format!("{cause}: write one JSON object on each line"),
        Context::PointIsBlank => format!("{cause} ({})", w.note(&Note::PointIsBlank)),
        Context::Reading(file) => format!("cannot read {file}: {cause}"),
        Context::Writing(file) => format!("cannot write {file}: {cause}"),
        Context::WritingOutput => format!("cannot write the output: {cause}"),
        Context::Folder(folder) => format!("cannot use the folder {folder}: {cause}"),
        Context::StartingThread => format!("cannot start a thread: {cause}"),
    }
}

fn text(cause: &BadText, w: Wording) -> String {
    match cause {
        BadText::EmptyPuzzle => "the puzzle is empty".into(),
        BadText::UnknownCharacter(c) if is_square_bracket(*c) => {
            format!("unknown character {}: write ( ) around a group, and ? for a box", character(*c))
        }
        BadText::UnknownCharacter(c) => format!("unknown character {}", character(*c)),
        BadText::DoubtfulX => {
            "among words that are spaced out, this x may be a letter or times: close the \
             words up, or write *"
                .into()
        }
        BadText::PointOrListNumber => {
            "this may be a decimal point or a number in a list: set decimals in columns, or put a \
             space after a list's number"
                .into()
        }
        BadText::TabOrListNumber => {
            "this may be a number in a list, or the start of the puzzle: end it with a full \
             stop, or take out the tab"
                .into()
        }
        BadText::UnopenedBracket => "this ')' closes no bracket".into(),
        BadText::UnclosedBracket => "this '(' is not closed".into(),
        BadText::MissingSign => "a sign is missing here; write '*' to multiply".into(),
        BadText::MissingEquals => "the equation has no '='".into(),
        BadText::MissingWord(Some(sign)) => format!("a word is missing before '{}'", sign.text()),
        BadText::MissingWord(None) => "a word is missing at the end".into(),
        BadText::LeadingZero => {
            format!("this word starts with 0, which needs {}", w.option("leading_zeros"))
        }
        BadText::DigitOutOfBase { digit, base } => format!("{digit} is no digit in base {base}"),
        BadText::TooManyLetters { letters, base, first_without } => format!(
            "too many letters: the puzzle has {letters} different ones, but base {base} has \
             only {base} digits ({first_without} is the first without one)"
        ),
        BadText::SecondEquals => "a second '=': an equation has exactly one".into(),
        BadText::LetterInNumber => format!(
            "under {} a letter is a whole number, so it stands alone: write ? for one digit",
            w.option("sticks")
        ),
        BadText::NoGap => "there is no gap for a sign: put a space or ? between the numbers".into(),
        BadText::NotAGap(c) => format!(
            "{c:?} cannot stand here: write numbers, with a space, ?, □, ○ or one sign between each two"
        ),
        BadText::LeadingMinus => "a minus may lead only a number that is a whole side".into(),
        BadText::MissingNumber { sign, is_after: true } => {
            format!("a number is missing after '{sign}'")
        }
        BadText::MissingNumber { sign, .. } => format!("a number is missing before '{sign}'"),
        BadText::LeadingPlus => format!(
            "a number is missing before '+' (a side may start with it under {})",
            w.option("leading_plus")
        ),
        BadText::NotAStickSign(sign) => {
            format!("'{}' cannot be laid in sticks: use + - * / and =", sign.text())
        }
        BadText::NotAStickSymbol => {
            "a stick equation has only digits and signs, no letters or blanks".into()
        }
        BadText::NotARomanNumeral => "a Roman numeral has only I, V, X, L, C, D and M".into(),
        BadText::SeveralStickPuzzles => {
            "a second equation starts here, but a stick puzzle is one: give each on a line of a file".into()
        }
        BadText::UnknownCommand(name) => format!("the LaTeX {name:?} cannot be read here"),
        BadText::UnmatchedBrace => "this brace has no partner".into(),
        BadText::DoubtfulStar => format!(
            "among words that are spaced out, this '*' may be a blank or times: close the words \
             up, or give {} and write × for times",
            w.setting("blanks", '*')
        ),
        BadText::DoubtfulColon => {
            "this ':' may end a heading or divide: take the heading out, or write /".into()
        }
        BadText::DoubtfulComma => {
            "this comma may separate thousands or two equations: take it out, or write ;".into()
        }
        BadText::DoubtfulGap => {
            "a second equation may start here, or the word may go on: write ; or close the gap".into()
        }
        BadText::StrayComma => {
            "this comma separates neither thousands nor two whole equations, and only a layout in \
             columns can have decimals".into()
        }
        BadText::QuotedNumber => {
            "a quoted number is decimal: write it in the base of the puzzle, without quotes".into()
        }
        BadText::MisplacedRemainder => "a remainder is written as in AB/C=D……E, one word on each side of the dots".into(),
        BadText::UnknownProperty => {
            "a number may be said to be prime, a square, a cube, triangular, odd, even or divisible by another".into()
        }
        BadText::ProseInProperty => {
            "this condition has words that are no part of a number: state one thing in each, with ; between them".into()
        }
        BadText::MisplacedProperty => {
            "a property is a whole condition: set it apart with ;, as in A+B=CD; CD is prime".into()
        }
        BadText::LetterNotInPuzzle(letter) => format!("the puzzle has no letter {letter}"),
        BadText::BlankInQuestion => format!(
            "a blank has no name to ask by: write letters in the puzzle, with {} if they may be equal",
            w.option("shared_digits")
        ),
        BadText::NotAnExpression => "a question is one expression in whole words, such as A+B, with no comparison".into(),
        BadText::NoSuchPart(role) => format!(
            "{} cannot be asked for: the puzzle has no division of whole numbers that shows it",
            row(RowName { role: *role, number: 1 })
        ),
        BadText::SeveralQuestions => "these are several questions: ask one at a time".into(),
        BadText::ExtremeInWords(option) => {
            format!("this question asks for the {option} value, which needs {}", w.option(option))
        }
        BadText::WordsBeforePuzzle => {
            "these words stand before the puzzle: take them out, and give any rule that they state as an option".into()
        }
        BadText::BudgetInWords(option, count) => format!(
            "an instruction in words cannot be read: leave only the equation, and give {}",
            count.map_or_else(|| w.option(option), |count| w.setting(option, count))
        ),
        BadText::DecimalInLine => {
            "decimals are read only in one sum, product or quotient with unknown digits and its result \
             last, as in 3.?+1.5=?.2: write it so, or in whole numbers".into()
        }
        BadText::NotOneNumber => format!(
            "{} and {} take one number, with no sign in it",
            w.option("largest"),
            w.option("smallest")
        ),
    }
}

fn grid(cause: &BadGrid) -> String {
    match cause {
        BadGrid::StraySigns => {
            "this row of signs needs a row of a grid over and under it; on a pipe each equation is \
             answered at once, so give a grid in a file, as JSON Lines, or to `truesum solve -`"
                .into()
        }
        BadGrid::NotAGridRow => {
            "a row of a grid is words with one sign between each two, or results with only spaces"
                .into()
        }
        BadGrid::ShortGridRow { words, columns } => {
            format!("this row has {words} words, but the grid has {columns} columns")
        }
        BadGrid::MissingSignRow => {
            "this row of the grid needs a row of signs or a rule over it".into()
        }
        BadGrid::BetweenColumns => {
            "this stands between two columns of the grid: move it into one".into()
        }
        BadGrid::SharedColumn => {
            "this stands in the same column of the grid as the one before it".into()
        }
        BadGrid::BrokenColumn(column) => {
            format!("column {column} of the grid lacks a sign or a word at this row")
        }
        BadGrid::ColumnWithoutEquals(column) => {
            format!(
                "column {column} of the grid has no '=': put a rule, such as -----, over the last row"
            )
        }
    }
}

fn layout(cause: &BadLayout) -> String {
    match cause {
        BadLayout::UnknownMark(c) if is_square_bracket(*c) => {
            format!("this row has the unknown character {}: write ? or □ for a box", character(*c))
        }
        BadLayout::UnknownMark(c) => {
            format!("this row has the unknown character {}", character(*c))
        }
        BadLayout::MisplacedSign(sign) => format!("this row cannot have {sign:?} here"),
        BadLayout::NoRule => {
            "a layout needs rows of digits with a sign or a rule, such as -----".into()
        }
        BadLayout::RuleWithoutRow => {
            "this rule has no row over it; in a file an empty line ends a layout, so remove \
             any before the rule, or give the layout to `truesum solve -`"
                .into()
        }
        BadLayout::RuleOrBlanks => {
            "this line may be a rule or a row of blanks; write rules with - and blanks with *"
                .into()
        }
        BadLayout::HashOrComment => {
            "'#' cannot be a blank here, since a row that is '#' alone or starts with '# ' is \
             a comment; write blanks with *"
                .into()
        }
        BadLayout::NoResult => "this row has no result under its rule".into(),
        BadLayout::LoneRow => "this row stands alone over the rule, where two are needed".into(),
        BadLayout::SignOrCell => {
            "this row may start with a sign or with a cell; write +, - or × before it".into()
        }
        BadLayout::RowAfterResult => "this row follows the result of a sum".into(),
        BadLayout::NoRuleOverResult => {
            "this row needs a rule over it, or a rule and the result under it".into()
        }
        BadLayout::NoQuotient => "this row needs a quotient over it".into(),
        BadLayout::RowOverQuotient => "this row is one too many over the dividend".into(),
        BadLayout::EmptyBracketSide => "this row needs a number on each side of a bracket".into(),
        BadLayout::DifferenceOverRule => {
            "this row is a difference, so a product must come before the rule".into()
        }
        BadLayout::TwoRemainders => {
            "this remainder is not written as the last row is; make them alike, or drop one".into()
        }
        BadLayout::NoRoot => "this row needs its root over it".into(),
        BadLayout::RootLength { digits, pairs } => format!(
            "this root has {digits} digits, but the number under it has {pairs} pairs of digits"
        ),
        BadLayout::MisplacedPoint(at) => {
            format!("the decimal point of this row ({}) does not fit those of the others", row(*at))
        }
        BadLayout::NotACipherLine => {
            "a layout needs rows on several lines, or a cipher club's line: A/B=C; -D=E; -F=G, or \
             A*B=C+D=E, or A gives root B; -C=D"
                .into()
        }
        BadLayout::RowEndsElsewhere(at, Some(other)) => {
            format!(
                "this row ({}) does not end in the same column as {}: {}",
                row(*at),
                row(*other),
                lining_up(*at)
            )
        }
        BadLayout::RowEndsElsewhere(at, None) => {
            format!(
                "this row ({}) does not end in the same column as the first row: {}",
                row(*at),
                lining_up(*at)
            )
        }
        BadLayout::RowOutOfColumns(at, other) => {
            format!(
                "this row ({}) does not line up with the columns of {}: {}",
                row(*at),
                row(*other),
                lining_up(*at)
            )
        }
        BadLayout::RowStartsTooEarly(at, other) => {
            format!("this row ({}) starts to the left of {}", row(*at), row(*other))
        }
        BadLayout::RowsDoNotFit(at, other) => format!(
            "this row ({}) has no indentation, and the rows from here on do not fit {}",
            row(*at),
            row(*other)
        ),
        BadLayout::NoDigitForRow(at, other) => {
            format!("this row ({}) ends in a column where {} has no digit", row(*at), row(*other))
        }
        BadLayout::NoRowForDigit(at) => format!(
            "in this row ({}) a digit that is not 0 has no partial product in its column",
            row(*at)
        ),
        BadLayout::TwoRowsForDigit(at) => {
            format!("this row ({}) ends in the same column as an earlier partial product", row(*at))
        }
        BadLayout::RowsOutOfOrder(at) => {
            format!("this row ({}) ends to the left of the partial product before it", row(*at))
        }
        BadLayout::RowOffDifference(at) => {
            format!("this row ({}) does not end in the same column as the row over it", row(*at))
        }
        BadLayout::TooManyReadings(at) => format!(
            "this row ({}) and those under it have too many readings; indent them",
            row(*at)
        ),
        BadLayout::AmbiguousRows(at) => format!(
            "this row ({}) can be lined up in more than one way that has a solution; indent \
             the rows",
            row(*at)
        ),
    }
}

/// How to mend a row that is out of its columns.
fn lining_up(at: RowName) -> &'static str {
    match at.role.is_work() {
        true => "add or remove spaces until each digit stands in its column",
        false => {
            "add or remove spaces until the last digits are in one column, or write the puzzle on \
             one line, as in 4?7+12=439"
        }
    }
}

fn judge_input(cause: &BadJudgeInput) -> String {
    match cause {
        BadJudgeInput::InputEnds(at) => {
            format!("the input ends before {}", at.map_or("N", |at| ALPHA_ROWS[at]))
        }
        BadJudgeInput::BadSize(most) => format!("N must be a whole number from 1 to {most}"),
        BadJudgeInput::NotACapital { found, base } => format!(
            "{found:?} is not one of the first {base} capitals, A to {}",
            char::from(b'A' + base - 1)
        ),
        BadJudgeInput::WrongRowLength { row, length, base } => {
            format!("wrong row length: {} has {length} letters, but N is {base}", ALPHA_ROWS[*row])
        }
        BadJudgeInput::TextAfterRows => "nothing may follow the three rows".into(),
        BadJudgeInput::ExpectedNumber(Some(c)) => {
            format!("expected three whole numbers, such as 5 7 7, but found {c:?}")
        }
        BadJudgeInput::ExpectedNumber(None) => {
            "expected three whole numbers, such as 5 7 7, but the input ends".into()
        }
        BadJudgeInput::TextAfterNumbers(c) => {
            format!("expected nothing after the third number, but found {c:?}")
        }
        BadJudgeInput::PaddedNumber => "a number must not start with 0".into(),
        BadJudgeInput::NumberTooLong => {
            "a number must be from 0 to 999; for longer ones, use solve --signs none".into()
        }
        BadJudgeInput::MissingHash => "the equation must end with #".into(),
        BadJudgeInput::ProductInGame => "this problem has only the signs +, - and =".into(),
    }
}

fn rules(cause: &BadRules, w: Wording) -> String {
    match cause {
        BadRules::UnknownOption { option, known } => {
            format!("unknown option {option:?}: use {}", known.join(", "))
        }
        BadRules::RepeatedOption => "it is set twice".into(),
        BadRules::ClashingOptions(other) => format!("it cannot be used with {other:?}"),
        BadRules::UnknownKind(name) => format!("unknown kind {name:?}: use {}", either(&Kind::ALL)),
        BadRules::UnknownLanguage(name) => {
            format!("unknown language {name:?}: use {}", either(&Lang::ALL))
        }
        BadRules::UnknownRules(name) => {
            format!("unknown rules {name:?}: use classic, noi2003 or mathsticks")
        }
        BadRules::UnknownFont { name, may_be_file: false } => {
            format!("unknown font {name:?}: use classic, either-one or loose")
        }
        BadRules::UnknownFont { name, .. } => format!(
            "unknown font {name:?}: use classic, either-one or loose, or a file as in {}",
            w.setting("font", "my.toml")
        ),
        BadRules::BadSwitch(value) => format!("write true or false, not {value:?}"),
        BadRules::BadBudget(value) => {
            format!("{value:?} is not a number of sticks, such as 2, or a range, such as 1..2")
        }
        BadRules::EmptyRange { least, most } => {
            format!("the range {least}..{most} is empty: write {most}..{least}")
        }
        BadRules::BadSigns(value) => {
            format!("{value:?} is not a set of signs: use some of +-*/= or none")
        }
        BadRules::BadBase(value) => format!("the base must be from 2 to 64, not {value}"),
        BadRules::SticksAreDecimal { is_order: false } => format!(
            "sticks are decimal; to test a sum in another base, add {}",
            w.setting("kind", Kind::Letters)
        ),
        BadRules::SticksAreDecimal { .. } => {
            format!("sticks are decimal: {} is for letters and skeletons", w.option("base"))
        }
        BadRules::BadDigits { symbol, base } => {
            format!("{} has {symbol:?}, which is no digit in base {base}", w.option("digits"))
        }
        BadRules::NotABlank(c) => format!("{c:?} cannot be a blank: it is a digit or a sign"),
        BadRules::NoDigits => format!("{} names no digit", w.option("digits")),
        BadRules::BadGiven => {
            "write a letter, '=' and a number below the base, such as M=1 or M=12".into()
        }
        BadRules::UnknownGiven(typed) => {
            format!("{} names {typed:?}, no letter of the puzzle", w.option("given"))
        }
        BadRules::ImpossibleGiven { letter, digit, reason } => format!(
            "{} cannot hold: {}",
            w.setting("given", format!("{letter}={digit}")),
            obstacle(letter, *digit, reason, w)
        ),
        BadRules::NoBudget => format!(
            "{} and {} need a budget: give {}, {} or {}",
            w.option("largest"),
            w.option("smallest"),
            w.option("move"),
            w.option("add"),
            w.option("remove")
        ),
        BadRules::NotPositive(value) => format!("write a whole number from 1 up, not {value:?}"),
        BadRules::OddAndEven(c) => {
            format!("{c:?} is named by both {} and {}", w.option("odd"), w.option("even"))
        }
        BadRules::EqualsInGap => {
            format!("a gap takes only + - * or /: take = out of {}", w.option("signs"))
        }
        BadRules::RomanWith(option) => {
            format!("{} cannot go with {}", w.option(option), w.option("roman"))
        }
        BadRules::ZeroLimit => "the limit must be at least 1".into(),
    }
}

fn word_list(cause: &BadWordList) -> String {
    match cause {
        BadWordList::NoWords => "the word list has no words".into(),
        BadWordList::EmptyWord => "a word is missing".into(),
        BadWordList::NotALetter(found) => {
            format!("{found:?} is no letter: write one word, or word:value, a line")
        }
        BadWordList::BadWordValue(value) => {
            format!("the value {value:?} is no whole number from 0 to {}", u64::MAX)
        }
        BadWordList::MixedWordValues { with, without } => format!(
            "{with} has a value and {without} has none: write every word as word:value, or none"
        ),
        BadWordList::TwoWordValues(word) => format!("{word} is listed already, with another value"),
    }
}

fn font(cause: &BadFont) -> String {
    match cause {
        BadFont::BadToml(reason) => reason.clone(),
        BadFont::ShapesNotAList => "expected a list: write shapes = [[\"top\", \"middle\"]]".into(),
        BadFont::NoFontFormat => "a font file starts with `format = 1`".into(),
        BadFont::NewerFontFormat(found) => {
            format!("format {found} needs a newer truesum: this one reads format 1")
        }
        BadFont::BadFontFormat(found) => format!("there is no format {found}: write `format = 1`"),
        BadFont::MissingGlyphs(symbols) => format!(
            "the font cannot lay {symbols}: give each a glyph in its own kind of cell, or \
             keep those of a built-in font with `extends = \"classic\"`"
        ),
        BadFont::BadGlyphText(text) => {
            format!("a glyph reads as one or two digits or one of +-*/=, not {text:?}")
        }
        BadFont::EmptyGlyph => "a glyph needs a shape".into(),
        BadFont::RepeatedShape => "this shape is listed twice".into(),
        BadFont::ShapeInOtherCell => {
            "this shape lies in another kind of cell than the first: give it its own [[glyph]]"
                .into()
        }
        BadFont::UnequalShapes { first, this } => format!(
            "the shapes of a glyph have equally many sticks, but the first has {first} and \
             this one {this}: give it its own [[glyph]]"
        ),
        BadFont::SharedShape { old, new } if old == new => format!(
            "another glyph for {new} has this shape: drop one, or set `replace = true` if the \
             other is built in"
        ),
        BadFont::SharedShape { old, new } => {
            format!("this shape would read as both {old} and {new}")
        }
        BadFont::CannotBeLaid(text) => format!(
            "a puzzle cannot be laid with this {text}: `laid` is for one digit in a digit's \
             cell, or a sign in a sign's"
        ),
        BadFont::LaidTwice(text) => format!("only one glyph for {text} can have `laid = true`"),
        BadFont::EmptyShape => "a shape needs a stick".into(),
        BadFont::UnknownStick { name, known } => {
            format!("unknown stick {name:?}: use {}", known.join(", "))
        }
        BadFont::RepeatedStick(name) => format!("the stick {name:?} is listed twice"),
        BadFont::StickInOtherCell { name, is_of_digit: true } => {
            format!("{name:?} lies in a digit's cell, but the sticks before it lie in a sign's")
        }
        BadFont::StickInOtherCell { name, .. } => {
            format!("{name:?} lies in a sign's cell, but the sticks before it lie in a digit's")
        }
    }
}

fn file(cause: &BadFile, w: Wording) -> String {
    match cause {
        BadFile::System(reason) => reason.clone(),
        BadFile::ReadOnly => "the file is read-only".into(),
        BadFile::NotUtf8(byte) => format!(
            "{} is not UTF-8: save the file as UTF-8, or name its encoding, as in {}",
            byte.map_or("the text".into(), |byte| format!("byte 0x{byte:02X}")),
            w.setting("encoding", "windows-1252")
        ),
        BadFile::JsonOnSeveralLines => {
            "this is JSON on several lines: write one object on each line, as `jq -c .` does".into()
        }
        BadFile::NoPuzzleColumn(names) => {
            format!("it is a table with no column named \"puzzle\": rename one of {names:?}")
        }
        BadFile::Utf32 => "it is UTF-32: save it as UTF-8".into(),
        BadFile::NotText => {
            "it is a workbook, a document or an archive: save it as CSV or plain text, in UTF-8"
                .into()
        }
        BadFile::BadJson(reason) => reason.clone(),
        BadFile::JsonList => {
            "this is a JSON list: write one object on each line, as `jq -c '.[]'` does".into()
        }
        BadFile::RepeatedField => "two fields have this name".into(),
        BadFile::NotAWholeNumber(value) => format!("{value} is not a whole number"),
        BadFile::MissingPuzzle => "the \"puzzle\" is absent or empty".into(),
        BadFile::BadFormat { known } => format!("there is no format 0: write {known}"),
        BadFile::NewerFormat { found, known } => {
            format!("format {found} needs a newer truesum: this one reads format {known}")
        }
        BadFile::UnclosedQuote => {
            "a quote opens here and never closes, so the rest of the file cannot be read".into()
        }
        BadFile::TooManyCells { cells, columns } => format!(
            "this row has {cells} cells, but the header has {columns}: put quotes around a \
             cell that holds the delimiter"
        ),
        BadFile::MissingAnswer => {
            "there is no \"answer\", \"answers\" or \"solutions\" here".into()
        }
        BadFile::MissingReply => "there is no \"reply\", \"response\" or \"answer\" here".into(),
        BadFile::BadAnswer => {
            "an answer is text, an object of letters and digits, or one with an \"equation\"".into()
        }
        BadFile::NoPuzzle(file) => format!("{file} has no puzzle"),
        BadFile::SecondPuzzle { file, line } => {
            format!("{file} has a second puzzle on line {line}")
        }
        BadFile::NothingToAudit => "the file holds no puzzle to audit".into(),
        BadFile::FileExists(file) => format!(
            "{file} exists: choose another folder with {}, or overwrite with {}",
            w.option("o"),
            w.option("force")
        ),
    }
}

fn command(cause: &BadCommand) -> String {
    match cause {
        BadCommand::NoAnswerArgument => {
            "give the answer too: truesum check --layout FILE ANSWER".into()
        }
        BadCommand::PictureToTerminal(format) => format!("a terminal cannot show a {format}"),
        BadCommand::NotAPictureName(name) => format!("{name} is no .svg, .png or .pdf file"),
        BadCommand::FormatClash { asked, named } => {
            format!("--format {asked} does not fit a .{named} file")
        }
    }
}

fn position(cause: &BadPosition, w: Wording) -> String {
    let cause = match cause {
        BadPosition::Unreadable => {
            "give letters with their digits, as in M=1,O=0, or the puzzle partly filled in".into()
        }
        BadPosition::UnknownLetter(letter) => format!("the puzzle has no letter {letter}"),
        BadPosition::OtherLength { number, cells } => {
            format!("number {number} must keep its length, {cells}")
        }
        BadPosition::ChangedCell { number } => {
            format!("number {number} changes a digit or a letter of the puzzle")
        }
    };
    format!("in {}: {cause}", w.option("so_far"))
}

fn picture(cause: &BadPicture, w: Wording) -> String {
    match cause {
        BadPicture::UnknownFormat(name) => format!("unknown format {name:?}: use svg, png or pdf"),
        BadPicture::MissingFeature(name) => format!("this build lacks the feature {name:?}"),
        BadPicture::BadScale { least, most } => format!("the scale must be from {least} to {most}"),
        BadPicture::BadSolutionNumber(most) => {
            format!("the number of a solution must be from 1 to {most}")
        }
        BadPicture::CannotAnimate(format) => format!("only an svg can be animated, not a {format}"),
        BadPicture::TooFewSolutions(0) => "the puzzle has no solution".into(),
        BadPicture::TooFewSolutions(count) => {
            format!("the puzzle has only {count} solution{}", if *count == 1 { "" } else { "s" })
        }
        BadPicture::OtherSolution => "the solution belongs to another puzzle".into(),
        BadPicture::MissingCharacter { character: c, can_add: false } => {
            format!("no font has the character {}", character(*c))
        }
        BadPicture::MissingCharacter { character: c, .. } => format!(
            "no font has the character {}: name one that has with {}",
            character(*c),
            w.option("text_font")
        ),
        BadPicture::NotATypeface => "it is not a TrueType or OpenType font".into(),
        BadPicture::DamagedTypeface(text) => format!("the font for {text:?} is damaged"),
        BadPicture::TypefaceNotEmbeddable => "one of the fonts cannot be put into a PDF".into(),
        BadPicture::EmptyPicture => "the picture is empty".into(),
        BadPicture::CannotEncode(reason) => format!("cannot encode the png: {reason}"),
        BadPicture::EmptySheet => "a worksheet needs at least one puzzle".into(),
        BadPicture::TooLargeForPage => "it is too large to be read on one page".into(),
        BadPicture::NoGrid => "a stick puzzle has a board, and no grid".into(),
        BadPicture::UnknownLabels(name) => {
            format!("unknown labels {name:?}: use cells or mathsticks")
        }
        BadPicture::NotMathsticks => {
            "MathSticks names only the places of six digits, and the upright of one + or -".into()
        }
        BadPicture::NoBoard => "only a stick puzzle has a board".into(),
        BadPicture::NoSymbol(cell) => format!("cell {cell} shows no digit and no sign"),
    }
}

fn limit(cause: &OverLimit, w: Wording) -> String {
    match cause {
        OverLimit::TooManyCharacters(most) => {
            format!("a puzzle may have {most} characters at most")
        }
        OverLimit::TooManySymbols(most) => format!("a cryptarithm may have {most} symbols at most"),
        OverLimit::TooManyTerms(most) => format!("a cryptarithm may have {most} terms at most"),
        OverLimit::TooDeep(most) => format!("brackets and powers nest over {most} deep"),
        OverLimit::NumeralTooLong(most) => format!("a numeral may have {most} letters at most"),
        OverLimit::LayoutTooLong(most) => format!("a layout may have {most} lines at most"),
        OverLimit::LayoutTooLarge(most) => {
            format!("a layout may have {most} places (lines times width) at most")
        }
        OverLimit::LayoutTooFull(most) => format!("a layout may have {most} symbols at most"),
        OverLimit::TooManySolutions(most) => format!(
            "there are over {most} solutions, too many to list: use {}, or {} or less",
            w.option("count"),
            w.setting("limit", most)
        ),
        OverLimit::TooManyValues(most) => format!(
            "the question has over {most} values, too many to list: use {} or {}",
            w.option("largest"),
            w.option("smallest")
        ),
        OverLimit::TooManyDigits(most) => {
            format!("a puzzle of signs may have {most} digits at most")
        }
        OverLimit::TooManyWays(power) => format!(
            "there are over 10^{power} ways to fill the gaps: use fewer numbers, or fewer {}",
            w.option("signs")
        ),
        OverLimit::TooManySticks(most) => format!("{} may be {most} at most", w.option("sticks")),
        OverLimit::PatternTooWide => {
            "the pattern has too many numbers to count for so many sticks".into()
        }
        OverLimit::TooManyMoves(most) => format!(
            "too many moves in too long an equation: the search needs a table of over {most} \
             entries"
        ),
        OverLimit::BudgetTooLarge => {
            "the budget is too large: up to about 4,000 sticks may change".into()
        }
        OverLimit::PatternTooLong(most) => {
            format!("{} has at most {most} symbols", w.option("pattern"))
        }
        OverLimit::TooManyBoards => format!(
            "{} has too many boards to go through: ask for some with {}",
            w.option("pattern"),
            w.option("n")
        ),
        OverLimit::TooManyBoardsToCount => format!(
            "{} has too many boards to count: fix some digits, or use {}",
            w.option("pattern"),
            w.option("shard")
        ),
        OverLimit::NoMoreCases => "no further different case was found".into(),
        OverLimit::TooLongToDraw(most) => {
            format!("the puzzle is too long to draw: a picture holds {most} characters at most")
        }
        OverLimit::TooManyPixels { width, height, millions } => format!(
            "the picture would be {width} by {height} pixels, and a png has {millions} \
             million at most: lower the scale, or use svg"
        ),
        OverLimit::TooManyPuzzles(most) => format!("a worksheet may have {most} puzzles at most"),
        OverLimit::TooManyBytes { part, mebibytes } => {
            format!("{} {mebibytes} MiB", too_long(part))
        }
        OverLimit::RunTooLong { line, most } => {
            format!("the layout on line {line} has more than {most} lines")
        }
    }
}

fn stopped(cause: &StoppedBefore) -> String {
    match cause {
        StoppedBefore::Reading => "the search was stopped before the columns were settled".into(),
        StoppedBefore::Solving => "the search was stopped before it found an answer".into(),
        StoppedBefore::Grading => "the search was stopped before the puzzle was graded".into(),
        StoppedBefore::Drawing => "the search for the solution did not finish".into(),
    }
}

fn obstacle(letter: &str, digit: u8, obstacle: &Obstacle, w: Wording) -> String {
    match obstacle {
        Obstacle::Base(base) => format!("{digit} is no digit in base {base}"),
        Obstacle::AlsoGiven(other, its_digit) => format!("{other}={its_digit} is given too"),
        Obstacle::RuledOut => {
            format!("{} or {} rules {digit} out", w.option("digits"), w.option("exclude_given"))
        }
        Obstacle::StartsWord => format!("{letter} starts a word that may not start with 0"),
    }
}

fn too_long(part: &Part) -> String {
    match part {
        Part::Whole => "it is longer than".into(),
        Part::File(name) => format!("{name} is too long: it is over"),
        Part::Font(name) => format!("{name} is no font: it is over"),
        Part::Line(line) => format!("line {line} is longer than"),
        Part::Layout(line) => format!("the layout on line {line} is longer than"),
        Part::Row(line) => format!("the row on line {line} is longer than"),
    }
}

fn row(RowName { role, number }: RowName) -> String {
    match role {
        Role::Addend | Role::Subtrahend => format!("term {number}"),
        Role::Partial => format!("partial product {number}"),
        Role::Working => format!("difference {number}"),
        Role::Multiplicand => "the multiplicand".into(),
        Role::Multiplier => "the multiplier".into(),
        Role::Result => "the result".into(),
        Role::Quotient => "the quotient".into(),
        Role::Divisor => "the divisor".into(),
        Role::Dividend => "the dividend".into(),
        Role::Root => "the root".into(),
        Role::Radicand => "the radicand".into(),
        Role::Remainder => "the remainder".into(),
    }
}

fn cell(place: Place) -> String {
    let gap = match place.beside {
        None => "",
        Some(Side::Before) => "a new cell before ",
        Some(Side::After) => "a new cell after ",
    };
    format!("{gap}the {} (cell {})", place.symbol, place.cell)
}

fn puzzles(kind: Kind) -> &'static str {
    match kind {
        Kind::Sticks => "matchsticks",
        Kind::Letters => "letters",
        Kind::Skeleton => "a layout",
        Kind::Signs => "signs between numbers",
    }
}

fn character(c: char) -> String {
    format!("{c:?} (U+{:04X})", u32::from(c))
}

fn either(names: &[impl Display]) -> String {
    joined(names, ", ", " or ")
}
