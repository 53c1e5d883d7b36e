//! A puzzle as a person sees it: its cells, carries and numbers, and the strategies that bind them.

mod builder;
mod conditions;
mod long_work;
mod subtractions;

use std::rc::Rc;

use truesum_model::layout::Operation;

use self::builder::Builder;
use super::deduction::{Deduction, Name, Row, Spot};
use super::state::{Var, Variables};
use super::strategies::column::ColumnEquation;
use super::strategies::digit_cases::DigitCases;
use super::strategies::{Rank, Strategy};
use super::subject::Subject;
use super::word::Word;
use crate::form::Form;

/// Whether cells that a division copies are one variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Copies {
    Joined,
    /// A player fills each in by itself.
    Apart,
}

pub(super) struct Model {
    pub variables: Variables,
    /// From the simplest. The last are the guesses, one for each variable.
    pub strategies: Vec<Strategy>,
    /// The slots that each strategy reads.
    pub reads: Vec<Vec<usize>>,
    /// For each slot, a bit for each strategy that reads it.
    pub watchers: Vec<Vec<u64>>,
    /// The unknowns to find. The other blanks follow from them by working the puzzle through.
    pub keys: Vec<Var>,
    /// What the reader is told before the first inference.
    pub preface: Vec<Deduction>,
    /// Those that the puzzle shows.
    pub words: Vec<Word>,
    pub rows: Vec<(Row, usize)>,
    /// Each after the one that carries into it.
    pub columns: Vec<Rc<ColumnEquation>>,
}

impl Model {
    pub fn new(subject: &Subject, copies: Copies) -> Self {
        let (puzzle, layout) = (&*subject.constraints, subject.form.layout());
        let mut builder = Builder::new(puzzle, subject.form);
        if !subject.digit_rules.is_empty() {
            builder.preface.push(Deduction::DigitRules(subject.digit_rules.clone()));
        }
        if let Some(layout) = layout.filter(|layout| layout.has_points()) {
            let has_zeros = layout.rows.iter().any(|row| row.implied_zeros() > 0);
            builder.preface.push(Deduction::WithoutPoints { has_zeros });
        }
        if matches!(subject.form, Form::Line(line) if line.has_implied_conditions()) {
            conditions::list(&mut builder, puzzle);
        }
        let mut keys = match layout.filter(|layout| long_work::is_shown(layout)) {
            Some(layout) => {
                if copies == Copies::Joined
                    && subtractions::join_copies(&mut builder, puzzle, layout)
                {
                    builder.lay_words(puzzle, subject.form);
                }
                match layout.operation {
                    Operation::SquareRoot => long_work::state_root(&mut builder, puzzle, layout),
                    _ => long_work::state(&mut builder, puzzle, layout),
                }
            }
            None => conditions::state(&mut builder, puzzle, layout.is_some()),
        };
        keys.retain(|&key| builder.variables.originals[key] == key);
        if let Some((aim, better)) = &subject.better {
            conditions::suppose(&mut builder, puzzle, better);
            builder.preface.push(Deduction::Better(aim.clone()));
        }
        builder.strategies.sort_by_key(|strategy| strategy.rank);
        let argued = builder.strategies.len();
        for var in 0..builder.variables.domains.len() {
            builder.survey(&[(Rank::Guess, u64::BITS)], DigitCases(var));
        }
        let Builder { variables, strategies, columns, preface, mut words, rows, .. } = builder;
        let slots = |strategy: &Strategy| {
            let ranges = strategy.part().words().iter().filter_map(|word| word.range);
            let mut slots = strategy.part().vars();
            slots.extend(ranges.map(|(range, _)| variables.domains.len() + range));
            slots
        };
        let reads: Vec<Vec<usize>> = strategies.iter().map(slots).collect();
        let mut watchers = vec![vec![0; argued.div_ceil(64)]; variables.slots()];
        for (strategy, slots) in reads[..argued].iter().enumerate() {
            slots.iter().for_each(|&slot| watchers[slot][strategy / 64] |= 1 << (strategy % 64));
        }
        words.truncate(rows.len());
        Self { variables, strategies, reads, watchers, keys, preface, words, rows, columns }
    }

    /// The first strategy of this rank or a later one.
    pub fn first_of(&self, rank: Rank) -> usize {
        self.strategies.partition_point(|strategy| strategy.rank < rank)
    }

    /// The strategy that goes through the digits of a variable.
    pub fn guess(&self, var: Var) -> usize {
        self.strategies.len() - self.variables.domains.len() + var
    }

    /// A solution with its written digits and its carries.
    pub fn completed(&self, solution: &[u8]) -> Vec<u8> {
        let Variables { domains, offsets, base, .. } = &self.variables;
        let mut bits: Vec<u8> = domains.iter().map(|domain| domain.lowest()).collect();
        bits[..solution.len()].copy_from_slice(solution);
        for column in &self.columns {
            let value = |var: Var| i64::from(bits[var]) + offsets[var];
            let below: i64 = column.below.iter().map(|&var| value(var)).sum();
            let carry = (column.total(value) - below) / i64::from(*base);
            bits[column.carry_out] = (carry - offsets[column.carry_out]) as u8;
        }
        bits
    }

    /// Everywhere that an unknown stands.
    pub fn spots_of(&self, var: Var) -> impl Iterator<Item = Spot> {
        let cells = self.words.iter().flat_map(|word| word.cells.iter().zip(&word.spots));
        cells
            .filter(move |&(&own, _)| own == var && var < self.variables.unknowns)
            .map(|(_, &spot)| spot)
    }

    /// The place of a blank, without those of its copies.
    pub fn own_spots(&self, blank: Var) -> Vec<Spot> {
        match self.variables.names[blank] {
            Name::Blank { row, position, .. } => self
                .rows
                .iter()
                .position(|own| own.0 == row)
                .map(|word| (word, position - 1))
                .into_iter()
                .collect(),
            _ => self.spots_of(blank).collect(),
        }
    }

    pub fn blank_name(&self, (word, position): Spot) -> Name {
        let (row, length) = self.rows[word];
        Name::Blank { row, position: position + 1, length, is_decimal: self.variables.is_decimal }
    }
}
