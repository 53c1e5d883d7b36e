//! `check` accepts exactly what `solve` lists.

use truesum::{Lang, Rules, Search, Wanted, check, solve};

use crate::case::Maker;
use crate::properties::EVERY_SIGN;
use crate::{equations, oracle};

/// Every equation that differs in one digit, or in every copy of one digit.
fn neighbours(equation: &str, base: u8) -> Vec<String> {
    let mut all = Vec::new();
    for (at, old) in equation.char_indices().filter(|(_, c)| c.is_ascii_alphanumeric()) {
        for new in (0..base.into()).map(oracle::symbol) {
            all.push(format!("{}{new}{}", &equation[..at], &equation[at + 1..]));
            all.push(equation.replace(old, &new.to_string()));
        }
    }
    all
}

/// The same puzzle with no rule but the arithmetic, whose solutions are the hardest to refuse.
fn loosened(rules: &Rules) -> Rules {
    let mut loose = Rules::default();
    (loose.kind, loose.leading_zeros) = (rules.kind, true);
    loose.letters.base = rules.letters.base;
    loose.letters.case_sensitive = rules.letters.case_sensitive;
    loose
}

fn agree(mut maker: Maker, length: u32) {
    let (mut right, mut wrong) = (0, 0);
    for _ in 0..150 {
        let (puzzle, rules) = maker.case(length);
        if oracle::solutions(&puzzle, &rules).is_none() {
            continue;
        }
        let answers = equations(&puzzle, &rules);
        let loose = solve(&puzzle, &loosened(&rules), &Search::new(Wanted::UpTo(60))).unwrap();
        let mut candidates: Vec<_> = answers.iter().map(|at| (at.clone(), at.clone())).collect();
        for found in &loose.solutions {
            candidates.push((found.equation.clone(), found.equation.clone()));
            let pairs =
                found.digits.iter().flatten().map(|(name, digit)| format!("{name}: {digit}"));
            let named = pairs.collect::<Vec<_>>().join(", ");
            if !puzzle.contains('?') && !named.is_empty() {
                candidates.push((named, found.equation.clone()));
            }
        }
        let near = answers.iter().take(1).flat_map(|answer| neighbours(answer, rules.letters.base));
        candidates.extend(near.map(|equation| (equation.clone(), equation)));
        for (typed, equation) in candidates {
            let verdict = check(&puzzle, &typed, &rules, Lang::En, &Search::default()).unwrap();
            let is_listed = answers.binary_search(&equation).is_ok();
            assert_eq!(verdict.correct, is_listed, "{verdict:?} {:?}", rules.letters);
            assert_eq!(verdict.equation, is_listed.then_some(equation));
            (right, wrong) = (right + usize::from(is_listed), wrong + usize::from(!is_listed));
        }
    }
    assert!(right > 200 && wrong > 200, "only {right} right and {wrong} wrong");
}

#[test]
fn every_sign() {
    agree(Maker::new(11, EVERY_SIGN), 2);
}

#[test]
fn sums() {
    agree(Maker::new(12, &["+", "-"]), 3);
}

#[test]
fn quotients_and_remainders() {
    agree(Maker::new(13, &["//", "%", "-", "/"]), 2);
}
