//! Sums, long multiplications, long divisions and roots, with as many blanks as their grade allows.

mod clues;
mod draft;
mod work;

use truesum_model::message::BadOrder;
use truesum_model::{Error, Operation, Order, Search};

use self::draft::Hidden;
use self::work::{Size, Work};
use super::key::Lot;
use super::source::{Drafts, Source, boxed};
use crate::rng::Rng;

const LONG_WORK: [Operation; 2] = [Operation::Multiplication, Operation::Division];
/// Under the usual rules.
const HARDEST_SUM: u8 = 3;
const DRAWS_A_SHARE: u64 = 8;
/// The first draws of an order, which fill a sheet for a class. More would run out of small numbers.
const SCHOOL_UNITS: u64 = 200;

struct Skeletons {
    order: Order,
}

pub(super) fn source(order: &mut Order) -> Result<Box<dyn Source>, Error> {
    if order.settings.any_answers {
        return Err(Error::new(BadOrder::AnyAnswersForSkeletons));
    }
    truesum_model::listed_digits(&order.rules.letters)?;
    let is_sum =
        matches!(order.settings.operation, Some(Operation::Addition | Operation::Subtraction));
    if is_sum && order.settings.easiest() > HARDEST_SUM && order.rules.keys().next().is_none() {
        return Err(Error::new(BadOrder::GradeNotMade(HARDEST_SUM.into())));
    }
    Ok(Box::new(Skeletons { order: order.clone() }))
}

/// The sizes that mostly give a grade, or with none the usual one.
fn sizes(operation: Operation, grade: Option<usize>) -> &'static [Size] {
    match (operation, grade) {
        (Operation::Addition | Operation::Subtraction, None) => &[[4, 4]],
        (Operation::Addition | Operation::Subtraction, Some(1)) => {
            &[[2, 2], [3, 2], [3, 3], [4, 3]]
        }
        (Operation::Addition | Operation::Subtraction, Some(2)) => {
            &[[5, 5], [6, 5], [6, 6], [7, 7]]
        }
        (Operation::Addition | Operation::Subtraction, Some(_)) => &[[8, 8]],
        (Operation::Root, Some(1)) => &[[2, 2], [3, 3], [4, 4]],
        (Operation::Root, None | Some(2)) => &[[3, 3], [4, 4]],
        (Operation::Root, Some(3)) => &[[4, 4], [5, 5]],
        (Operation::Root, Some(_)) => &[[5, 5], [6, 6]],
        (_, None) => &[[3, 2]],
        (_, Some(1)) => &[[2, 1], [3, 1], [2, 2], [3, 2], [3, 2], [4, 2]],
        (_, Some(2)) => &[[2, 2], [3, 2], [3, 2], [4, 2]],
        (_, Some(_)) => &[[3, 2], [3, 2], [4, 2]],
    }
}

/// The sizes of a schoolbook, since large numbers are hard for a child however little there is to deduce.
fn school_sizes(operation: Operation, grade: usize) -> Option<&'static [Size]> {
    match (operation, grade) {
        (Operation::Multiplication, 1) => Some(&[[2, 1], [3, 1]]),
        (Operation::Multiplication, 2) => Some(&[[3, 1], [2, 2]]),
        (Operation::Division, 1) => Some(&[[1, 2], [1, 3]]),
        (Operation::Division, 2) => Some(&[[1, 3], [2, 2]]),
        _ => None,
    }
}

impl Source for Skeletons {
    fn drafts(&self, unit: u64, rng: &mut Rng, search: &Search) -> Drafts {
        let Order { rules, settings, .. } = &self.order;
        let operation =
            *rng.pick(settings.operation.as_ref().map_or(&LONG_WORK, std::slice::from_ref));
        let grade = settings.difficulty.as_ref().map(|_| rng.within(&settings.grades()));
        let is_for_a_class =
            unit < SCHOOL_UNITS && settings.size.is_none() && rules.letters.base == 10;
        let small =
            grade.filter(|_| is_for_a_class).and_then(|grade| school_sizes(operation, grade));
        let size = match (settings.size, small.unwrap_or(sizes(operation, grade))) {
            (Some(size), _) | (None, &[size]) => size,
            (None, sizes) => *rng.pick(sizes),
        };
        let shares = grade.map_or(1, |_| Lot::GRADES) * settings.operation.map_or(1, |_| 2);
        let is_shared = shares > 1 && unit < self.units_of_a_share(operation, size, shares);
        let mut work = Work::random(operation, size, rules.letters.base, rng);
        for _ in 0..if is_shared { DRAWS_A_SHARE * shares } else { 0 } {
            if self.is_own_share(&work, operation, grade) {
                break;
            }
            work = Work::random(operation, size, rules.letters.base, rng);
        }
        if small.is_some() && work.is_by_one() {
            return Vec::new();
        }
        let draft = Hidden { work, grade: grade.map(|grade| grade as u8) };
        match settings.unsolvable {
            true => boxed(draft.spoilt(&self.order, rng, search)),
            false => boxed([draft]),
        }
    }

    fn units_at_once(&self) -> usize {
        if self.order.settings.unsolvable { 16 } else { 64 }
    }

    fn patience(&self) -> u64 {
        4000
    }

    fn remembers_failures(&self) -> bool {
        self.order.settings.difficulty.as_ref().is_some_and(|grades| grades.len() == 1)
    }
}

impl Skeletons {
    fn is_own_share(&self, work: &Work, operation: Operation, grade: Option<usize>) -> bool {
        let settings = &self.order.settings;
        let lot = Lot::of(&work.key(), settings.seed);
        let is_inverse = !matches!(operation, Operation::Multiplication | Operation::Addition);
        grade.is_none_or(|grade| usize::from(lot.grade) == grade)
            && (settings.operation.is_none() || lot.is_inverse == is_inverse)
    }

    /// After so many draws a share has little left, and an order goes on with the other equations.
    fn units_of_a_share(&self, operation: Operation, size: Size, shares: u64) -> u64 {
        let digits = if operation == Operation::Root { size[0] } else { size[0] + size[1] };
        u64::from(self.order.rules.letters.base).saturating_pow(digits as u32) / shares * 2
    }
}
