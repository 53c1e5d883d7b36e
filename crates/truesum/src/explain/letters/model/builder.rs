//! Lays out the variables and words, and the strategies of one addition or one comparison.

use std::rc::Rc;

use truesum_model::{Cell, Constraints, Digits, Expr, Role, Sign};

use crate::explain::letters::deduction::{Deduction, Name, Place, Row, Site};
use crate::explain::letters::state::{State, Var, Variables};
use crate::explain::letters::strategies::apart::Apart;
use crate::explain::letters::strategies::bounds::Bounds;
use crate::explain::letters::strategies::column::ColumnEquation;
use crate::explain::letters::strategies::column_cases::{self, ColumnCases};
use crate::explain::letters::strategies::digit_count::DigitCount;
use crate::explain::letters::strategies::factors::Factors;
use crate::explain::letters::strategies::last_digits::{self, LastDigits};
use crate::explain::letters::strategies::leading_carry::LeadingCarry;
use crate::explain::letters::strategies::nines::{self, Nines};
use crate::explain::letters::strategies::only_place::OnlyPlace;
use crate::explain::letters::strategies::parity::{Parity, ProductParity};
use crate::explain::letters::strategies::place_value::PlaceValue;
use crate::explain::letters::strategies::reading::Reading;
use crate::explain::letters::strategies::relation::Relation;
use crate::explain::letters::strategies::size::Size;
use crate::explain::letters::strategies::sum::Sum;
use crate::explain::letters::strategies::sum_cases::SumCases;
use crate::explain::letters::strategies::survey::MOST_LISTED;
use crate::explain::letters::strategies::taken::Taken;
use crate::explain::letters::strategies::two_columns::TwoColumns;
use crate::explain::letters::strategies::unequal::Unequal;
use crate::explain::letters::strategies::work_out::WorkOut;
use crate::explain::letters::strategies::{Argument, Method, Rank, Strategy, Survey, cell_at};
use crate::explain::letters::word::Word;
use crate::form::Form;

/// Pairs of columns are looked at in sums no longer than this.
const MOST_PAIRED: usize = 40;
/// A table tries no more digits at once than this.
const DEEPEST_TABLE: usize = 4;

pub(super) struct Builder {
    pub variables: Variables,
    /// The words of the constraints. The first are those that the puzzle shows.
    pub words: Vec<Word>,
    /// Of each word that is shown, its row and how many cells it shows.
    pub rows: Vec<(Row, usize)>,
    pub strategies: Vec<Strategy>,
    pub columns: Vec<Rc<ColumnEquation>>,
    pub preface: Vec<Deduction>,
    /// The cells of each number that has a range.
    ranged: Vec<Vec<Var>>,
}

impl Builder {
    pub fn new(puzzle: &Constraints, form: Form) -> Self {
        let as_letters = puzzle.unknowns.as_letters();
        let unknowns = as_letters.as_ref().unwrap_or(&puzzle.unknowns);
        let is_decimal = unknowns.base == 10 && !form.layout().is_some_and(|own| own.has_points());
        let mut variables = Variables {
            base: unknowns.base,
            is_decimal,
            letters: if unknowns.letters_differ { unknowns.letters } else { 0 },
            unknowns: unknowns.domains.len(),
            blanks_avoid_letters: unknowns.blanks_avoid_letters && unknowns.letters_differ,
            domains: unknowns.domains.clone(),
            names: form.letters().iter().cloned().map(Name::Letter).collect(),
            offsets: vec![0; unknowns.domains.len()],
            originals: (0..unknowns.domains.len()).collect(),
            ranges: Vec::new(),
        };
        let rows = rows(puzzle, form);
        for (word, &(row, length)) in puzzle.words.iter().zip(&rows) {
            for (position, &cell) in (1..).zip(word) {
                if cell == Cell::Unknown(variables.names.len()) {
                    variables.names.push(Name::Blank { row, position, length, is_decimal });
                }
            }
        }
        for digit in 0..unknowns.base {
            variables.add(Name::Digit(digit), Digits::only(digit), 0);
        }
        let (words, strategies, columns, preface, ranged) = Default::default();
        let mut builder = Self { variables, words, rows, strategies, columns, preface, ranged };
        builder.lay_words(puzzle, form);
        let letters = builder.variables.letters;
        for var in builder.variables.rivals(0).filter(|_| letters > 0) {
            builder.argue(Rank::Taken, Taken(var));
        }
        builder.argue(Rank::OnlyPlace, OnlyPlace { letters });
        if !unknowns.is_usual() {
            let unknowns = Rc::new(unknowns.clone());
            (0..unknowns.domains.len()).for_each(|var| {
                builder.argue(Rank::Taken, Apart { var, unknowns: unknowns.clone() })
            });
        }
        if let Some(quota) = unknowns.quota.clone().map(Rc::new) {
            (0..unknowns.base).for_each(|digit| {
                builder.argue(Rank::Direct, DigitCount { digit, quota: quota.clone() })
            });
        }
        builder
    }

