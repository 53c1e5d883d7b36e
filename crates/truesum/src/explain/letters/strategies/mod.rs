//! The rules that a person reasons by, a file each. A strategy is one rule applied to one part of a puzzle.

pub(super) mod apart;
mod board;
pub(super) mod bounds;
pub(super) mod column;
pub(super) mod column_cases;
pub(super) mod digit_cases;
pub(super) mod digit_count;
pub(super) mod factors;
mod findings;
pub(super) mod last_digits;
pub(super) mod leading_carry;
pub(super) mod like_terms;
pub(super) mod nines;
pub(super) mod only_place;
pub(super) mod parity;
pub(super) mod place_value;
pub(super) mod reading;
pub(super) mod relation;
pub(super) mod rows;
pub(super) mod same_digit;
pub(super) mod size;
mod spans;
pub(super) mod sum;
pub(super) mod sum_cases;
pub(super) mod survey;
pub(super) mod taken;
pub(super) mod times_table;
pub(super) mod trial;
pub(super) mod two_columns;
pub(super) mod unequal;
pub(super) mod weights;
pub(super) mod work_out;

use std::rc::Rc;

pub(super) use self::board::{Attempt, Board, Flaw};
pub(super) use self::findings::Findings;
use super::fact::Fact;
use super::name::Spot;
use super::reason::{Reason, Topic};
use super::state::{Narrowing, State, Var};
use super::word::Word;

/// From the simplest, which is the order in which strategies are consulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Taken,
    Reading,
    Direct,
    TwoSums,
    /// Three sums, or multiples of two.
    MoreSums,
    Bounds,
    Size,
    Parity,
    OnlyPlace,
    Rows,
    FewCases,
    TwoColumns,
    Factors,
    PlaceValue,
    Table,
    Nines,
    Trial,
    /// Only the planner's assumptions use it.
    Guess,
}

impl Rank {
    /// The effort of seeing that a rule applies, and of one step by it.
    pub fn effort(self) -> u32 {
        match self {
            Self::Taken | Self::Reading => 1,
            Self::Direct => 4,
            Self::FewCases | Self::Guess => 5,
            Self::Bounds | Self::Size | Self::Parity | Self::Rows | Self::Table | Self::Trial => 6,
            Self::TwoSums | Self::OnlyPlace | Self::Factors => 8,
            Self::MoreSums | Self::TwoColumns | Self::PlaceValue => 12,
            Self::Nines => 16,
        }
    }
}

/// The part of a puzzle that a strategy looks at.
pub(super) trait Part {
    /// The whole numbers among what it reads.
    fn words(&self) -> &[Word] {
        &[]
    }

    fn vars(&self) -> Vec<Var> {
        self.words().iter().flat_map(|word| word.cells.iter().copied()).collect()
    }

    fn spots(&self) -> Vec<Spot> {
        self.words().iter().flat_map(|word| word.spots.iter().copied()).collect()
    }
}

/// A rule that argues its conclusion.
pub(super) trait Argument: Part {
    /// Notes what follows from it, the most telling first.
    fn apply(&self, state: &State, findings: &mut Findings);

    /// Why these narrowings follow, or with none why the state is impossible.
    fn reason(&self, state: &State, narrowings: &[Narrowing]) -> Reason;

    /// How many narrowings one step may make and still be one deduction.
    fn breadth(&self) -> usize {
        1
    }

    /// Whether it can be said in a few words, in a row of a table.
    fn is_brief(&self) -> bool {
        false
    }

    /// Its own way to say a conclusion.
    fn fact(&self, _state: &State, _narrowing: Narrowing) -> Option<Fact> {
        None
    }
}

/// A rule that goes through cases. What all those that fit have in common follows.
pub(super) trait Survey: Part {
    /// Reports each try to the board. `None` if the rule does not apply, or has too many tries.
    fn try_all(&self, board: &mut Board) -> Option<()>;

    fn topic(&self, state: &State) -> Topic;

    /// Among this many tries, a reader can see for himself that only those listed fit.
    fn most_unlisted(&self) -> u32 {
        0
    }

    /// The effort of one try that is listed.
    fn effort_a_try(&self) -> u32 {
        1
    }

    /// Whether its tries are just the digits of a variable, which need no table.
    fn is_list(&self) -> bool {
        false
    }

    /// Whether the working of a try already names the letters that it tries.
    fn names_letters(&self) -> bool {
        false
    }

    /// Whether the topic itself shows why there is nothing to try.
    fn may_have_no_tries(&self) -> bool {
        false
    }
}

pub(super) enum Method {
    Argument(Box<dyn Argument>),
    /// With the most tries that it makes at this rank.
    Survey(Rc<dyn Survey>, u32),
}

pub(super) struct Strategy {
    pub rank: Rank,
    pub method: Method,
}

impl Strategy {
    pub fn part(&self) -> &dyn Part {
        match &self.method {
            Method::Argument(argument) => &**argument,
            Method::Survey(survey, _) => &**survey,
        }
    }
}

/// The cell of a word at a place, counted from the units.
pub(super) fn cell_at<T: Copy>(cells: &[T], place: usize) -> Option<T> {
    cells.len().checked_sub(place + 1).map(|index| cells[index])
}

/// Terms with their factors as a sum, such as `2×A + B + 7`.
fn linear_text(terms: impl Iterator<Item = (String, String)>, constant: String) -> String {
    let term = |(factor, name)| if factor == "1" { name } else { format!("{factor}×{name}") };
    let mut parts: Vec<String> = terms.map(term).collect();
    parts.extend((constant != "0" || parts.is_empty()).then_some(constant));
    parts.join(" + ")
}

/// Adds a multiple of a variable to a list that has each once.
fn add_term(terms: &mut Vec<(Var, i64)>, var: Var, factor: i64) {
    match terms.iter_mut().find(|(other, _)| *other == var) {
        Some((_, sum)) => *sum += factor,
        None => terms.push((var, factor)),
    }
}
