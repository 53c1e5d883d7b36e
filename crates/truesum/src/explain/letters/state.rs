//! What is known so far: the digits that each letter, blank and carry can still be, and the range
//! of each whole number.
//!
//! A settled letter's digit leaves its rivals silently, as a reader would strike it out. A rival that
//! is left with one digit is settled only by a step.

use std::ops::Range;

use smallvec::SmallVec;
use truesum_model::Digits;

use super::name::Name;

/// A letter, a blank, a written digit or a carry, in that order.
pub(super) type Var = usize;
/// The least and the most.
pub(super) type Span = (i64, i64);
/// Some variables, each with one digit.
pub(super) type Case = Vec<(Var, u8)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Narrowing {
    Digits(Var, Digits),
    /// An index into the ranges, and its new end.
    AtLeast(usize, i64),
    AtMost(usize, i64),
}

/// The strategies are consulted so often that these few must not be allocated.
pub(super) type Narrowings = SmallVec<[Narrowing; 4]>;

impl Narrowing {
    pub fn settled(self) -> Option<(Var, u8)> {
        match self {
            Self::Digits(var, digits) if !digits.is_open() => Some((var, digits.lowest())),
            _ => None,
        }
    }

    pub fn implies(self, other: Self) -> bool {
        match (self, other) {
            (Self::Digits(a, own), Self::Digits(b, more)) => a == b && (own - more).is_empty(),
            (Self::AtLeast(a, own), Self::AtLeast(b, least)) => a == b && own >= least,
            (Self::AtMost(a, own), Self::AtMost(b, most)) => a == b && own <= most,
            _ => false,
        }
    }
}

pub(super) struct Variables {
    pub base: u8,
    /// The numbers are whole, and in base ten.
    pub is_decimal: bool,
    /// The first so many all differ. Other rules than the usual may add blanks, or leave out letters.
    pub letters: usize,
    /// Letters and blanks.
    pub unknowns: usize,
    pub blanks_avoid_letters: bool,
    pub domains: Vec<Digits>,
    pub names: Vec<Name>,
    /// The value of bit 0. It is negative for the carries of a sum with several words a side.
    pub offsets: Vec<i64>,
    /// For each unknown, the variable that stands for it: itself, or the cell that it is a copy of.
    pub originals: Vec<Var>,
    pub ranges: Vec<Span>,
}

impl Variables {
    pub fn add(&mut self, name: Name, domain: Digits, offset: i64) -> Var {
        self.names.push(name);
        self.domains.push(domain);
        self.offsets.push(offset);
        self.names.len() - 1
    }

    pub fn digit(&self, digit: u8) -> Var {
        self.unknowns + usize::from(digit)
    }

    /// Those that may not share a digit with `var`. A letter is among its own.
    #[inline]
    pub fn rivals(&self, var: Var) -> Range<Var> {
        match (var < self.letters, self.blanks_avoid_letters && var < self.unknowns) {
            (true, true) => 0..self.unknowns,
            (true, false) | (false, true) => 0..self.letters,
            (false, false) => 0..0,
        }
    }

    /// The variables and then the ranges, in one numbering.
    pub fn slot(&self, narrowing: Narrowing) -> usize {
        match narrowing {
            Narrowing::Digits(var, _) => var,
            Narrowing::AtLeast(range, _) | Narrowing::AtMost(range, _) => {
                self.domains.len() + range
            }
        }
    }

    pub fn slots(&self) -> usize {
        self.domains.len() + self.ranges.len()
    }

    pub fn values(&self, var: Var, digits: Digits) -> Vec<i64> {
        digits.iter().map(|bit| i64::from(bit) + self.offsets[var]).collect()
    }

    pub fn is_blank(&self, var: Var) -> bool {
        matches!(self.names[var], Name::Blank { .. })
    }

    /// A whole number in the puzzle's base.
    pub fn numeral(&self, value: i128) -> String {
        let base = i128::from(self.base);
        match value {
            _ if base == 10 => value.to_string(),
            ..0 => format!("-{}", self.numeral(-value)),
            _ if value < base => in_word(value as i64),
            _ => self.numeral(value / base) + &in_word((value % base) as i64),
        }
    }
}

/// A digit above 9 stands in brackets, apart from letters.
fn in_word(digit: i64) -> String {
    if digit > 9 { format!("[{digit}]") } else { digit.to_string() }
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub variables: &'a Variables,
    /// What the steps have said of each variable, without the silent loss of taken digits.
    pub stated: Vec<Digits>,
    pub ranges: Vec<Span>,
    /// The digits that letters may not take, that blanks may not, and none for all else.
    taken: [Digits; 3],
}