    /// Makes the words anew, from the variables that stand for their cells.
    pub fn lay_words(&mut self, puzzle: &Constraints, form: Form) {
        self.words.clear();
        for (index, word) in puzzle.words.iter().enumerate() {
            let var = |&cell: &Cell| match cell {
                Cell::Given(digit) => self.variables.digit(digit),
                Cell::Unknown(unknown) => self.variables.originals[unknown],
            };
            let cells: Vec<Var> = word.iter().map(var).collect();
            let word = match self.rows.get(index) {
                None => self.word(cells, 0),
                Some(&(row, _)) => {
                    let spots = (0..cells.len()).map(|position| (index, position)).collect();
                    let is_spelt = form.layout().is_none()
                        && cells.iter().all(|&var| !self.variables.is_blank(var));
                    self.named(cells, spots, (!is_spelt).then_some(Name::Row(row)))
                }
            };
            self.words.push(word);
        }
    }

    /// Any cells as a word. If they start a row, from the row `first` on, they are named after it.
    pub fn word(&self, cells: Vec<Var>, first: usize) -> Word {
        let shown = self.words.iter().zip(&self.rows).skip(first);
        match shown.into_iter().find(|(word, _)| word.cells.starts_with(&cells)) {
            Some((word, _)) if word.cells == cells => word.clone(),
            Some((word, &(row, _))) => {
                let (spots, name) =
                    (word.spots[..cells.len()].to_vec(), Name::Start(row, cells.len()));
                self.named(cells, spots, Some(name))
            }
            None => self.named(cells, Vec::new(), None),
        }
    }

    fn named(&self, cells: Vec<Var>, spots: Vec<(usize, usize)>, name: Option<Name>) -> Word {
        let variables = &self.variables;
        let spelt = |&var: &Var| match &variables.names[var] {
            Name::Letter(letter) => letter.clone(),
            Name::Digit(digit) => variables.numeral((*digit).into()),
            _ => "?".into(),
        };
        let name = match cells[..] {
            [only] => variables.names[only].clone(),
            _ => name.unwrap_or_else(|| Name::Word(cells.iter().map(spelt).collect())),
        };
        let limit = u32::try_from(cells.len())
            .ok()
            .and_then(|length| i64::from(variables.base).checked_pow(length));
        Word { cells, spots, name, limit, range: None }
    }

    pub fn argue(&mut self, rank: Rank, argument: impl Argument + 'static) {
        self.strategies.push(Strategy { rank, method: Method::Argument(Box::new(argument)) });
    }

    /// Each rank comes with the most tries that the survey makes at it.
    pub fn survey(&mut self, ranks: &[(Rank, u32)], survey: impl Survey + 'static) {
        let survey: Rc<dyn Survey> = Rc::new(survey);
        let strategy = |&(rank, most): &(Rank, u32)| Strategy {
            rank,
            method: Method::Survey(survey.clone(), most),
        };
        self.strategies.extend(ranks.iter().map(strategy));
    }

