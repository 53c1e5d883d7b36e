//! Cryptarithms through the public interface.

use truesum::{Report, Rules, Search, Status, Wanted, judge, solve};

fn in_base(base: u8) -> Rules {
    let mut rules = Rules::default();
    rules.letters.base = base;
    rules
}

fn every(puzzle: &str, rules: &Rules) -> Report {
    solve(puzzle, rules, &Search::new(Wanted::All)).unwrap()
}

fn count(puzzle: &str, rules: &Rules) -> String {
    let report = solve(puzzle, rules, &Search::new(Wanted::Count)).unwrap();
    assert!(report.complete && report.solutions.is_empty());
    report.count.to_string()
}

/// From github.com/norvig/pytudes and github.com/arnaud-m/cryptator.
#[test]
fn published_sums_have_their_counts() {
    for (puzzle, base, solutions, one) in [
        ("SEND+MORE=MONEY", 10, 1, "9567+1085=10652"),
        ("NUM+BER=PLAY", 10, 96, "246+789=1035"),
        ("WELL-DO+YOU=PUNK", 10, 212, "1399-65+750=2084"),
        ("FOUR+SCORE+7=YEARS+AGO", 10, 4, "6071+29014+7=34512+580"),
        ("eins+eins+eins+eins+eins=fünf", 10, 1, "1049+1049+1049+1049+1049=5245"),
        ("UNITED+STATES=AMERICA", 11, 1, "8A2653+961659=1754201"),
    ] {
        let report = every(puzzle, &in_base(base));
        assert!(report.complete && report.count == solutions, "{puzzle}: {}", report.count);
        assert!(report.solutions.iter().any(|solution| solution.equation == one), "{puzzle}");
    }
}

#[test]
fn a_limit_does_not_claim_to_be_complete() {
    let report = solve("NUM+BER=PLAY", &in_base(10), &Search::new(Wanted::UpTo(3))).unwrap();
    assert_eq!(
        (report.status, report.complete, report.solutions.len()),
        (Status::Solved, false, 3)
    );
}

#[test]
fn a_stopped_search_says_so() {
    let mut search = Search::new(Wanted::All);
    search.stop = Some(&|| true);
    for puzzle in ["ABCDEFGH+IJKLMNOP=QRSTUVWX", "????????+????????=????????"] {
        let report = solve(puzzle, &in_base(40), &search).unwrap();
        assert_eq!((report.status, report.complete), (Status::Unfinished, false), "{puzzle}");
    }
}

#[test]
fn blanks_are_counted_without_listing_them() {
    let mut rules = Rules::default();
    rules.leading_zeros = true;
    // Pairs with a sum under n = 10^30 number n(n+1)/2.
    let puzzle = format!("{0}+{0}={0}", "?".repeat(30));
    assert_eq!(count(&puzzle, &rules), format!("5{0}5{0}", "0".repeat(29)));
}

#[test]
fn words_may_be_of_any_length() {
    let [a, b, c] = ["A", "B", "C"].map(|letter| letter.repeat(5000));
    // Two different digits from 1 up with a sum under 10.
    assert_eq!(count(&format!("{a}+{b}={c}"), &in_base(10)), "32");
}

#[test]
fn a_solution_is_set_in_columns_in_any_script() {
    let report = every("我+你你=我他他", &in_base(10));
    assert!(report.is_unique());
    let rows = ["      我        1", "+   你你    +  99", "--------    -----", "  我他他      100"];
    assert_eq!(report.solutions[0].diagram(), rows.join("\n"));
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (puzzle, base, column, cause) in [
        ("A+B&C=D", 10, 4, "unknown character '&'"),
        ("AB+CD", 10, 6, "no '='"),
        ("ABCDE+FGHIJ=K", 10, 13, "11 different ones, but base 10"),
        ("A+7=B", 7, 3, "7 is no digit in base 7"),
        ("A+=B", 10, 3, "a word is missing before '='"),
        ("A+(B=C", 10, 3, "not closed"),
        ("A+05=B", 10, 3, "starts with 0"),
    ] {
        let error = solve(puzzle, &in_base(base), &Search::default()).unwrap_err();
        assert_eq!(error.column(), Some(column), "{error}");
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn alpha_answers_in_the_contest_format() {
    for (input, answer) in [
        ("5\nABCED\nBDACE\nEBBAA\n", "1 0 3 4 2"),
        ("\u{feff}4 \r\nBADC\r\n CBDA\r\nDCCC", "0 1 2 3"),
        ("3\nAAA\nABB\nCAA\n", "1 0 2"),
        ("2\nAB\nAB\nAB\n", "No"),
        ("1\nA\nA\nA\n", "0"),
        ("3\nBBB\nBBB\nBBB\n", "1 0 2"),
    ] {
        assert_eq!(judge::alpha(input, &Search::default()).as_deref(), Ok(answer), "{input:?}");
    }
}

#[test]
fn alpha_names_the_row_at_fault() {
    for (input, line, cause) in [
        ("3\nAAA\nAB\nCAA\n", 3, "the second addend has 2 letters, but N is 3"),
        ("3\nAAA\nABB\nCAD\n", 4, "'D' is not one of the first 3 capitals"),
        ("3\nAAA\nABB\n", 3, "ends before the sum"),
        ("27\n", 1, "from 1 to 26"),
    ] {
        let error = judge::alpha(input, &Search::default()).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.cause().contains(cause), "{error}");
    }
}
