//! How sums of single digits give an unknown, as data.

use super::name::Equation;

#[derive(Clone, Debug)]
pub(crate) struct Reckoning {
    /// The letters that are put in, such as `A = 7`.
    pub known: Vec<String>,
    /// Each with how often it is added. One at least is not subtracted.
    pub sums: Vec<(i64, Equation)>,
    pub means: Means,
    pub rest: Rest,
}

#[derive(Clone, Debug)]
pub(crate) enum Means {
    Alone,
    /// One of two totals has the terms of the other, and some of one unknown besides.
    Surplus,
    Swap {
        letter: String,
        by: String,
        swapped: Equation,
    },
    /// These letters cancel.
    Cancel(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) enum Rest {
    /// So many of an unknown make `working`, which comes to `amount`.
    Unknown {
        count: usize,
        symbol: String,
        working: String,
        amount: String,
        misfit: Option<Misfit>,
    },
    /// No unknown is left, and these two sides differ.
    False([String; 2]),
}

#[derive(Clone, Debug)]
pub(crate) enum Misfit {
    BelowZero,
    Uneven,
    TooLarge(String),
    Taken(u8),
    Barred(u8),
}

impl Reckoning {
    /// Whether the last equation that is shown has the unknown as a side by itself.
    pub fn is_solved_for(&self, symbol: &str) -> bool {
        let shown = match &self.means {
            Means::Alone => &self.sums[0].1,
            Means::Swap { swapped, .. } => swapped,
            _ => return false,
        };
        shown.text.split(" = ").any(|side| side == symbol)
            && shown.text.matches(symbol).count() == 1
    }

    /// The sums that are added, or those that are subtracted, each with how often.
    pub fn taken(&self, is_added: bool) -> impl Iterator<Item = (i64, &Equation)> {
        let own = self.sums.iter().filter(move |sum| (sum.0 > 0) == is_added);
        own.map(|(times, equation)| (times.abs(), equation))
    }
}