    /// Column by column. The two sides together have at most 64 words, so that a carry fits a set of digits.
    pub fn addition(&mut self, site: Site, added: &[Word], answer: &[Word]) {
        let carries = [1 - answer.len().max(1) as i64, added.len().max(1) as i64 - 1];
        let columns = self.chain(site, carries, added, None, answer);
        let is_paired = columns.len() <= MOST_PAIRED;
        for (index, column) in columns.iter().enumerate().rev() {
            for sign in [-1, 1] {
                self.argue(rank(Rank::Bounds, site), Bounds { column: column.clone(), sign });
            }
            self.argue(Rank::Parity, Unequal(column.clone()));
            Parity::of(column).into_iter().for_each(|parity| self.argue(Rank::Parity, parity));
            for other in columns[..index].iter().filter(|_| is_paired) {
                for sign in [1, -1] {
                    if let Some(pair) = TwoColumns::of(column, other, sign, self.variables.letters)
                    {
                        self.survey(&[(Rank::TwoColumns, column_cases::MOST_TRIES)], pair);
                    }
                }
            }
        }
        self.nines(site, added, answer);
    }

    /// The rules that look at one sum of single digits, but for that of like terms.
    pub fn sum(&mut self, relation: Relation) -> Rc<Sum> {
        let sum = Rc::new(Sum::new(self.sizes(relation), &self.variables));
        let ranks = [(Rank::FewCases, column_cases::MOST_TRIES), (Rank::Table, MOST_LISTED)];
        self.survey(&ranks, SumCases(sum.clone()));
        sum
    }

    pub fn nines(&mut self, site: Site, added: &[Word], answer: &[Word]) {
        if self.variables.base > 2 && site == Site::Whole {
            self.survey(
                &[(Rank::Nines, nines::MOST_TRIES)],
                Nines::new([added, answer], &self.variables),
            );
        }
    }

    /// `number × digit = row`. Carries come in only if the numbers are too long to handle whole.
    pub fn multiple(&mut self, site: Site, words: [Word; 3]) {
        if words.iter().any(|word| word.limit.is_none()) {
            let most = i64::from(self.variables.domains[words[1].last()].highest().max(1)) - 1;
            self.chain(site, [0, most], &words[..1], Some(&words[1]), &words[2..]);
        }
        let product = Expr::Word(0).times(Expr::Word(1));
        self.compare(Relation::new(site, [&product, &Expr::Word(2)], Sign::Equal, &words));
    }

    /// All the rules on whole numbers.
    pub fn compare(&mut self, relation: Relation) {
        let relation = self.sizes(relation);
        self.work_out(&relation, DEEPEST_TABLE);
        if relation.product.is_some() {
            self.argue(Rank::Parity, ProductParity(relation.clone()));
            if relation.words.iter().all(|word| word.limit.is_some()) {
                self.survey(
                    &[(Rank::Direct, 1), (Rank::Factors, MOST_LISTED)],
                    Factors(relation.clone()),
                );
            }
        }
        for last_digits in LastDigits::all(&relation, self.variables.base) {
            self.survey(
                &[(Rank::Direct, 1), (Rank::FewCases, last_digits::MOST_TRIES)],
                last_digits,
            );
        }
        self.place_value(&relation, relation.result.is_none());
    }

    pub fn sizes(&mut self, mut relation: Relation) -> Rc<Relation> {
        relation.words.iter_mut().for_each(|word| word.range = self.range(word));
        let relation = Rc::new(relation);
        Size::all(&relation).for_each(|size| self.argue(Rank::Size, size));
        relation
    }

    pub fn work_out(&mut self, relation: &Rc<Relation>, deepest: usize) {
        for (depth, work_out) in
            (0..=deepest).map_while(|depth| WorkOut::of(relation, depth)).enumerate()
        {
            self.survey(
                &[if depth == 0 { (Rank::Direct, 1) } else { (Rank::Table, MOST_LISTED) }],
                work_out,
            );
        }
    }

    /// `is_routine` where no other rule gives the last unknown without trying its digits.
    pub fn place_value(&mut self, relation: &Rc<Relation>, is_routine: bool) {
        if let Some(place_value) = PlaceValue::of(relation, &self.variables) {
            self.survey(
                &[(Rank::FewCases, 1), (Rank::PlaceValue, MOST_LISTED)][usize::from(!is_routine)..],
                place_value,
            );
        }
    }

