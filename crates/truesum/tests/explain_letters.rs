//! Worked solutions for letters and layouts, as a caller sees them.

use truesum::{
    Error, Explanation, Guidance, Lang, Puzzle, Rules, Search, Status, difficulty, explain,
};

fn explained(puzzle: &str, lang: Lang) -> Explanation {
    explain(puzzle, &Rules::default(), lang, &Search::default()).unwrap()
}

fn guided(puzzle: &str, so_far: Option<&str>, every: bool) -> Result<Explanation, Error> {
    let (rules, search, mut guidance) = (Rules::default(), Search::default(), Guidance::default());
    (guidance.so_far, guidance.every) = (so_far.map(String::from), every);
    Puzzle::parse(puzzle, &rules, &search)?.guide(&guidance, Lang::En, &search)
}

fn rules(explanation: &Explanation) -> Vec<&str> {
    explanation.steps.iter().map(|step| step.rule).collect()
}

#[test]
fn the_classic_takes_few_steps_and_no_assumption() {
    let explanation = explained("SEND+MORE=MONEY", Lang::En);
    assert!(explanation.complete && explanation.steps.len() <= 15);
    assert!(explanation.steps.iter().all(|step| step.depth == 0));
    let last = explanation.steps.last().unwrap().candidates.clone().unwrap();
    assert_eq!(
        last.into_iter().flat_map(|(_, digits)| digits).collect::<Vec<_>>(),
        [9, 5, 6, 7, 1, 0, 8, 2]
    );
}

#[test]
fn a_hint_leaves_the_later_letters_open() {
    let hint = explained("SEND+MORE=MONEY", Lang::En).hint(1);
    let settled = hint.steps[0].candidates.iter().flatten().filter(|(_, digits)| digits.len() == 1);
    assert_eq!(settled.map(|(letter, _)| letter.as_str()).collect::<Vec<_>>(), ["M"]);
    assert!(!hint.complete);
}

#[test]
fn both_languages_take_the_same_steps_and_grade() {
    let lonely_eight = include_str!("../../../docs/layouts/lonely-eight.txt");
    for puzzle in ["DONALD+GERALD=ROBERT", "ABCD*4=DCBA", "AB/C=D;A<B", lonely_eight] {
        let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| explained(puzzle, lang));
        assert!(english.complete, "{puzzle}");
        assert_eq!(rules(&english), rules(&chinese));
        assert!(chinese.steps.iter().all(|step| step.text.ends_with('。')));
        assert_eq!(
            difficulty(puzzle, &Rules::default(), &Search::default()),
            Ok(english.difficulty)
        );
    }
}

#[test]
fn it_ends_in_a_contradiction_or_a_fork_where_there_is_no_one_answer() {
    let none = explained("ACA+DD=BD", Lang::En);
    assert_eq!((none.status, rules(&none).pop()), (Status::Unsolvable, Some("contradiction")));
    assert_eq!(rules(&explained("TWO+TWO=FOUR", Lang::En)).pop(), Some("fork"));
}

#[test]
fn one_that_is_too_long_or_stopped_is_not_complete() {
    let word = "AB".repeat(2000);
    let long = explained(&format!("{word}+1={word}"), Lang::En);
    assert_eq!((long.complete, rules(&long).pop()), (false, Some("cut")));
    let mut search = Search::default();
    search.stop = Some(&|| true);
    let stopped =
        explain("GRAY+ORANGE+YELLOW=MAROON", &Rules::default(), Lang::En, &search).unwrap();
    assert_eq!((stopped.complete, stopped.status), (false, Status::Unfinished));
}

#[test]
fn the_grades_of_well_known_puzzles_rise_with_their_effort() {
    let lonely_eight = include_str!("../../../docs/layouts/lonely-eight.txt");
    let puzzles =
        ["4?+?7=?00", "ABCD*4=DCBA", lonely_eight, "SEND+MORE=MONEY", "DONALD+GERALD=ROBERT"];
    let all = puzzles.map(|puzzle| explained(puzzle, Lang::En));
    assert_eq!(all.each_ref().map(|one| one.difficulty), [1, 2, 2, 3, 4]);
    assert!(all.is_sorted_by_key(|one| one.effort));
    assert!(all[2].steps.len() <= 12 && all[4].steps.len() <= 20);
}

#[test]
fn every_derives_each_solution_by_factors_or_place_value() {
    for (puzzle, rule, solution) in
        [("AB*C=DDD", "factors", "74*3=222"), ("ABCDEF*3=BCDEFA", "place-value", "142857")]
    {
        let explanation = guided(puzzle, None, true).unwrap();
        assert!(explanation.complete && explanation.steps.len() <= 10);
        assert!(rules(&explanation).contains(&rule) && !rules(&explanation).contains(&"fork"));
        assert!(explanation.steps.last().unwrap().text.contains(solution));
    }
}

