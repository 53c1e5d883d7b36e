//! Letters that are fixed in advance.

use truesum::{Rules, Search, solve};

use crate::equations;

fn given(pairs: &[(&str, u8)]) -> Rules {
    let mut rules = Rules::default();
    rules.letters.given = pairs.iter().map(|&(letter, digit)| (letter.into(), digit)).collect();
    rules
}

#[test]
fn a_letter_is_folded_as_in_the_puzzle() {
    assert_eq!(equations("TWO+TWO=FOUR", &given(&[("o", 4), ("O", 4)])), ["734+734=1468"]);
    assert_eq!(equations("É+É=Ж", &given(&[("e\u{301}", 3)])), ["3+3=6"]);
    let mut rules = given(&[("a", 4)]);
    rules.letters.case_sensitive = true;
    assert_eq!(equations("A+A=a", &rules), ["2+2=4"]);
}

#[test]
fn a_wrong_clue_leaves_no_solution() {
    assert!(equations("SEND+MORE=MONEY", &given(&[("M", 2)])).is_empty());
}

#[test]
fn an_impossible_clue_names_its_cause() {
    let mut odd = given(&[("E", 2)]);
    odd.letters.digits = Some("13579".into());
    for (rules, cause) in [
        (given(&[("Q", 1)]), "\"Q\", no letter of the puzzle"),
        (given(&[("SE", 1)]), "\"SE\", no letter"),
        (given(&[("", 1)]), "\"\", no letter"),
        (given(&[("M", 10)]), "10 is no digit in base 10"),
        (given(&[("M", 255)]), "255 is no digit in base 10"),
        (given(&[("M", 1), ("m", 2)]), "M=2 cannot hold: M=1 is given too"),
        (given(&[("M", 1), ("S", 1)]), "S=1 cannot hold: M=1 is given too"),
        (given(&[("M", 0)]), "may not start with 0"),
        (odd, "--digits"),
    ] {
        let error = solve("SEND+MORE=MONEY", &rules, &Search::default()).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}