/// A variable's digits and the taken ones, as they were before it was settled.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    pub var: Var,
    stated: Digits,
    taken: [Digits; 2],
}

impl<'a> State<'a> {
    /// No domain may be empty.
    pub fn new(variables: &'a Variables) -> Self {
        let (stated, ranges) = (variables.domains.clone(), variables.ranges.clone());
        let mut state = Self { variables, stated, ranges, taken: [Digits::NONE; 3] };
        for var in 0..variables.unknowns {
            state.narrow(Narrowing::Digits(var, state.stated[var]));
        }
        state
    }

    /// Becomes a copy of another, in the memory that it has.
    pub fn reset(&mut self, other: &Self) {
        self.stated.copy_from_slice(&other.stated);
        self.ranges.copy_from_slice(&other.ranges);
        self.taken = other.taken;
    }

    #[inline]
    pub fn is_open(&self, var: Var) -> bool {
        self.stated[var].is_open()
    }

    #[inline]
    pub fn is_letter(&self, var: Var) -> bool {
        var < self.variables.letters
    }

    #[inline]
    pub fn base(&self) -> i64 {
        self.variables.base.into()
    }

    /// The digits of an open variable that no rival has taken.
    #[inline(always)]
    pub fn free(&self, var: Var) -> Digits {
        let sort = usize::from(var >= self.variables.letters)
            + usize::from(var >= self.variables.unknowns);
        self.stated[var] - self.taken[sort]
    }

    /// Never empty. Where all are taken the state is impossible, and any digits will do.
    #[inline(always)]
    pub fn digits(&self, var: Var) -> Digits {
        let free = self.free(var);
        if free.is_empty() { self.stated[var] } else { free }
    }

    #[inline]
    pub fn least(&self, var: Var) -> i64 {
        i64::from(self.digits(var).lowest()) + self.variables.offsets[var]
    }

    #[inline]
    pub fn most(&self, var: Var) -> i64 {
        i64::from(self.digits(var).highest()) + self.variables.offsets[var]
    }

    /// Of a settled variable.
    #[inline]
    pub fn value(&self, var: Var) -> i64 {
        i64::from(self.stated[var].lowest()) + self.variables.offsets[var]
    }

    #[inline]
    pub fn narrow(&mut self, narrowing: Narrowing) {
        match narrowing {
            Narrowing::Digits(var, digits) => {
                self.stated[var] = digits;
                if !digits.is_open() && var < self.variables.unknowns {
                    let (is_letter, avoid) =
                        (self.is_letter(var), self.variables.blanks_avoid_letters);
                    if is_letter || avoid {
                        self.taken[0] |= digits;
                    }
                    if is_letter && avoid {
                        self.taken[1] |= digits;
                    }
                }
            }
            Narrowing::AtLeast(range, least) => self.ranges[range].0 = least,
            Narrowing::AtMost(range, most) => self.ranges[range].1 = most,
        }
    }

    #[inline]
    pub fn settle(&mut self, var: Var, bit: u8) -> Undo {
        let undo = Undo { var, stated: self.stated[var], taken: [self.taken[0], self.taken[1]] };
        self.narrow(Narrowing::Digits(var, Digits::only(bit)));
        undo
    }

    #[inline]
    pub fn undo(&mut self, Undo { var, stated, taken }: Undo) {
        (self.stated[var], [self.taken[0], self.taken[1]]) = (stated, taken);
    }

    pub fn supposing(&self, case: &[(Var, u8)]) -> Self {
        let mut state = self.clone();
        for &(var, bit) in case {
            state.settle(var, bit);
        }
        state
    }

    /// A cell or a carry in a formula: its value if that is known.
    pub fn show(&self, var: Var) -> String {
        if self.is_open(var) { self.symbol(var) } else { self.value(var).to_string() }
    }

    /// A carry is `c` with a number of its own, which in a single sum is the column that it leaves.
    pub fn symbol(&self, var: Var) -> String {
        match &self.variables.names[var] {
            Name::Letter(letter) => letter.clone(),
            Name::CarryInto(_) => {
                let number = (var - self.variables.digit(self.variables.base)).to_string();
                let lowered =
                    number.chars().filter_map(|c| char::from_u32(0x2080 + c.to_digit(10)?));
                std::iter::once('c').chain(lowered).collect()
            }
            _ => "?".into(),
        }
    }

    /// A number with its known digits put in.
    pub fn spell(&self, cells: &[Var]) -> String {
        let cell = |&var: &Var| {
            if self.is_open(var) { self.symbol(var) } else { in_word(self.value(var)) }
        };
        cells.iter().map(cell).collect()
    }
}
