//! Like terms: a sum of single digits, or several that are added or subtracted, leaves one unknown.

use std::rc::Rc;

use num_integer::Integer;
use truesum_model::{Digits, Expr};

use super::relation::side_text;
use super::sum::{Sum, known_part};
use super::{Argument, Findings, Part, Rank, add_term};
use crate::explain::letters::name::Name;
use crate::explain::letters::reason::Reason;
use crate::explain::letters::reckoning::{Means, Misfit, Reckoning, Rest};
use crate::explain::letters::state::{Narrowing, State, Var};
use crate::explain::letters::word::Word;

/// No sum is taken more often than this.
const MOST_TIMES: i64 = 9;
/// Among more sums than these, nobody looks at every two, or at every three.
const MOST_PAIRED: usize = 24;
const MOST_TRIPLED: usize = 9;

pub(in crate::explain::letters) struct LikeTerms {
    /// Each with how often it is added.
    sums: Vec<(i64, Rc<Sum>)>,
    words: Vec<Word>,
    terms: Vec<(Var, i64)>,
    constant: i128,
    cancelled: Vec<Var>,
}

impl LikeTerms {
    /// Each sum alone, and each two or three in which letters cancel.
    pub fn all(sums: &[Rc<Sum>]) -> Vec<Self> {
        let mut all: Vec<Self> = sums.iter().map(|sum| Self::new(&[(1, sum)])).collect();
        // A digit that is found goes into the shortest sum that can use it.
        tiny_sort::stable::sort_by_key(&mut all, |alone| alone.words.len());
        for (index, second) in sums.iter().enumerate().filter(|_| sums.len() <= MOST_PAIRED) {
            for first in &sums[..index] {
                let mut ratios = Vec::new();
                for &(var, own) in first.terms.iter().filter(|term| second.factor(term.0) != 0) {
                    let other = second.factor(var);
                    let common = own.gcd(&other) * other.signum();
                    let (a, b) = (other / common, -own / common);
                    if a.max(b.abs()) <= MOST_TIMES && !ratios.contains(&(a, b)) {
                        ratios.push((a, b));
                    }
                }
                // Adding is easier than taking away a term that is itself taken away.
                tiny_sort::stable::sort_by_key(&mut ratios, |&(_, b)| b < 0);
                all.extend(ratios.into_iter().map(|(a, b)| Self::new(&[(a, first), (b, second)])));
                for third in sums[index + 1..].iter().filter(|_| sums.len() <= MOST_TRIPLED) {
                    for (b, c) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                        let three = Self::new(&[(1, first), (b, second), (c, third)]);
                        all.extend((three.cancelled.len() > 1).then_some(three));
                    }
                }
            }
        }
        all
    }

    fn new(sums: &[(i64, &Rc<Sum>)]) -> Self {
        let (mut terms, mut words, mut constant) = (Vec::new(), Vec::new(), 0);
        for &(times, sum) in sums {
            sum.terms.iter().for_each(|&(var, factor)| add_term(&mut terms, var, times * factor));
            words.extend_from_slice(&sum.relation.words);
            constant += i128::from(times) * sum.constant;
        }
        let cancelled = terms.iter().filter(|term| term.1 == 0).map(|term| term.0).collect();
        terms.retain(|term| term.1 != 0);
        let sums = sums.iter().map(|&(times, sum)| (times, sum.clone())).collect();
        Self { sums, words, terms, constant, cancelled }
    }

    pub fn rank(&self) -> Rank {
        match self.sums[..] {
            [_] => Rank::Direct,
            [(1, _), (1 | -1, _)] => Rank::TwoSums,
            _ => Rank::MoreSums,
        }
    }

    fn open(&self, state: &State) -> impl Iterator<Item = (Var, i64)> {
        self.terms.iter().copied().filter(|term| state.is_open(term.0))
    }

    /// The factor that all the open cells have, or 0 if there are none, and what they make with it.
    fn collected(&self, state: &State) -> Option<(i128, i128)> {
        let factor = self.open(state).next().map_or(0, |term| term.1);
        let amount = -self.constant - known_part(&self.terms, state);
        self.open(state).all(|term| term.1 == factor).then_some((factor.into(), amount))
    }

    /// Where one sum says what a letter is worth, the other with that put in its place.
    fn swap(&self, state: &State) -> Option<Means> {
        let [(_, first), (_, second)] = &self.sums[..] else { return None };
        let ways = [(first, second), (second, first)].into_iter();
        ways.flat_map(|sums| [(sums, 0), (sums, 1)]).find_map(|((source, target), side)| {
            let (from, into) = (&source.relation, &target.relation);
            let Expr::Word(word) = from.sides[side] else { return None };
            let (var, worth) = (from.words[word].last(), &from.sides[1 - side]);
            let is_once = from.words.iter().filter(|word| word.last() == var).count() == 1;
            (is_once && state.is_open(var) && self.cancelled.contains(&var)).then_some(())?;
            let by = side_text(worth, &|word| state.spell(&from.words[word].cells));
            let is_bare =
                matches!(worth, Expr::Word(_)) || into.uses.iter().all(|own| own.is_rising);
            let mut swapped = into.equation(state);
            swapped.text = into.text(&|word| match &into.words[word] {
                word if word.last() != var => state.spell(&word.cells),
                _ if is_bare && !by.starts_with('-') => by.clone(),
                _ => format!("({by})"),
            });
            Some(Means::Swap { letter: state.symbol(var), by, swapped })
        })
    }

    fn means(&self, state: &State) -> Means {
        let is_surplus = matches!(self.sums[..], [(1, _), (-1, _)])
            && self.sums.iter().all(|(_, sum)| sum.is_total(state))
            && self.open(state).count() == 1;
        let gone = self.cancelled.iter().filter(|&&var| state.is_open(var));
        match self.sums.len() {
            1 => Means::Alone,
            _ if is_surplus => Means::Surplus,
            _ => self
                .swap(state)
                .unwrap_or(Means::Cancel(gone.map(|&var| state.symbol(var)).collect())),
        }
    }

    /// The known numbers on the far side of the unknowns: those added, and those taken away.
    fn numbers(&self, state: &State, turn: i64) -> [Vec<String>; 2] {
        let mut numbers = [Vec::new(), Vec::new()];
        for (times, sum) in &self.sums {
            for (word, sign) in sum.relation.words.iter().zip(&sum.signs) {
                if !word.is_open(state) && !self.cancelled.contains(&word.last()) {
                    let number = state.variables.numeral(word.value(state).into());
                    numbers[usize::from(turn * times * sign > 0)].push(match times.abs() {
                        1 => number,
                        times => format!("{times} × {number}"),
                    });
                }
            }
        }
        numbers
    }

    fn rest(&self, state: &State, turn: i64) -> Rest {
        let (factor, amount) = self.collected(state).unwrap_or_default();
        let (count, amount) = (factor.abs(), amount * i128::from(turn));
        let [added, taken] = self.numbers(state, turn);
        let total =
            |terms: &[String]| if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        let open: Vec<Var> = self.open(state).map(|term| term.0).collect();
        let symbols = Vec::from_iter(open.iter().map(|&var| state.symbol(var))).join(" + ");
        let Some(&var) = open.first() else { return Rest::False([total(&added), total(&taken)]) };
        let (digit, numeral) = (amount / count, |value| state.variables.numeral(value));
        let misfit = match digit {
            _ if amount < 0 => Some(Misfit::BelowZero),
            _ if amount % count != 0 => Some(Misfit::Uneven),
            _ if digit >= state.base().into() => Some(Misfit::TooLarge(numeral(digit))),
            _ if state.digits(var).contains(digit as u8) => None,
            _ if state.stated[var].contains(digit as u8) => Some(Misfit::Taken(digit as u8)),
            _ => Some(Misfit::Barred(digit as u8)),
        };
        Rest::Unknown {
            count: count as usize,
            symbol: if open.len() == 1 { symbols } else { format!("({symbols})") },
            working: [vec![total(&added)], taken].concat().join(" - "),
            amount: numeral(amount),
            misfit,
        }
    }
}

