//! Cells that are read as one number, and the values that it can still have.

use truesum_model::Digits;

use super::name::{Name, Spot};
use super::state::{Narrowing, Span, State, Var, Variables};

/// A bound is rounded if that gives away no more than one in this many of the values in its range.
const ROUNDING: i64 = 50;

#[derive(Clone)]
pub(super) struct Word {
    pub cells: Vec<Var>,
    /// Where its cells stand in the puzzle, as far as they do.
    pub spots: Vec<Spot>,
    pub name: Name,
    /// The base to the power of its length, unless that is too large to work with.
    pub limit: Option<i64>,
    /// The range of the row that it starts, and what its last cell is worth in that row.
    pub range: Option<(usize, i64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Towards {
    Larger,
    Smaller,
}

/// A number that is not negative, without its last digit, and that digit. Dividing by a constant
/// is many times quicker than by a variable.
#[inline]
pub(super) fn split(value: i64, base: i64) -> (i64, u8) {
    let rest = if base == 10 { (value.cast_unsigned() / 10).cast_signed() } else { value / base };
    (rest, (value - rest * base) as u8)
}

impl Word {
    pub fn is_open(&self, state: &State) -> bool {
        self.cells.iter().any(|&var| state.is_open(var))
    }

    /// Whether the puzzle shows all its digits.
    pub fn is_written(&self, variables: &Variables) -> bool {
        self.cells.iter().all(|&var| var >= variables.unknowns)
    }

    /// Its digits must be known, and it must have a `limit`.
    pub fn value(&self, state: &State) -> i64 {
        self.cells.iter().fold(0, |value, &var| value * state.base() + state.value(var))
    }

    pub fn last(&self) -> Var {
        self.cells[self.cells.len() - 1]
    }

    /// What the steps have said of it as a whole.
    pub fn stated(&self, state: &State) -> Option<Span> {
        Some(match self.range {
            Some((range, 1)) => state.ranges[range],
            Some((range, unit)) => (state.ranges[range].0 / unit, state.ranges[range].1 / unit),
            None => (0, self.limit? - 1),
        })
    }

    /// Its least and its greatest value, if it has any.
    pub fn exact(&self, state: &State) -> Option<Span> {
        let (stated, base) = (self.stated(state)?, state.base());
        let ends = |(least, most): Span, &var: &Var| {
            let digits = state.digits(var);
            (least * base + i64::from(digits.lowest()), most * base + i64::from(digits.highest()))
        };
        // Mostly the digits say more than the range, and then they say all.
        let (least, most) = self.cells.iter().fold((0, 0), ends);
        let next = |from, towards| self.next(base, from, towards, &|var| state.digits(var));
        let first = if least >= stated.0 { least } else { next(stated.0, Towards::Larger)? };
        let last = if most <= stated.1 { most } else { next(stated.1, Towards::Smaller)? };
        (first <= last).then_some((first, last))
    }

    /// As `exact`, in round numbers. A number that is known is itself, whatever was said before.
    pub fn span(&self, state: &State) -> Option<Span> {
        let (stated, base) = (self.stated(state)?, state.base());
        let (least, most) = self.exact(state)?;
        let (slack, mut rounded, mut unit) = ((most - least) / ROUNDING, (least, most), 1);
        let (mut low, mut high) = (least, most);
        while slack > 0 && high >= base {
            (low, high, unit) = (split(low, base).0, split(high, base).0, unit * base);
            let (below, above) = (least - low * unit, (high + 1) * unit - 1 - most);
            if below > slack && above > slack {
                break;
            }
            if below <= slack {
                rounded.0 = least - below;
            }
            if above <= slack {
                rounded.1 = most + above;
            }
        }
        Some((rounded.0.max(stated.0), rounded.1.min(stated.1)))
    }

    /// What anyone sees from its length and its known digits.
    pub fn evident(&self, state: &State) -> Span {
        let ends = |(least, most): Span, (position, &var): (usize, &Var)| {
            let (low, high) = match state.is_open(var) {
                true if position == 0 && self.cells.len() > 1 => {
                    (i64::from(!state.variables.domains[var].contains(0)), state.base() - 1)
                }
                true => (0, state.base() - 1),
                false => (state.value(var), state.value(var)),
            };
            (least * state.base() + low, most * state.base() + high)
        };
        self.cells.iter().enumerate().fold((0, 0), ends)
    }

    /// Whether a span has values of its length, but none with its known digits.
    pub fn is_unlike(&self, state: &State, (least, most): Span) -> bool {
        let (limit, any) = (self.limit.unwrap_or(0), Digits::below(state.variables.base));
        let span = (least.max(limit / state.base()), most.min(limit - 1));
        let shown = |var| if state.is_open(var) { any } else { state.stated[var] };
        span.0 <= span.1 && self.cells.len() > 1 && self.within(state, span, shown).is_none()
    }

    /// The first and the last value in a span whose cells are all among their `digits`.
    pub fn within(
        &self,
        state: &State,
        (least, most): Span,
        digits: impl Fn(Var) -> Digits,
    ) -> Option<Span> {
        let first = self.next(state.base(), least, Towards::Larger, &digits)?;
        let last = self.next(state.base(), most, Towards::Smaller, &digits)?;
        (first <= last).then_some((first, last))
    }

    /// The leading cells that all values of a span have in common, with their digits, and then
    /// the first cell in which they differ.
    pub fn leading(&self, base: i64, (least, most): Span) -> impl Iterator<Item = (Var, Digits)> {
        let ends = [self.spell(least, base), self.spell(most, base)];
        let mut is_common = true;
        self.cells.iter().enumerate().map_while(move |(position, &var)| {
            let (low, high) = (ends[0][position], ends[1][position]);
            std::mem::replace(&mut is_common, low == high)
                .then(|| (var, Digits::between(low.into(), high.into())))
        })
    }

    /// The digit of a value in each cell. The word must have a `limit`.
    #[inline]
    fn spell(&self, mut value: i64, base: i64) -> [u8; 64] {
        let mut digits = [0; 64];
        for digit in digits[..self.cells.len()].iter_mut().rev() {
            (value, *digit) = split(value, base);
        }
        digits
    }

    /// That it is no further than `value` in one direction.
    pub fn bound(&self, towards: Towards, value: i64) -> Option<Narrowing> {
        Some(match (self.range?, towards) {
            ((range, unit), Towards::Smaller) => Narrowing::AtLeast(range, value * unit),
            ((range, unit), Towards::Larger) => Narrowing::AtMost(range, (value + 1) * unit - 1),
        })
    }

    fn next(
        &self,
        base: i64,
        from: i64,
        towards: Towards,
        digits: &impl Fn(Var) -> Digits,
    ) -> Option<i64> {
        let is_up = towards == Towards::Larger;
        let nearest =
            |digits: Digits| i64::from(if is_up { digits.lowest() } else { digits.highest() });
        let complete = |start: i64, cells: &[Var]| {
            cells.iter().fold(start, |value, &var| value * base + nearest(digits(var)))
        };
        let limit = self.limit?;
        if from == if is_up { 0 } else { limit - 1 } {
            return Some(complete(0, &self.cells));
        }
        // The last place at which it can pass `from`, with its value up to there.
        let (mut passing, mut start, spelt) = (None, 0, self.spell(from, base));
        for (position, &var) in self.cells.iter().enumerate() {
            let (digit, allowed) = (i64::from(spelt[position]), digits(var));
            start = start * base + digit;
            let beyond = allowed
                & if is_up {
                    Digits::between(digit + 1, 63)
                } else {
                    Digits::between(0, digit - 1)
                };
            if !beyond.is_empty() {
                passing = Some((position, start - digit + nearest(beyond)));
            }
            if !allowed.contains(digit as u8) {
                let (position, start) = passing?;
                return Some(complete(start, &self.cells[position + 1..]));
            }
        }
        Some(from)
    }
}
