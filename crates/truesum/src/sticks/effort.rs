//! The cost of getting from one board to another, and bounds on it.

use std::ops::{Add, Sub};

/// How many places are emptied and how many are filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    pub taken: i32,
    pub put: i32,
}

impl Effort {
    pub const NONE: Self = Self::moves(0);

    pub const fn moves(moves: i32) -> Self {
        Self { taken: moves, put: moves }
    }

    /// The sticks taken and not yet put. It is negative while some are owed.
    pub fn in_hand(self) -> i32 {
        self.taken - self.put
    }

    pub fn max(self, other: Self) -> Self {
        Self { taken: self.taken.max(other.taken), put: self.put.max(other.put) }
    }

    pub fn within(self, most: Self) -> bool {
        self.taken <= most.taken && self.put <= most.put
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { taken: self.taken + other.taken, put: self.put + other.put }
    }
}

impl Sub for Effort {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { taken: self.taken - other.taken, put: self.put - other.put }
    }
}

/// A symbol that a cell may show, and what it costs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    pub symbol: u8,
    pub effort: Effort,
}

/// Upper bounds on what some cells can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    pub most: Effort,
    /// The most sticks that they can give up, and absorb, on balance.
    spare: i32,
    absorb: i32,
}

impl Reach {
    /// The reach of one cell.
    pub fn over(efforts: impl Iterator<Item = Effort>) -> Self {
        efforts.fold(Self::default(), |reach, effort| Self {
            most: reach.most.max(effort),
            spare: reach.spare.max(effort.in_hand()),
            absorb: reach.absorb.max(-effort.in_hand()),
        })
    }

    /// The reach from each cell onwards, with `beyond` after the last.
    pub fn onwards(cells: impl DoubleEndedIterator<Item = Self>, beyond: Self) -> Vec<Self> {
        let mut reaches = vec![beyond];
        cells.rev().for_each(|cell| reaches.push(cell + reaches[reaches.len() - 1]));
        reaches.reverse();
        reaches
    }
}

impl Add for Reach {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            most: self.most + other.most,
            spare: self.spare + other.spare,
            absorb: self.absorb + other.absorb,
        }
    }
}

/// The effort that a search is after.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Exactly(Effort),
    /// The fewest moves, if that is no more than the ceiling.
    Fewest {
        ceiling: i32,
    },
}

impl Goal {
    /// The greatest effort that may meet it.
    pub fn most(self) -> Effort {
        match self {
            Self::Exactly(effort) => effort,
            Self::Fewest { ceiling } => Effort::moves(ceiling),
        }
    }

    /// False only if cells of this reach cannot bring `spent` to the goal. With no reach left it
    /// says exactly whether the goal is met.
    pub fn is_open(self, spent: Effort, reach: Reach) -> bool {
        let (affordable, to_spare) = match self {
            Self::Exactly(effort) => {
                let rest = effort - spent;
                (spent.within(effort) && rest.within(reach.most), rest.in_hand())
            }
            Self::Fewest { ceiling } => (spent.within(Effort::moves(ceiling)), -spent.in_hand()),
        };
        affordable && (-reach.absorb..=reach.spare).contains(&to_spare)
    }
}
