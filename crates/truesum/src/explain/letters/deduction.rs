//! What a step says, as data. Each language words it in `wording`.

pub(crate) use super::fact::{Claim, Fact, without_carries};
pub(crate) use super::name::{Equation, Name, Place, Row, Site, Spot};
pub(crate) use super::reason::{
    Cases, ColumnView, Comparison, Excess, Likeness, Objection, Outcome, Reach, Reason, Sameness,
    Target, Topic, Try,
};
pub(crate) use super::reckoning::{Means, Misfit, Reckoning, Rest};

/// A rule on digits that the reader would not take for granted.
#[derive(Clone, Debug)]
pub(crate) enum DigitRule {
    LettersShare,
    BlanksDiffer,
    BlanksAvoidLetters,
    /// The only digits that letters and blanks may take.
    Only(Vec<i64>),
    Given(Vec<Fact>),
    NoZeroWords,
    Parity {
        marks: String,
        is_odd: bool,
    },
    EachDigit {
        digits: Vec<i64>,
        times: u32,
    },
}

/// The optimum of a question.
#[derive(Clone, Debug)]
pub(crate) struct Aim {
    pub question: String,
    pub is_largest: bool,
    pub best: String,
}

/// What follows from a contradiction.
#[derive(Clone, Debug)]
pub(crate) enum Then {
    NoSolution,
    /// `not` denies the assumption, if that was one digit. `facts` hold in the cases that are left.
    CaseFails {
        not: Option<Fact>,
        facts: Vec<Fact>,
    },
    Unbeaten(Aim),
    /// The digits of a player cannot all be right.
    Mistaken,
}

/// Why a player's position leads to no solution.
#[derive(Clone, Debug)]
pub(crate) enum Slip {
    /// The letter has this other digit in another place.
    TwoDigits(i64),
    LeadingZero,
    /// A digit of a multiplier, quotient or root is not 0, and has no row.
    NoRow,
    /// Such a digit is 0, and its row cannot be.
    ZeroWithRow,
    NotAllowed,
    Clash(Box<Reason>),
    /// The next steps show why.
    Shown,
    /// The steps that show why would give digits away. They go through these calculations, and fail in that one.
    Withheld(Vec<(Site, Option<Place>)>, Option<(Site, Option<Place>)>),
}

#[derive(Clone, Debug)]
pub(crate) enum Deduction {
    /// Differences are read as these sums, and a base other than ten is named.
    Restate {
        sums: Vec<Equation>,
        base: Option<u8>,
    },
    /// The conditions that a grid or a remainder stands for, in the order of their numbers.
    Conditions(Vec<String>),
    /// The decimal points are left out. Zeros may then fill a row out to the last column.
    WithoutPoints {
        has_zeros: bool,
    },
    /// How each product of a square root comes about.
    RootMethod,
    /// Clues are copied to the blanks that must hold the same digits.
    BroughtDown,
    /// These digits of a multiplier or quotient have no row, and so are 0.
    NoRow(Vec<Name>),
    /// `readings` are digits that a new range gives, and `leaves` the letters that have one digit left
    /// once the others are taken. With no facts, the next steps go through the cases.
    Infer {
        reason: Reason,
        facts: Vec<Fact>,
        readings: Vec<Fact>,
        leaves: Vec<Fact>,
    },
    /// More conclusions of the step before, by its rule.
    Further {
        rule: &'static str,
        facts: Vec<Fact>,
    },
    /// An assumption of one digit.
    Suppose {
        among: Fact,
        assumed: Fact,
    },
    /// One case of a list, by its working.
    TakeCase {
        working: String,
        facts: Vec<Fact>,
    },
    Contradict {
        reason: Reason,
        then: Then,
    },
    /// The rules leave a cell no digit from the start.
    NoDigit(Name),
    Answer {
        equation: String,
        fills_blanks: bool,
        is_only: bool,
    },
    /// The solutions, once every case is gone through.
    Every(Vec<String>),
    /// `count` is set if all solutions are known. There may be further branches unless `are_all`.
    Fork {
        name: Name,
        branches: Vec<(i64, Option<String>)>,
        are_all: bool,
        count: Option<usize>,
        is_too_many: bool,
    },
    /// A digit of a player is wrong, given his `others`.
    Mistake {
        name: Name,
        digit: i64,
        others: Vec<Fact>,
        slip: Slip,
    },
    DigitRules(Vec<DigitRule>),
    /// How many places the digits need, and how many there are.
    Miscount([i64; 2]),
    /// A digit is written more often than it may stand.
    Overdrawn {
        digit: u8,
        times: u32,
    },
    /// The assumption that the optimum can be beaten.
    Better(Aim),
    /// `count` is set if all solutions that reach it are known. Unless it `is_argued`, only the
    /// search shows that nothing is better.
    Reached {
        aim: Aim,
        equation: String,
        count: Option<usize>,
        is_argued: bool,
    },
    /// The first of all the values that a question has.
    Values {
        question: String,
        named: Vec<String>,
        count: usize,
        is_forked: bool,
    },
    TooLong,
    Stopped,
    /// Some numbers are too large to decide on.
    Undecided,
}

impl Deduction {
    pub fn rule(&self) -> &'static str {
        match self {
            Self::Restate { .. }
            | Self::Conditions(_)
            | Self::WithoutPoints { .. }
            | Self::DigitRules(_)
            | Self::RootMethod => "restate",
            Self::BroughtDown => "brought-down",
            Self::NoRow(_) => "missing-row",
            Self::Infer { reason, .. } => reason.rule(),
            Self::Further { rule, .. } => rule,
            Self::Suppose { .. } | Self::TakeCase { .. } | Self::Better(_) => "assume",
            Self::Contradict { .. } | Self::NoDigit(_) => "contradiction",
            Self::Miscount(_) | Self::Overdrawn { .. } => "contradiction",
            Self::Answer { .. } | Self::Every(_) | Self::Reached { .. } => "answer",
            Self::Values { .. } => "value",
            Self::Fork { .. } => "fork",
            Self::Mistake { .. } => "mistake",
            Self::TooLong | Self::Stopped | Self::Undecided => "cut",
        }
    }

    pub fn reason(&self) -> Option<&Reason> {
        match self {
            Self::Infer { reason, .. } | Self::Contradict { reason, .. } => Some(reason),
            Self::Mistake { slip: Slip::Clash(reason), .. } => Some(reason),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<&Cases> {
        match self.reason() {
            Some(Reason::Cases(cases)) if cases.needs_table() => Some(cases),
            _ => None,
        }
    }
}
