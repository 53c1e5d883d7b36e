//! The sentences that stand over the puzzles of a worksheet.

use truesum::task::{Clause, paragraph, state};
use truesum::{Lang, Puzzle, Rules, Search};

const GRID: &str = "A + B = C\n+   +   +\nB + B = D\n=   =   =\nC + D = E";

fn stated(run: &[&str], lang: Lang) -> String {
    let (rules, search) = (Rules::default(), Search::default());
    let run = Vec::from_iter(run.iter().map(|text| Puzzle::parse(text, &rules, &search).unwrap()));
    let (task, clauses) = state(&Vec::from_iter(&run));
    paragraph([task].iter().chain(&clauses).map(|clause| clause.say(lang)), lang)
}

#[test]
fn a_task_names_just_what_stands_for_the_digits() {
    for (run, names) in [
        (&["△+△=8"][..], &["图形"][..]),
        (&["△+?=12"], &["图形"]),
        (&["  △☆\n+ ☆△\n----\n  88"], &["图形"]),
        (&["A+A=8"], &["字母"]),
        (&["好+好=8"], &["汉字"]),
        (&["△+△=8", "好+好=8"], &["汉字", "图形"]),
        (&["?+4=8"], &[]),
    ] {
        let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| stated(run, lang));
        let named = ["字母", "汉字", "图形"].into_iter().filter(|name| chinese.contains(name));
        assert_eq!(Vec::from_iter(named), names, "{chinese}");
        assert_eq!(english.contains("shape"), names.contains(&"图形"), "{english}");
    }
}

#[test]
fn a_grid_must_hold_across_and_down() {
    for (run, has_grid) in [(&[GRID][..], true), (&["A+A=8", GRID], true), (&["A+A=8"], false)] {
        assert_eq!(stated(run, Lang::En).contains("across and down"), has_grid);
        assert_eq!(stated(run, Lang::Zh).contains("横着、竖着"), has_grid);
    }
}

#[test]
fn a_question_asks_for_one_value() {
    assert_eq!(Clause::Question("A+B".into(), None).say(Lang::Zh), "A+B 是多少？");
}