impl Part for LikeTerms {
    fn words(&self) -> &[Word] {
        &self.words
    }
}

impl Argument for LikeTerms {
    fn is_brief(&self) -> bool {
        self.sums.len() == 1
    }

    fn apply(&self, state: &State, findings: &mut Findings) {
        // A sum that cancels nothing open says more by itself.
        let cancels = |(_, sum): &(i64, Rc<Sum>)| {
            self.cancelled.iter().any(|&var| state.is_open(var) && sum.factor(var) != 0)
        };
        let is_needed = self.sums.len() == 1 || self.sums.iter().all(cancels);
        let Some((factor, amount)) = self.collected(state).filter(|_| is_needed) else { return };
        let mut open = self.open(state);
        match (open.next(), open.next()) {
            (None, _) => findings.is_impossible = amount != 0,
            _ if amount % factor != 0 => findings.is_impossible = true,
            (Some((var, _)), None) if (0..state.base().into()).contains(&(amount / factor)) => {
                findings.keep(state, var, Digits::only((amount / factor) as u8));
            }
            (_, second) => findings.is_impossible = second.is_none(),
        }
    }

    fn reason(&self, state: &State, _: &[Narrowing]) -> Reason {
        let turn = self.open(state).next().map_or(1, |term| term.1.signum());
        let mut known = Vec::new();
        for var in self.words.iter().map(Word::last).filter(|&var| !state.is_open(var)) {
            if let Name::Letter(letter) = &state.variables.names[var] {
                let pair = format!("{letter} = {}", state.value(var));
                known.extend((!known.contains(&pair)).then_some(pair));
            }
        }
        // Sums that are all subtracted are as good as added.
        let way = if self.sums.iter().all(|sum| sum.0 > 0) { 1 } else { turn };
        let sums = self.sums.iter().map(|(times, sum)| (way * times, sum.relation.equation(state)));
        let (means, rest) = (self.means(state), self.rest(state, turn));
        Reason::LikeTerms(Reckoning { known, sums: sums.collect(), means, rest })
    }
}
