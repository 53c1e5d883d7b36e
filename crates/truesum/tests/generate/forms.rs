//! Grids, shapes and signs.

use std::collections::BTreeSet;

use truesum::{Kind, Lang, Search, explain};

use crate::{generate, refusal, texts};

#[test]
fn a_grid_has_six_equations() {
    for options in ["n=12", "n=3 theme=shapes", "n=3 base=16", "n=3 letters=4 length=1..2"] {
        for puzzle in generate(&format!("grid {options}")) {
            assert_eq!(
                (puzzle.report.kind, puzzle.report.puzzle.lines().count()),
                (Kind::Letters, 5)
            );
            assert_eq!(puzzle.report.solutions[0].equation.split(';').count(), 6);
        }
    }
    let signs = BTreeSet::from_iter(
        texts("grid n=12").concat().matches(['+', '-', '*', '/']).map(String::from),
    );
    assert_eq!(signs.len(), 4);
}

#[test]
fn the_easiest_shapes_only_add_and_take_away() {
    for puzzle in texts("shapes n=40") {
        assert!(puzzle.chars().all(|c| "△○☆+-=;".contains(c) || c.is_ascii_digit()), "{puzzle}");
    }
    let five = &generate("shapes n=1 letters=5")[0];
    assert_eq!(five.report.solutions[0].digits.as_ref().unwrap().len(), 5);
}

#[test]
fn shapes_state_no_equation_twice() {
    for puzzle in texts("shapes n=200 difficulty=2") {
        let sorted = |equation: &str| {
            let signed = equation.split('=').next().unwrap().replace('-', "+-");
            let mut terms = Vec::from_iter(signed.split('+').map(String::from));
            terms.sort();
            terms
        };
        let equations = BTreeSet::from_iter(puzzle.split(';').map(sorted));
        assert_eq!(equations.len(), puzzle.split(';').count(), "{puzzle}");
    }
}

#[test]
fn signs_have_the_length_and_the_rules_of_their_order() {
    for (options, allowed) in
        [("", "+-*/"), (" signs=+-", "+-"), (" brackets", "+-*/()"), (" join", "+-*/")]
    {
        for puzzle in generate(&format!("signs n=20 length=4{options}")) {
            assert_eq!(puzzle.report.puzzle.split(' ').count(), 4);
            let equation = &puzzle.report.solutions[0].equation;
            assert!(
                equation.chars().all(|c| allowed.contains(c) || c == '=' || c.is_ascii_digit())
            );
        }
    }
}

#[test]
fn the_answer_to_signs_never_goes_below_zero() {
    for puzzle in generate("signs n=100 length=4 signs=+-") {
        let equation = puzzle.report.solutions[0].equation.replace('-', "+-");
        let (sum, _) = equation.split_once('=').unwrap();
        let mut total = 0;
        for term in sum.split('+') {
            total += term.parse::<i64>().unwrap();
            assert!(total >= 0, "{equation}");
        }
    }
}

#[test]
fn a_grid_has_no_letter_that_looks_like_a_sign() {
    assert!(!texts("grid n=20").concat().contains('X'));
}

#[test]
fn a_chinese_word_gets_chinese_company() {
    assert!(
        !texts("letters n=3 last=新年快乐").concat().contains(|c: char| c.is_ascii_alphabetic())
    );
}

#[test]
fn an_ordered_grade_is_that_of_a_complete_explanation_of_at_most_120_steps() {
    let kinds = [
        ("letters", 5),
        ("skeleton", 5),
        ("signs", 5),
        ("grid", 4),
        ("shapes", 3),
        ("skeleton operation=root", 3),
    ];
    for (kind, hardest) in kinds {
        for grade in 1..=hardest {
            for puzzle in generate(&format!("{kind} n=2 difficulty={grade}")) {
                let text = &puzzle.report.puzzle;
                let told = explain(text, puzzle.rules(), Lang::En, &Search::default()).unwrap();
                assert_eq!((puzzle.difficulty, told.difficulty), (Some(grade), grade), "{text}");
                assert!(told.complete && told.steps.len() <= 120, "{text}");
            }
        }
    }
    for puzzle in generate("letters n=8 max_steps=9") {
        let told = explain(&puzzle.report.puzzle, puzzle.rules(), Lang::En, &Search::default());
        assert!(told.unwrap().steps.len() <= 9);
    }
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    for (text, code) in [
        ("grid product", "options-clash"),
        ("grid theme=food", "options-clash"),
        ("grid length=9", "length-out-of-range"),
        ("grid all", "no-list-of-all"),
        ("shapes letters=10", "too-many-letters"),
        ("shapes difficulty=5", "grade-not-made"),
        ("signs signs=none", "no-signs"),
        ("signs length=30", "length-out-of-range"),
        ("letters letters=11", "too-many-letters"),
        ("letters base=26 letters=26 length=4..9", "words-too-short"),
        ("letters theme=random with=Ann", "with-needs-words"),
        ("letters with=Ann last=ann", "with-is-last"),
        ("letters with=Charlotte", "with-too-long"),
        ("skeleton operation=addition difficulty=4", "grade-not-made"),
        ("letters keyword=blacksmith letters=9", "options-clash"),
    ] {
        assert_eq!(refusal(text).code(), code, "{text}");
    }
}