#[test]
fn a_hint_gives_one_more_digit_from_either_form_of_a_position() {
    let [listed, filled] = ["M=1,O=0", "SEND+10RE=10NEY"]
        .map(|position| guided("SEND+MORE=MONEY", Some(position), false).unwrap());
    assert_eq!(listed, filled);
    let known = listed.steps.last().unwrap().candidates.iter().flatten();
    let settled: Vec<_> = known.filter(|(_, digits)| digits.len() == 1).collect();
    assert_eq!(settled.iter().map(|(letter, _)| &letter[..]).collect::<String>(), "SMO");
}

#[test]
fn a_mistake_marks_its_cells_and_gives_no_digit_away() {
    let hint = guided("SEND+MORE=MONEY", Some("M=1,O=0,E=4"), false).unwrap();
    assert_eq!(hint.steps[0].rule, "mistake");
    assert_eq!(hint.steps[0].cells.iter().map(|cell| cell.column).collect::<Vec<_>>(), [2, 9, 14]);
    assert!(hint.steps.iter().all(|step| !step.text.contains("E is 5")));
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    for (position, code) in [
        ("X=1", "unknown-letter-in-position"),
        ("SEN+MORE=MONEY", "wrong-length-in-position"),
        ("what", "unreadable-position"),
    ] {
        assert_eq!(guided("SEND+MORE=MONEY", Some(position), false).unwrap_err().code(), code);
    }
}

fn texts(explanation: &Explanation) -> String {
    Vec::from_iter(explanation.steps.iter().map(|step| step.text.as_str())).join("\n")
}

#[test]
fn sums_of_single_digits_need_no_columns() {
    for (puzzle, english, chinese) in [
        ("☆+☆=12", "Two ☆ make 12, so ☆ is 6", "2 个 ☆ 的和是 12"),
        ("◇+◇+◇=24", "Three ◇ make 24", "3 个 ◇ 的和是 24"),
        ("15-?=8", "? = 15 - 8", "? = 15 - 8"),
        ("△+△+○=19;△+○=12", "has one △ more than equation 2", "多 1 个 △"),
        ("△+△+○=19;△+○=12", "Put △ = 7 into equation 2", "代入第 2 个算式"),
        ("△+○=12;△-○=2", "○ drops out", "正好抵消"),
        ("△=○+○;△+○=12", "Swap △ for ○ + ○", "△ 换成 ○ + ○"),
        ("△+○=7;○+☆=9;△+☆=8", "and take away equation", "再减去"),
        ("△+△+○+○+☆=17;△+○=7;△-☆=2", "2 times equation 2", "的 2 倍"),
        ("☆+☆=13", "does not split into two equal parts", "不能平均分成 2 份"),
        ("☆+9=4", "takes away more than there is", "不够减"),
    ] {
        let [en, zh] = [Lang::En, Lang::Zh].map(|lang| explained(puzzle, lang));
        assert!(en.complete && en.difficulty == 1, "{puzzle}");
        let (en, zh) = (texts(&en), texts(&zh));
        assert!(en.contains(english) && !en.contains("column") && !en.contains("carry"), "{en}");
        assert!(zh.contains(chinese) && !zh.contains("进位"), "{zh}");
    }
}

#[test]
fn a_wrong_sum_is_checked_from_the_units_up_with_the_digits_of_the_player() {
    let hint = guided("568+9?=??2", Some("568+94=562"), false).unwrap();
    let sums =
        ["8 + 4 = 12", "6 + 9 + 1 (carried) = 16", "5 + 1 (carried) = 6, but it must make 5"];
    assert_eq!(rules(&hint), ["mistake", "arithmetic", "arithmetic", "contradiction"]);
    assert!(hint.steps[1..].iter().zip(sums).all(|(step, sum)| step.text.contains(sum)));
    for position in ["568+9?=5?2", "568+94=5?2", "568+9?=?52", "568+93=??2", "568+9?=??2"] {
        let text = texts(&guided("568+9?=??2", Some(position), false).unwrap());
        assert!(!text.contains("make ?") && !text.contains("10 + ?"), "{text}");
    }
}

#[test]
fn a_product_of_two_digits_comes_from_the_times_table() {
    let [en, zh] = [Lang::En, Lang::Zh].map(|lang| explained("○*▲=42;▲-○=1", lang));
    assert!(en.steps.len() <= 4 && texts(&en).contains("Only 6 × 7 = 42 and 7 × 6 = 42 fit"));
    assert!(texts(&zh).contains("乘法口诀"));
}

#[test]
fn a_fork_names_every_digit_and_a_rewritten_equation_its_number() {
    let fork = texts(&explained("7*?<50", Lang::En));
    assert!(
        fork.contains("can be 0 (as in 7*0<50), 1, 2, 3, 4, 5, 6 or 7. It has 8 solutions."),
        "{fork}"
    );
    let [en, zh] = [Lang::En, Lang::Zh].map(|lang| texts(&explained("A+A=8;AB-5=36", lang)));
    assert!(en.contains("5 + 36 = AB for equation 2"), "{en}");
    assert!(zh.contains("把第 2 个算式改写成 5 + 36 = AB"), "{zh}");
}
