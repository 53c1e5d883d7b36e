//! One enumeration of the ball, as a search tree.
//!
//! The first rows of a basis are often very short, and each would multiply the nodes. But they move
//! few coordinates, so the others are known above them, and are checked there.

use multiversion::multiversion;

use super::basis::Basis;
use super::embedding::{Coordinate, Embedding, Meaning};
use super::vector::{self, Block, Matrix};
use super::walk::{Candidate, Judge, Levels, Walk};
use crate::letters::digits::Digits;
use crate::letters::frontier::{Frontier, Tree};
use crate::letters::sum::columns::Sum;
use crate::letters::sum::propagation::State;
use crate::letters::visit::{Assignment, Fuel, Visit};

const FUEL_PER_CHECK: Fuel = 120;

pub(super) struct Pass<'a> {
    sum: &'a Sum<'a>,
    root: State,
    levels: Levels,
    /// A point shorter than this is no solution.
    least_length: f64,
    /// Ordered by the first row that moves them, so those known at a level are a tail of the list.
    coordinates: Vec<Coordinate>,
    /// Row `i` holds coordinate `i` of each row of the basis, and then of the offset.
    entries: Matrix,
    /// For each level that is checked, from 0 up, where its known coordinates start.
    known_from: Vec<usize>,
}

impl<'a> Pass<'a> {
    /// Coordinates are checked from the level above the first `short_rows` rows down.
    pub fn start(
        sum: &'a Sum<'a>,
        embedding: &Embedding,
        basis: &Basis,
        short_rows: usize,
        (least_length, bounds): (f64, Vec<f64>),
    ) -> Frontier<Self> {
        let first_mover = |position: usize| {
            (0..short_rows).take_while(|&row| basis.rows.get(row, position) == 0.0).count()
        };
        let mut order: Vec<(usize, usize)> =
            (0..embedding.coordinates.len()).map(|at| (first_mover(at), at)).collect();
        order.sort_unstable();
        let mut entries = Matrix::zeros(order.len(), basis.rank + 1);
        for (index, &(_, position)) in order.iter().enumerate() {
            (0..=basis.rank)
                .for_each(|row| *entries.at(index, row) = basis.rows.get(row, position));
        }
        let known_from = |level| order.partition_point(|&(mover, _)| mover < level);
        let pass = Self {
            sum,
            root: embedding.root.clone(),
            levels: Levels::new(basis, bounds),
            least_length,
            coordinates: order.iter().map(|&(_, at)| embedding.coordinates[at]).collect(),
            entries,
            known_from: (0..=short_rows).map(known_from).collect(),
        };
        Frontier::new(pass, Walk::new(basis.rank), ())
    }
}

impl Tree for Pass<'_> {
    type Branch = Walk;
    type Memory = ();

    fn explore(&self, mut walk: Walk, _: &mut (), open: &mut Vec<Walk>, visit: &mut Visit) {
        let multiples = vector::zeros(self.levels.rank() + 1);
        walk_on(
            &mut walk,
            &mut Checker { pass: self, multiples, digits: self.root.assignment(), visit },
        );
        if !walk.is_over() {
            // One spare part is enough for an idle lane to take.
            if open.is_empty() {
                open.extend(walk.split());
            }
            open.push(walk);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn walk_on(walk: &mut Walk, checker: &mut Checker) {
    walk.run(&checker.pass.levels, checker);
}

struct Checker<'a, 'v> {
    pass: &'a Pass<'a>,
    multiples: Vec<Block>,
    digits: Assignment,
    visit: &'a mut Visit<'v>,
}

impl Checker<'_, '_> {
    /// Whether the coordinates known at a node are digits and carries that may be, with no two
    /// letters alike. It writes the digits down as it goes. All numbers here are whole, and exact.
    #[inline(always)]
    fn fits(&mut self, candidate: &Candidate) -> bool {
        let Pass { root, coordinates, entries, known_from, .. } = self.pass;
        candidate.write_multiples(&mut self.multiples);
        self.visit.spend(FUEL_PER_CHECK);
        let mut taken = Digits::NONE;
        for (index, coordinate) in coordinates.iter().enumerate().skip(known_from[candidate.level])
        {
            let from_centre = vector::dot(entries.row(index), &self.multiples);
            let value = ((from_centre + coordinate.centre) / coordinate.scale) as i64;
            let digit = Digits::between(value, value);
            let (unknown, allowed) = match coordinate.meaning {
                Meaning::Carry(carry) if root.carries[carry].contains(value) => continue,
                Meaning::Carry(_) => return false,
                Meaning::Blank(blank) => (blank, root.domains[blank]),
                Meaning::Letter(letter) => {
                    let free = root.domains[letter] - taken;
                    taken |= digit;
                    (letter, free)
                }
            };
            if (allowed & digit).is_empty() {
                return false;
            }
            self.digits[unknown] = value as u8;
        }
        true
    }
}

impl Judge for Checker<'_, '_> {
    #[inline(always)]
    fn top_level(&self) -> usize {
        self.pass.known_from.len() - 1
    }

    #[inline(always)]
    fn keeps(&mut self, candidate: &Candidate) -> bool {
        let Pass { sum, least_length, known_from, .. } = self.pass;
        let level = candidate.level;
        if level > 0 {
            let nothing_new = known_from.get(level + 1) == Some(&known_from[level]);
            // On a surface, the lengths of the few leaves below say more than a check, and sooner.
            return nothing_new || (level == 1 && *least_length > 0.0) || self.fits(candidate);
        }
        if candidate.length >= *least_length
            && self.fits(candidate)
            && sum.unknowns.allow(&self.digits)
            && sum.holds(&self.digits)
        {
            self.visit.found(&self.digits);
        }
        false
    }

    #[inline(always)]
    fn spend(&mut self, fuel: Fuel) -> bool {
        self.visit.spend(fuel);
        self.visit.is_over()
    }
}