    /// The start of a row shares the range of that row.
    fn range(&mut self, word: &Word) -> Option<(usize, i64)> {
        let limit = word.limit.filter(|_| word.cells.len() > 1)?;
        word.cells.iter().any(|&var| var < self.variables.unknowns).then_some(())?;
        let row = word.spots.first().map(|&(row, _)| &self.words[row]);
        let row = row
            .filter(|row| row.limit.is_some() && row.cells.starts_with(&word.cells))
            .unwrap_or(word)
            .clone();
        let (range, row_limit) =
            (self.ranged.iter().position(|cells| *cells == row.cells), row.limit?);
        let range = range.unwrap_or_else(|| {
            self.ranged.push(row.cells.clone());
            self.variables.ranges.push((0, row_limit - 1));
            self.argue(
                Rank::Reading,
                Reading(Word { range: Some((self.ranged.len() - 1, 1)), ..row }),
            );
            self.ranged.len() - 1
        });
        Some((range, row_limit / limit))
    }

    /// The words of a sum, spelt for the reader.
    pub fn sum_text(&self, words: &[Word]) -> String {
        let state = State::new(&self.variables);
        let terms: Vec<String> = words.iter().map(|word| state.spell(&word.cells)).collect();
        if terms.is_empty() { "0".into() } else { terms.join(" + ") }
    }

    /// Columns from the units up, each of which carries into the next.
    fn chain(
        &mut self,
        site: Site,
        [least, most]: [i64; 2],
        above: &[Word],
        factor: Option<&Word>,
        below: &[Word],
    ) -> Vec<Rc<ColumnEquation>> {
        let (base, letters) = (i64::from(self.variables.base), self.variables.letters);
        let length = above.iter().chain(below).map(|word| word.cells.len()).max().unwrap_or(0);
        let place = |column| Place { site, column, is_decimal: base == 10 };
        let carry = |column: usize| {
            let (low, high) = if column == 0 || column == length { (0, 0) } else { (least, most) };
            self.variables.add(
                Name::CarryInto(place(column)),
                Digits::between(low - least, high - least),
                least,
            )
        };
        let carries: Vec<Var> = (0..=length).map(carry).collect();
        let column = |index: usize| {
            let cells = |words: &[Word]| -> Vec<Var> {
                words.iter().filter_map(|word| cell_at(&word.cells, index)).collect()
            };
            let spot =
                |word: &Word| word.spots.get(word.cells.len().checked_sub(index + 1)?).copied();
            let by = factor.map(Word::last).filter(|_| !cells(above).is_empty());
            let spots = above.iter().chain(below).filter_map(spot).collect();
            let carries = [carries[index], carries[index + 1]];
            Rc::new(ColumnEquation::new(
                place(index),
                spots,
                (cells(above), by, cells(below)),
                carries,
                (base, letters),
            ))
        };
        let columns: Vec<Rc<ColumnEquation>> = (0..length).map(column).collect();
        let is_last_resort = rank(Rank::Direct, site) != Rank::Direct;
        // People start at the top, where the first digits are.
        for column in columns.iter().rev() {
            if let Some(top) = LeadingCarry::of(column, &self.variables) {
                self.argue(rank(Rank::Direct, site), top);
            }
            let ranks = [(Rank::Direct, 2), (Rank::FewCases, column_cases::MOST_TRIES)];
            self.survey(&ranks[usize::from(is_last_resort)..], ColumnCases::new(column));
        }
        self.columns.extend_from_slice(&columns);
        columns
    }
}

/// A subtraction in a division is best read in whole numbers, so its columns come after those.
fn rank(usual: Rank, site: Site) -> Rank {
    if matches!(site, Site::Subtraction(_)) { Rank::FewCases } else { usual }
}

fn rows(puzzle: &Constraints, form: Form) -> Vec<(Row, usize)> {
    let layout = match form {
        Form::Line(line) => {
            return (1..).map(Row::Word).zip(line.words().map(<[_]>::len)).collect();
        }
        Form::Layout(skeleton) => &skeleton.layout,
    };
    let has_word = |&index: &usize| {
        layout.rows[index].role != Role::Remainder || !layout.rows[index].is_written_zero()
    };
    let row = |index: usize| {
        let (name, length) =
            (layout.name(index), puzzle.words[index].len() - layout.rows[index].implied_zeros());
        (Row::Role(name.role, name.number), length)
    };
    (0..layout.rows.len()).filter(has_word).map(row).collect()
}
