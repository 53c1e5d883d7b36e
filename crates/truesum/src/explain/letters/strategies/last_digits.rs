//! Last digits: those of a product depend only on those of its factors.

use std::rc::Rc;

use smallvec::SmallVec;
use truesum_model::Sign;

use super::relation::{Relation, side_text};
use super::spans::span_of;

use super::{Board, Flaw, Part, Survey};
use crate::explain::letters::name::{Equation, Spot};
use crate::explain::letters::reason::Topic;
use crate::explain::letters::state::{Span, State, Var};
use crate::explain::letters::word::{Word, split};

/// The times table, which a reader knows by heart.
pub(in crate::explain::letters) const MOST_TRIES: u32 = 100;

pub(in crate::explain::letters) struct LastDigits {
    relation: Rc<Relation>,
    count: usize,
    modulus: i128,
}

impl LastDigits {
    pub fn all(relation: &Rc<Relation>, base: u8) -> Vec<Self> {
        let longest = relation.words.iter().map(|word| word.cells.len()).max().unwrap_or(0);
        let applies = relation.sign == Sign::Equal && relation.is_polynomial();
        let strategy = |count: usize| {
            let modulus = i64::from(base).checked_pow(count as u32)?.into();
            applies.then(|| Self { relation: relation.clone(), count, modulus })
        };
        (1..longest).map_while(strategy).collect()
    }

    /// All of an exponent counts.
    fn tail(&self, word: usize) -> &[Var] {
        let cells = &self.relation.words[word].cells;
        &cells[if self.relation.uses[word].is_exponent {
            0
        } else {
            cells.len().saturating_sub(self.count)
        }..]
    }

    fn sources(&self) -> impl Iterator<Item = usize> {
        (0..self.relation.words.len())
            .filter(|&word| self.relation.result.is_none_or(|(result, _)| result != word))
    }

    fn test(&self, board: &mut Board, tails: &mut [Span]) -> Option<()> {
        let (relation, base) = (&*self.relation, board.state.base());
        for word in self.sources() {
            let mut digits = self.tail(word).iter().map(|&var| board.state.value(var));
            let value = digits
                .try_fold(0_i64, |value, digit| value.checked_mul(base)?.checked_add(digit))?;
            tails[word] = (value, value);
        }
        let value = |side: usize| {
            span_of(&relation.sides[side], tails)
                .map(|(value, _)| value)
                .filter(|&value| value >= 0)
        };
        let worked = |state: &State, side: usize| {
            let text = side_text(&relation.sides[side], &|word| state.spell(self.tail(word)));
            format!("{text} = {}", state.variables.numeral(value(side).unwrap_or(0)))
        };
        let Some((result, side)) = relation.result else {
            let agree = (value(0)? - value(1)?) % self.modulus == 0;
            let verdict = if agree { Ok(()) } else { Err(Flaw::WrongDigit) };
            board.report(verdict, &|state| format!("{}, {}", worked(state, 0), worked(state, 1)));
            return Some(());
        };
        let (cells, whole) = (self.tail(result), value(side)?);
        let mut rest = match u32::try_from(whole).ok().zip(u32::try_from(self.modulus).ok()) {
            Some((whole, modulus)) => (whole % modulus).into(),
            None => (whole % self.modulus) as i64,
        };
        let verdict = cells.iter().rev().enumerate().try_for_each(|(place, &var)| {
            let digit;
            (rest, digit) = split(rest, base);
            let is_glanced = place == 0 && self.count > 1 && relation.product.is_some();
            board.place(var, digit).map_err(|flaw| if is_glanced { Flaw::LastDigit } else { flaw })
        });
        let verdict = verdict.and(if rest == 0 { Ok(()) } else { Err(Flaw::TooLarge) });
        board.report(verdict, &|state| worked(state, side));
        Some(())
    }
}

impl Part for LastDigits {
    fn vars(&self) -> Vec<Var> {
        (0..self.relation.words.len()).flat_map(|word| self.tail(word)).copied().collect()
    }

    fn spots(&self) -> Vec<Spot> {
        let tail = |word: &Word| word.spots[word.spots.len().saturating_sub(self.count)..].to_vec();
        self.relation.words.iter().flat_map(tail).collect()
    }
}

impl Survey for LastDigits {
    fn try_all(&self, board: &mut Board) -> Option<()> {
        let (mut tried, mut ways) = (SmallVec::<[Var; 8]>::new(), 1);
        let most = board.most;
        for &var in self.sources().flat_map(|word| self.tail(word)) {
            if board.state.is_open(var) && !tried.contains(&var) {
                ways *= board.state.free(var).len().max(1);
                (ways <= most).then(|| tried.push(var))?;
            }
        }
        let mut tails = SmallVec::<[Span; 8]>::from_elem((0, 0), self.relation.words.len());
        let mut applies = Some(());
        board.each(&tried, &mut |board| {
            applies = applies.and_then(|()| self.test(board, &mut tails))
        });
        applies
    }

    fn topic(&self, state: &State) -> Topic {
        let tail = |word: usize| {
            let is_cut = self.tail(word).len() < self.relation.words[word].cells.len();
            format!("{}{}", if is_cut { "…" } else { "" }, state.spell(self.tail(word)))
        };
        let equation = Equation { site: self.relation.site, text: self.relation.text(&tail) };
        Topic::LastDigits { equation, count: self.count }
    }

    fn effort_a_try(&self) -> u32 {
        1 + self.count as u32 / 4
    }

    fn most_unlisted(&self) -> u32 {
        match self.count {
            1 if self.relation.product.is_some() => MOST_TRIES,
            1 => super::column_cases::MOST_TRIES,
            _ => 0,
        }
    }
}
