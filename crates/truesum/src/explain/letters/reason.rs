//! Why a step holds, as data.

use truesum_model::Role;

use super::fact::{Claim, Fact};
use super::name::{Equation, Name, Place, Site};
use super::reckoning::Reckoning;
use super::state::Case;

/// A column with the known digits put in.
#[derive(Clone, Debug)]
pub(crate) struct ColumnView {
    pub place: Place,
    /// What is added or multiplied, without the carry.
    pub terms: String,
    /// The carry into it, unless that is open.
    pub carry: Option<i64>,
    pub target: Target,
    /// Letters that stand both above and below the line, and so are left out.
    pub cancelled: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    OneOf(Vec<String>),
    EndsIn(String),
    /// A blank stands below the line. The total is its digit and one of these, or else any carry.
    Blank(Option<Vec<i64>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    SameDigit,
    SameRow,
    Different,
    Larger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sameness {
    BroughtDown,
    /// This subtraction leaves 0.
    NothingLeft(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// `among` is what was said of it, if that is short.
    Taken {
        name: Name,
        among: Option<Vec<i64>>,
        taken: Vec<i64>,
    },
    Shared {
        first: Name,
        second: Name,
        digit: u8,
    },
    OnlyPlace {
        letters: usize,
        digits: Vec<i64>,
        digit: Option<u8>,
    },
    /// `cell` is what matters of the digit below the line.
    LeadingCarry {
        place: Place,
        most: i64,
        cell: Option<Fact>,
    },
    /// With this carry, the two letters that are open would be equal.
    Unequal {
        column: ColumnView,
        letters: [Name; 2],
        carry: i64,
    },
    Bounds(Reach),
    /// `doubled` is the sum of the letters that come in pairs.
    Parity {
        column: ColumnView,
        doubled: String,
    },
    /// A factor is a multiple of `divisor`. With none, the product is odd.
    ProductParity {
        equation: Equation,
        divisor: Option<i64>,
    },
    SameDigit {
        upper: Name,
        lower: Name,
        cause: Sameness,
    },
    /// A row that is `None` is the number that all rows are multiples of.
    Rows {
        rows: [Option<usize>; 2],
        patterns: [String; 2],
        factor: Role,
        likeness: Likeness,
    },
    Size {
        equation: Equation,
        excesses: Vec<Excess>,
    },
    /// The range of a number, its known digits, and what matters of the others.
    Reading {
        range: Fact,
        pattern: String,
        limits: Vec<Fact>,
    },
    /// A digit that may stand so many times, and stands so often already. If it has room left, the cells
    /// of the step would each fill at least so many `places`.
    Quota {
        digit: u8,
        times: u32,
        used: i64,
        places: Option<i64>,
    },
    /// An expression as a sum of its cells, and the most or the least that it can be.
    Weights {
        sum: String,
        is_most: bool,
        filling: String,
        bound: i128,
    },
    LikeTerms(Reckoning),
    Cases(Cases),
}

/// How far a column's total can go.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    pub column: ColumnView,
    pub total: Claim,
    /// The sum above the line that gives the total its bound.
    pub working: Option<String>,
    /// The digit below the line that does so.
    pub cause: Option<Fact>,
    /// Bounds on further terms.
    pub others: Vec<Fact>,
    /// Digits that are within reach, but belong to other letters.
    pub taken: Vec<i64>,
}

/// At the nearest value that a step rules out, one side already passes the other.
#[derive(Clone, Debug)]
pub(crate) struct Excess {
    /// The bounds that it takes from earlier steps.
    pub premises: Vec<Fact>,
    /// The side that is worked out. It is `None` if it is a bare number.
    pub working: Option<String>,
    /// The other side, unless that is the very number that the step bounds.
    pub against: Option<(Comparison, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    More,
    Less,
    Equal,
}

/// The ways to fill something in.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub topic: Topic,
    /// What is known of its open cells and numbers.
    pub among: Vec<Fact>,
    pub tries: Vec<Try>,
    /// If not, only the tries that fit are listed.
    pub lists_all: bool,
    /// Those whose very last digit is wrong are left out all the same.
    pub skips_endings: bool,
    pub has_unlisted: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Topic {
    /// The digits of one variable.
    Digits(Fact),
    /// `open` counts the cells that are not known, and `is_sum_known` says that none of them is added.
    Column {
        column: ColumnView,
        open: usize,
        is_sum_known: bool,
    },
    /// `carry` is the one that is open, with its symbol.
    TwoColumns {
        columns: [(Place, String); 2],
        is_added: bool,
        rest: String,
        carry: Option<(String, Name)>,
    },
    /// `digit_sum` is set where the argument needs all digits to be in use.
    Nines {
        sides: [String; 2],
        modulus: i64,
        digit_sum: Option<i64>,
        multiple: String,
    },
    LastDigits {
        equation: Equation,
        count: usize,
    },
    WorkOut(Equation),
    /// A known product, as a product of primes.
    Factors {
        equation: Equation,
        primes: String,
    },
    /// Whatever its digits are, the product is a multiple of `factor`, and so of `prime`.
    PrimeFactor {
        equation: Equation,
        factor: String,
        prime: String,
    },
    /// The equation by place value, and then with like terms collected.
    PlaceValue {
        /// Some open number has several digits.
        has_places: bool,
        equation: Equation,
        forms: [String; 2],
    },
    Trial(Equation),
    /// A sum of single digits.
    Sum(Equation),
    /// A product of two single digits.
    TimesTable(Equation),
}

#[derive(Clone, Debug)]
pub(crate) struct Try {
    /// The letters that it tries, such as `A=3 B=7`. It is empty if the working shows enough.
    pub letters: String,
    pub working: String,
    pub outcome: Outcome,
    pub(super) case: Case,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Fits,
    Fails(Objection),
    /// It fits, but the last of these consequences is impossible.
    Leads(Vec<(Reason, Vec<Fact>)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    TooLarge,
    TooSmall,
    WrongDigit,
    /// It does not have the digits of this number.
    Unlike(String),
    Taken(u8),
    /// It needs a digit that an earlier step has ruled out.
    Barred(Name, i64),
    NotWhole,
    False,
}

impl Reason {
    pub fn rule(&self) -> &'static str {
        match self {
            Self::Taken { .. } | Self::Shared { .. } | Self::Unequal { .. } => "taken-digit",
            Self::OnlyPlace { .. } => "only-place",
            Self::LeadingCarry { .. } => "leading-carry",
            Self::Bounds(_) => "column-bounds",
            Self::Parity { .. } | Self::ProductParity { .. } => "parity",
            Self::SameDigit { cause: Sameness::BroughtDown, .. } => "brought-down",
            Self::SameDigit { .. } | Self::Rows { .. } => "equal-rows",
            Self::Size { .. } | Self::Reading { .. } => "size",
            Self::Quota { .. } => "digit-count",
            Self::Weights { .. } => "weights",
            Self::LikeTerms(Reckoning { sums, .. }) if sums.len() == 1 => "like-terms",
            Self::LikeTerms(_) => "compare-sums",
            Self::Cases(cases) => cases.rule(),
        }
    }

    /// Whether a fact can be read off the working of its one try.
    pub fn shows(&self, fact: &Fact) -> bool {
        let is_worked = matches!(self, Self::Cases(cases) if cases.tries.len() == 1);
        is_worked && matches!(fact.name, Name::CarryInto(_) | Name::Row(_) | Name::Blank { .. })
    }

    /// The calculations that it cites, each with the column if it is about one.
    pub fn parts(&self) -> Vec<(Site, Option<Place>)> {
        let column = |place: Place| vec![(place.site, Some(place))];
        match self {
            Self::LeadingCarry { place, .. } => column(*place),
            Self::Unequal { column: view, .. }
            | Self::Parity { column: view, .. }
            | Self::Bounds(Reach { column: view, .. }) => column(view.place),
            Self::ProductParity { equation, .. } | Self::Size { equation, .. } => {
                vec![(equation.site, None)]
            }
            Self::Rows { rows, .. } => {
                rows.iter().flatten().map(|&row| (Site::Partial(row), None)).collect()
            }
            Self::Weights { .. } => vec![(Site::Better, None)],
            Self::LikeTerms(Reckoning { sums, .. }) => {
                sums.iter().map(|(_, equation)| (equation.site, None)).collect()
            }
            Self::Cases(cases) => {
                let further = cases.consequences().flat_map(Self::parts);
                cases.topic.parts().into_iter().chain(further).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Topic {
    pub fn parts(&self) -> Vec<(Site, Option<Place>)> {
        match self {
            Self::Digits(_) => Vec::new(),
            Self::Column { column, .. } => vec![(column.place.site, Some(column.place))],
            Self::TwoColumns { columns, .. } => {
                columns.iter().map(|&(place, _)| (place.site, Some(place))).collect()
            }
            Self::Nines { .. } => vec![(Site::Whole, None)],
            Self::LastDigits { equation, .. }
            | Self::WorkOut(equation)
            | Self::Factors { equation, .. }
            | Self::PrimeFactor { equation, .. }
            | Self::PlaceValue { equation, .. }
            | Self::Sum(equation)
            | Self::TimesTable(equation)
            | Self::Trial(equation) => vec![(equation.site, None)],
        }
    }
}

impl Try {
    pub fn is_out_of_reach(&self) -> bool {
        matches!(self.outcome, Outcome::Fails(Objection::TooLarge | Objection::TooSmall))
    }
}

impl Cases {
    /// More tries than this stand in a table.
    const MOST_IN_TEXT: usize = 3;

    pub fn consequences(&self) -> impl Iterator<Item = &Reason> {
        let clauses = self.tries.iter().flat_map(|one| match &one.outcome {
            Outcome::Leads(clauses) => &clauses[..],
            _ => &[],
        });
        clauses.map(|(reason, _)| reason)
    }

    pub fn needs_table(&self) -> bool {
        self.tries.len() > Self::MOST_IN_TEXT || self.consequences().next().is_some()
    }

    fn rule(&self) -> &'static str {
        match &self.topic {
            Topic::Digits(_) => "cross-off",
            Topic::Factors { .. } | Topic::PrimeFactor { .. } | Topic::TimesTable(_) => "factors",
            Topic::PlaceValue { .. } => "place-value",
            Topic::TwoColumns { .. } => "two-columns",
            Topic::Nines { .. } => "casting-out-nines",
            _ if self.consequences().next().is_some() => "cross-off",
            Topic::Column { column, .. } if !column.cancelled.is_empty() => "repeated-letter",
            Topic::Column { is_sum_known: true, .. } => "arithmetic",
            Topic::Column { open: ..=1, .. } => "missing-digit",
            Topic::Column { .. } => "column-cases",
            Topic::LastDigits { .. } => "last-digits",
            Topic::WorkOut(_) if self.tries.len() == 1 => "arithmetic",
            Topic::WorkOut(_) => "multiples",
            Topic::Trial(_) => "trial",
            Topic::Sum(_) => "sum-cases",
        }
    }
}
