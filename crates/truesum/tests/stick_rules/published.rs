//! Published puzzles that need more than the classic rules, and facts that other solvers get wrong.

use truesum::{Budget, Report, Search, Wanted, solve};

use crate::case::Case;

fn report(puzzle: &str, switches: &'static str, budgets: [u32; 3]) -> Report {
    let mut rules = Case::new(puzzle, switches).rules();
    [rules.sticks.moves, rules.sticks.add, rules.sticks.remove] =
        budgets.map(|sticks| Some(Budget::exactly(sticks)));
    solve(puzzle, &rules, &Search::new(Wanted::All)).unwrap()
}

fn lists(report: &Report, equation: &str) -> bool {
    report.solutions.iter().any(|found| found.equation == equation)
}

#[test]
fn a_published_answer_needs_its_rule() {
    for (puzzle, usual, rule, budgets, answer) in [
        // braineaser.com/brainteasers/7-matchstick-equation-puzzles
        ("4-4=7", "", "font=loose", [1, 0, 0], "11-4=7"),
        ("3+8-4=0", "", "font=loose", [1, 0, 0], "3+6-9=0"),
        ("9+9=2", "new-digits", "new-digits font=loose", [1, 0, 0], "3+9=12"),
        // lifeofkitty.co.uk, "the easy solution is 808"
        ("6-0=81", "", "new-digits", [2, 0, 0], "8+0=8"),
        // grapee.jp/1452880
        ("7-7=7", "", "font=tall-seven", [0, 2, 0], "7-0=7"),
        // puzzles.blainesville.com, the NPR Sunday Puzzle of 30 December 2007
        ("5+5+5=550", "font=loose signs=none", "font=loose", [0, 1, 0], "545+5=550"),
        // puzzling.stackexchange.com/questions/98744
        ("9-5=5", "", "upside-down", [1, 0, 0], "5=5-0"),
        // github.com/narve/matchstick-puzzle-solver
        ("1+2=7", "", "new-digits", [1, 0, 0], "-1+2=1"),
        ("-5+3=2", "", "leading-plus", [1, 0, 0], "+5-3=2"),
        // braingle.com/brainteasers/42070
        ("III=II-I", "roman signs=none", "roman", [1, 0, 0], "III-II=I"),
        // questionotd.com/2012/07/roman-numeral-formula.html
        ("I-III=I", "roman", "roman new-digits", [1, 0, 0], "I-II=-I"),
        ("XI+I=X", "roman", "roman upside-down", [0, 0, 0], "X=I+IX"),
    ] {
        assert!(lists(&report(puzzle, rule, budgets), answer), "{puzzle} misses {answer}");
        assert!(!lists(&report(puzzle, usual, budgets), answer), "{answer} needs no rule");
    }
}

#[test]
fn leading_zeros_add_answers() {
    // perplexus.info, problem 12624
    assert_eq!(report("86+36+98=88", "leading-zeros", [0, 0, 8]).solutions.len(), 333);
}

#[test]
fn a_two_may_become_a_nine() {
    assert!(lists(&report("0+2=8", "", [2, 0, 0]), "0+9=9"));
}
