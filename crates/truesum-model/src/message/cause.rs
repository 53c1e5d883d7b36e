//! Everything that can go wrong. A variant's name, in kebab case, is its code, which programs rely
//! on: `docs/errors.md` lists them, and a test holds the two together.

use strum::{IntoStaticStr, VariantNames};

use super::order::BadOrder;
use crate::role::{Role, RowName};
use crate::symbol::Sign;

macro_rules! causes {
    ($(#[doc = $about:literal] $group:ident($name:ident) $({ $($variants:tt)* })?)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($group($name),)*
            Undecided,
            /// A fault in truesum itself, in English for its maintainers.
            Internal(&'static str),
            /// A cause in a part of the input, with its line and column there.
            Within { context: Context, place: Option<(usize, usize)>, cause: Box<Cause> },
        }

        impl Cause {
            /// What each group is about, with its codes.
            pub const CODES: &[(&str, &[&str])] =
                &[$(($about, $name::VARIANTS),)* ("Any search.", &["undecided", "internal"])];

            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$group(cause) => cause.into(),)*
                    Self::Undecided => "undecided",
                    Self::Internal(_) => "internal",
                    Self::Within { cause, .. } => cause.code(),
                }
            }
        }

        $(
            $(
                #[doc = $about]
                #[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
                #[strum(serialize_all = "kebab-case")]
                pub enum $name { $($variants)* }
            )?

            impl From<$name> for Cause {
                fn from(cause: $name) -> Self {
                    Self::$group(cause)
                }
            }
        )*
    };
}

/// What a cause is a part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Context {
    /// The value of an option.
    Option(&'static str),
    /// A key of the rules object.
    Key(String),
    /// A font file that is given as text.
    Font,
    /// A field of a record.
    Field(String),
    /// A line that stands before the puzzle.
    Line(usize),
    /// A puzzle of a worksheet, from 0.
    Puzzle(usize),
    /// A line that should have been one JSON object.
    JsonLine,
    /// A layout in which `.` was taken for a blank.
    PointIsBlank,
    Reading(String),
    Writing(String),
    WritingOutput,
    Folder(String),
    StartingThread,
}

