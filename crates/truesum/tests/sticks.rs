//! Matchstick equations through the public interface.

use std::sync::atomic::{AtomicUsize, Ordering};

use truesum::{Budget, Font, Report, Rules, Search, Signs, Status, Wanted, solve};

/// Rules from words such as `move=2 zeros`.
fn rules(words: &str) -> Rules {
    let mut rules = Rules::default();
    for word in words.split_whitespace() {
        match word.split_once('=') {
            Some(("move", budget)) => rules.sticks.moves = Some(budget.parse().unwrap()),
            Some(("add", budget)) => rules.sticks.add = Some(budget.parse().unwrap()),
            Some(("remove", budget)) => rules.sticks.remove = Some(budget.parse().unwrap()),
            Some(("signs", signs)) => rules.sticks.signs = Some(signs.parse().unwrap()),
            Some(("font", name)) => rules.sticks.font = Font::named(name).unwrap(),
            None if word == "zeros" => rules.leading_zeros = true,
            _ => panic!("unknown rule {word}"),
        }
    }
    rules
}

fn report(puzzle: &str, words: &str, wanted: Wanted) -> Report {
    solve(puzzle, &rules(words), &Search::new(wanted)).unwrap()
}

#[test]
fn published_puzzles_have_their_published_answers() {
    for (puzzle, words, published, count) in [
        // braineaser.com/brainteasers/7-matchstick-equation-puzzles
        ("6+4=4", "move=1", "8-4=4", 2),
        ("5+9=9", "move=1", "6+3=9", 2),
        // grapee.jp/1456102 and grapee.jp/1439805
        ("3+3=3", "move=2", "3-0=3", 5),
        ("1+8=1", "remove=1", "1+0=1", 1),
        // chapterwisemcq.com/web-stories/optical-illusion-puzzle-a17b
        ("1+1=6", "move=1 remove=1", "1-1=0", 2),
        // perplexus.info, problem 12624
        ("86+36+98=88", "remove=8", "86-36+34=84", 247),
        ("86+36+98=88", "remove=8 font=either-one", "86-36+34=84", 255),
        ("86+36+98=88", "remove=8 font=either-one zeros", "86-36+34=84", 341),
        // codegolf.stackexchange.com/questions/50933
        ("45+6=92", "", "46+6=52", 1),
        // poj.org, problem 3515
        ("81*8=1", "move=3 zeros", "01*3=3", 1),
        // github.com/narve/matchstick-puzzle-solver
        ("45/9=3", "move=1", "45/5=9", 2),
        ("1+2+3+4+5=6+7+8+9", "move=1", "1+2+3+4+6=6-7+8+9", 2),
    ] {
        let report = report(puzzle, words, Wanted::All);
        assert!(report.complete && report.count == count, "{puzzle}: {}", report.count);
        assert!(report.solutions.iter().any(|found| found.equation == published), "{puzzle}");
    }
}

#[test]
fn fractions_are_compared_exactly() {
    assert_eq!(report("1/6999=1/9993", "", Wanted::Count).moves, Some(4));
}

#[test]
fn an_answer_comes_with_its_steps_and_boards() {
    let solution = &report("6+4=4", "", Wanted::All).solutions[0];
    assert_eq!(
        serde_json::to_string(solution).unwrap(),
        r#"{"equation":"0+4=4","moves":1,"steps":[{"from":{"cell":1,"symbol":"6","stick":"middle"},"to":{"cell":1,"symbol":"6","stick":"upper-right"}}]}"#
    );
    let step = solution.steps.as_ref().unwrap()[0];
    assert_eq!(step.to_string(), "Move the middle stick of the 6 (cell 1) to its upper right");
    let diagram = "\
Before (o marks a stick taken):
 ---
|       |   |   |       |   |
 ooo   ---   ---   ---   ---
|   |   |       |  ---      |
 ---
After (# marks a stick put):
 ---
|   #   |   |   |       |   |
       ---   ---   ---   ---
|   |   |       |  ---      |
 ---";
    assert_eq!(solution.diagram(), diagram);
}

#[test]
fn billions_of_answers_are_counted_and_limited_without_listing_them() {
    // The sides are equal, and stay so if a stick goes from any 9 to any 5, leaving 5 and 9.
    let terms = 50_000;
    let puzzle = format!("{}={}", vec!["9+5"; terms].join("+"), 14 * terms);
    let few = report(&puzzle, "move=1 signs=none", Wanted::UpTo(2));
    assert!(few.complete && few.count.to_u64() > Some(2_000_000_000));
    assert_eq!(few.solutions.len(), 2);
    assert!(few.solutions[0].diagram().lines().all(|line| line.len() <= 80));
}

#[test]
fn the_equals_sign_moves_between_long_numbers() {
    let number = "1".repeat(50_000);
    let report = report(&format!("{number}=4-{number}-4"), "", Wanted::All);
    let found: Vec<_> = report.solutions.iter().map(|solution| &solution.equation).collect();
    assert_eq!(found, [&format!("{number}-4={number}-4")]);
}

#[test]
fn a_count_may_exceed_any_machine_word() {
    let number = "2".repeat(60);
    let report = report(&format!("{number}={number}"), "move=80", Wanted::UpTo(1));
    assert!(report.complete && report.count.to_u64().is_none());
}

#[test]
fn a_budget_beyond_the_board_is_refuted_at_once() {
    assert_eq!(report("1+1=3", "move=4000000000", Wanted::All).status, Status::Unsolvable);
    assert!(report("1+1=3", "move=0..4000000000 add=0..4000000000", Wanted::Count).complete);
}

#[test]
fn every_method_stops_when_told() {
    let long = format!("{}=1", "1234567+".repeat(9000) + "1");
    for (puzzle, words) in [(&*long, "move=1"), (&long, "move=9"), ("123456*789012=3456", "move=9")]
    {
        let polls = AtomicUsize::new(0);
        let stop = || polls.fetch_add(1, Ordering::Relaxed) > 5;
        let mut search = Search::new(Wanted::Count);
        search.stop = Some(&stop);
        let report = solve(puzzle, &rules(words), &search).unwrap();
        assert!(report.status == Status::Unfinished && !report.complete);
    }
}

#[test]
fn bad_equations_are_located() {
    for (puzzle, column, cause) in [
        ("1+1", 4, "no '='"),
        ("1=1=1", 4, "second '='"),
        ("+1=1", 1, "missing before '+'"),
        ("1+-1=0", 3, "missing before '-'"),
        ("1=1-", 5, "missing after '-'"),
        ("2^2=4", 2, "cannot be laid"),
    ] {
        let error = solve(puzzle, &Rules::default(), &Search::default()).unwrap_err();
        assert!(error.column() == Some(column) && error.cause().contains(cause), "{error}");
    }
}

#[test]
fn rules_read_back_as_they_display() {
    for text in ["0", "2", "1..2"] {
        assert_eq!(text.parse::<Budget>().unwrap().to_string(), text);
    }
    for text in ["none", "+-=", "+-*/="] {
        assert_eq!(text.parse::<Signs>().unwrap().to_string(), text);
    }
    assert!(["", "-1", "2..1", "1..", "x"].iter().all(|text| text.parse::<Budget>().is_err()));
    assert!("+x".parse::<Signs>().is_err() && Font::named("x").is_err());
    assert_eq!(Rules::named("noi2003").unwrap(), rules("move=1 signs=none zeros"));
    assert_eq!(Rules::named("mathsticks").unwrap(), rules("move=1..2 signs=+- zeros"));
}
