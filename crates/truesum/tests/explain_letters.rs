//! Worked solutions for letters and layouts, as a caller sees them.

use truesum::{Explanation, Lang, Rules, Search, Status, difficulty, explain};

fn explained(puzzle: &str, lang: Lang) -> Explanation {
    explain(puzzle, &Rules::default(), lang, &Search::default()).unwrap()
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