causes! {
    /// A puzzle of one line.
    Text(BadText) {
        EmptyPuzzle,
        UnknownCharacter(char),
        DoubtfulX,
        PointOrListNumber,
        TabOrListNumber,
        UnopenedBracket,
        UnclosedBracket,
        MissingSign,
        MissingEquals,
        /// Before this sign, or at the end.
        MissingWord(Option<Sign>),
        LeadingZero,
        DigitOutOfBase { digit: u8, base: u8 },
        TooManyLetters { letters: usize, base: u8, first_without: String },
        SecondEquals,
        MissingNumber { sign: char, is_after: bool },
        LeadingPlus,
        NotAStickSign(Sign),
        NotAStickSymbol,
        NotARomanNumeral,
        NotOneNumber,
        SeveralStickPuzzles,
        UnknownCommand(String),
        UnmatchedBrace,
        DoubtfulStar,
        DoubtfulColon,
        DoubtfulComma,
        DoubtfulGap,
        StrayComma,
        QuotedNumber,
        MisplacedRemainder,
        MisplacedProperty,
        UnknownProperty,
        ProseInProperty,
        /// In a question.
        LetterNotInPuzzle(String),
        BlankInQuestion,
        NotAnExpression,
        /// In a pattern of sticks.
        LetterInNumber,
        /// Between numbers that are to get signs.
        NoGap,
        NotAGap(char),
        LeadingMinus,
        /// A question names this part of a division.
        NoSuchPart(Role),
        SeveralQuestions,
        /// The option that a question in the text needs.
        ExtremeInWords(&'static str),
        WordsBeforePuzzle,
        /// The option and the value that the words seem to give.
        BudgetInWords(&'static str, Option<u32>),
        DecimalInLine,
    }

    /// A grid, whose equations run across and down.
    Grid(BadGrid) {
        StraySigns,
        NotAGridRow,
        ShortGridRow { words: usize, columns: usize },
        MissingSignRow,
        BetweenColumns,
        SharedColumn,
        /// A column, from 1.
        BrokenColumn(usize),
        ColumnWithoutEquals(usize),
    }

    /// A column layout. Most of these point at a row.
    Layout(BadLayout) {
        UnknownMark(char),
        MisplacedSign(char),
        NoRule,
        RuleWithoutRow,
        RuleOrBlanks,
        HashOrComment,
        NoResult,
        LoneRow,
        SignOrCell,
        RowAfterResult,
        NoRuleOverResult,
        NoQuotient,
        RowOverQuotient,
        EmptyBracketSide,
        DifferenceOverRule,
        TwoRemainders,
        NoRoot, RootLength { digits: usize, pairs: usize }, MisplacedPoint(RowName), NotACipherLine,
        /// The second row is the one that it should end under, or else the first row.
        RowEndsElsewhere(RowName, Option<RowName>),
        RowOutOfColumns(RowName, RowName),
        RowStartsTooEarly(RowName, RowName),
        RowsDoNotFit(RowName, RowName),
        NoDigitForRow(RowName, RowName),
        NoRowForDigit(RowName),
        TwoRowsForDigit(RowName),
        RowsOutOfOrder(RowName),
        RowOffDifference(RowName),
        TooManyReadings(RowName),
        AmbiguousRows(RowName),
    }

    /// The input of an olympiad problem.
    JudgeInput(BadJudgeInput) {
        /// Before this row of three, from 0, or before N.
        InputEnds(Option<usize>),
        BadSize(u8),
        NotACapital { found: char, base: u8 },
        WrongRowLength { row: usize, length: usize, base: u8 },
        TextAfterRows,
        /// What stands there instead, unless the input ends.
        ExpectedNumber(Option<char>),
        TextAfterNumbers(char),
        PaddedNumber,
        NumberTooLong,
        MissingHash,
        ProductInGame,
    }

    /// The rules, and values of any option.
    Rules(BadRules) {
        UnknownOption { option: String, known: Vec<&'static str> },
        RepeatedOption,
        ClashingOptions(&'static str),
        UnknownKind(String),
        UnknownLanguage(String),
        UnknownRules(String),
        UnknownFont { name: String, may_be_file: bool },
        BadSwitch(String),
        BadBudget(String),
        EmptyRange { least: u32, most: u32 },
        BadSigns(String),
        BadBase(String),
        SticksAreDecimal { is_order: bool },
        BadDigits { symbol: char, base: u8 },
        NoDigits, NotABlank(char),
        BadGiven,
        UnknownGiven(String),
        ImpossibleGiven { letter: String, digit: u8, reason: Obstacle },
        NoBudget,
        ZeroLimit,
        NotPositive(String),
        OddAndEven(char),
        EqualsInGap,
        RomanWith(&'static str),
    }

    /// An order for new puzzles.
    Order(BadOrder)

    /// A list of words.
    WordList(BadWordList) {
        NoWords,
        EmptyWord,
        NotALetter(String),
        BadWordValue(String),
        MixedWordValues { with: String, without: String },
        TwoWordValues(String),
    }

    /// A font file.
    Font(BadFont) {
        /// In the words of the TOML parser.
        BadToml(String),
        ShapesNotAList,
        NoFontFormat,
        NewerFontFormat(i64),
        BadFontFormat(i64),
        MissingGlyphs(String),
        BadGlyphText(String),
        EmptyGlyph,
        RepeatedShape,
        ShapeInOtherCell,
        UnequalShapes { first: u32, this: u32 },
        SharedShape { old: String, new: String },
        CannotBeLaid(String),
        LaidTwice(String),
        EmptyShape,
        UnknownStick { name: String, known: Vec<&'static str> },
        RepeatedStick(String),
        StickInOtherCell { name: String, is_of_digit: bool },
    }

    /// Files, and the records in them.
    File(BadFile) {
        /// In the words of the operating system.
        System(String),
        ReadOnly,
        /// The first byte that is not, if it is known.
        #[strum(serialize = "not-utf8")]
        NotUtf8(Option<u8>),
        #[strum(serialize = "utf32")]
        Utf32,
        NotText,
        /// In the words of the JSON parser.
        BadJson(String),
        JsonList, JsonOnSeveralLines, NoPuzzleColumn(Vec<String>),
        RepeatedField,
        NotAWholeNumber(String),
        MissingPuzzle,
        BadFormat { known: u32 },
        NewerFormat { found: u32, known: u32 },
        UnclosedQuote,
        TooManyCells { cells: usize, columns: usize },
        MissingAnswer,
        MissingReply,
        BadAnswer,
        NoPuzzle(String),
        SecondPuzzle { file: String, line: usize },
        NothingToAudit,
        FileExists(String),
    }

    /// Arguments that only the command has.
    Command(BadCommand) {
        NoAnswerArgument,
        PictureToTerminal(String),
        NotAPictureName(String),
        FormatClash { asked: String, named: String },
    }

    /// A player's position.
    Position(BadPosition) {
        #[strum(serialize = "unreadable-position")]
        Unreadable,
        #[strum(serialize = "unknown-letter-in-position")]
        UnknownLetter(String),
        /// The number or row of the puzzle, from 1, and how many cells it has.
        #[strum(serialize = "wrong-length-in-position")]
        OtherLength { number: usize, cells: usize },
        #[strum(serialize = "changed-cell-in-position")]
        ChangedCell { number: usize },
    }

    /// Pictures and worksheets.
    Picture(BadPicture) {
        UnknownFormat(String),
        MissingFeature(String),
        BadScale { least: String, most: String },
        BadSolutionNumber(usize),
        CannotAnimate(String),
        TooFewSolutions(usize),
        OtherSolution,
        /// `can_add` is set where the front end has an option for further fonts.
        MissingCharacter { character: char, can_add: bool },
        NotATypeface,
        DamagedTypeface(String),
        TypefaceNotEmbeddable,
        EmptyPicture,
        /// In the words of the encoder.
        CannotEncode(String),
        EmptySheet,
        TooLargeForPage,
        NoGrid,
        NoBoard,
        /// The cell of a board, from 1.
        NoSymbol(usize),
        UnknownLabels(String),
        NotMathsticks,
    }

    /// Limits. Each holds the limit that was passed.
    Limit(OverLimit) {
        TooManyCharacters(usize),
        TooManySymbols(usize),
        TooManyTerms(usize),
        TooDeep(usize),
        NumeralTooLong(usize),
        LayoutTooLong(usize),
        LayoutTooLarge(usize),
        LayoutTooFull(usize),
        TooManySolutions(usize),
        TooManyValues(usize),
        TooManyDigits(usize),
        /// The power of ten that the ways to put signs may not exceed.
        TooManyWays(u32),
        TooManySticks(u32),
        PatternTooWide,
        TooManyMoves(usize),
        BudgetTooLarge,
        PatternTooLong(usize),
        TooManyBoards,
        TooManyBoardsToCount,
        NoMoreCases,
        TooLongToDraw(usize),
        TooManyPixels { width: u64, height: u64, millions: u64 },
        TooManyPuzzles(usize),
        TooManyBytes { part: Part, mebibytes: usize },
        RunTooLong { line: usize, most: usize },
    }

    /// A search that was stopped. Each names what it had yet to do.
    Stopped(StoppedBefore) {
        #[strum(serialize = "stopped-reading")]
        Reading,
        #[strum(serialize = "stopped-solving")]
        Solving,
        #[strum(serialize = "stopped-grading")]
        Grading,
        #[strum(serialize = "stopped-drawing")]
        Drawing,
    }
}

/// Why a letter cannot have the digit that it is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Base(u8),
    AlsoGiven(String, u8),
    RuledOut,
    StartsWord,
}

/// A part of the input that is too long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    File(String),
    Font(String),
    Line(usize),
    Layout(usize),
    Row(usize),
}
