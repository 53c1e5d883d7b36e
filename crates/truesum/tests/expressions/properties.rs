//! Random puzzles against the oracle.

use truesum::{Search, Status, Wanted, solve};

use crate::case::Maker;
use crate::{count, equations, oracle};

pub const EVERY_SIGN: &[&str] = &["+", "-", "*", "/", "//", "%", "^"];
const CASES: usize = 400;

fn agree(mut maker: Maker, length: u32) {
    let (mut checked, mut solvable) = (0, 0);
    while checked < CASES {
        let (puzzle, rules) = maker.case(length);
        let Some(expected) = oracle::solutions(&puzzle, &rules) else { continue };
        let about = format!("{puzzle}, zeros {}, {:?}", rules.leading_zeros, rules.letters);
        assert_eq!(equations(&puzzle, &rules), expected, "{about}");
        assert_eq!(count(&puzzle, &rules), expected.len() as u64, "{about}");

        let few = solve(&puzzle, &rules, &Search::new(Wanted::UpTo(2))).unwrap();
        assert_eq!(few.solutions.len(), expected.len().min(2), "{about}");
        assert!(few.solutions.iter().all(|found| expected.contains(&found.equation)), "{about}");
        assert!(if few.complete { few.count == expected.len() as u64 } else { expected.len() > 1 });
        assert_eq!(few.status == Status::Unsolvable, expected.is_empty(), "{about}");
        checked += 1;
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > CASES / 4, "only {solvable} of the puzzles have a solution");
}

#[test]
fn every_sign_at_once() {
    agree(Maker::new(1, EVERY_SIGN), 2);
}

#[test]
fn sums_in_chains_and_systems() {
    agree(Maker::new(2, &["+", "-"]), 4);
}

#[test]
fn products() {
    agree(Maker::new(3, &["*", "*", "*", "+", "-"]), 3);
}

#[test]
fn fractions() {
    agree(Maker::new(4, &["/", "/", "*", "+", "-"]), 2);
}

#[test]
fn quotients_and_remainders() {
    agree(Maker::new(5, &["//", "%", "//", "%", "-", "/"]), 3);
}

#[test]
fn powers() {
    agree(Maker::new(6, &["^", "^", "^", "+", "-", "*", "/", "%"]), 2);
}

#[test]
fn words_longer_than_a_machine_word() {
    agree(Maker::new(7, EVERY_SIGN), 45);
}
