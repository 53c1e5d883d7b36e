mod claims;
mod oracle;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use truesum_model::{Budget, Extreme, Font, Lang, Rules, Search, Status, StickPuzzle};
use truesum_parse::{line, sticks};

use self::claims::Facts;
use super::{Deduction, Subject, edit};
use crate::{difficulty, explain};

/// In a pattern `?` is a digit, `~` is `+` or `-`, `^` is `*` or `/`, and `R` is I, V or X.
fn puzzles(pattern: &str, count: usize) -> impl Iterator<Item = String> {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let mut fill = move |symbol: char| {
        let Some(kind) = "?~^R".find(symbol) else { return symbol };
        let choices = ["0123456789", "+-", "*/", "IVX"][kind].as_bytes();
        char::from(choices[random.next_u32() as usize % choices.len()])
    };
    (0..count).map(move |_| pattern.chars().map(&mut fill).collect())
}

fn with(change: impl FnOnce(&mut crate::StickRules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules.sticks);
    rules
}

fn budget(moves: u32, add: u32, remove: u32) -> Rules {
    with(|rules| {
        [rules.moves, rules.add, rules.remove] =
            [moves, add, remove].map(|at| Some(Budget::exactly(at)))
    })
}

fn read(puzzle: &str, rules: &Rules) -> StickPuzzle {
    sticks::puzzle(&line::scan(puzzle, false).unwrap(), rules).unwrap()
}

fn deductions(puzzle: &str, rules: &Rules) -> Vec<Deduction> {
    Subject::solve(&read(puzzle, rules), rules, &Search::default())
        .unwrap()
        .deductions(&Search::default())
        .unwrap()
}

fn assert_true(puzzle: &str, rules: &Rules, answers: &[String]) {
    let deductions = deductions(puzzle, rules);
    let shown = deductions.iter().find_map(|deduction| match deduction {
        Deduction::Answer { equation, .. } => Some(equation.as_str()),
        _ => None,
    });
    let facts = Facts { puzzle, answers, shown: shown.unwrap_or(puzzle) };
    for deduction in &deductions {
        assert!(facts.bear_out(deduction), "{puzzle}: {deduction:?}");
    }
    let is_derived = deductions.iter().any(|deduction| deduction.rule() == "what-is-left");
    assert!(
        is_derived || shown.is_none_or(|shown| shown == puzzle) || answers.len() > 40,
        "{puzzle}"
    );
    assert!(facts.has_every_start(&deductions), "{puzzle}");
}

#[test]
fn every_claim_holds_by_brute_force() {
    for pattern in ["?~?=?", "??~?=??", "?^?=?", "?=?~?^?", "-?~?=-?"] {
        for puzzle in puzzles(pattern, 60) {
            for (moves, add, remove) in [(1, 0, 0), (2, 0, 0), (0, 1, 0), (0, 0, 2), (1, 1, 0)] {
                let answers = oracle::answers(&puzzle, moves + remove, moves + add);
                assert_true(&puzzle, &budget(moves, add, remove), &answers);
            }
            let mut levels = (0..3).map(|moves| oracle::answers(&puzzle, moves, moves));
            if let Some(answers) = levels.find(|answers| !answers.is_empty()) {
                assert_true(&puzzle, &Rules::default(), &answers);
            }
        }
    }
}

#[test]
fn the_claims_about_one_puzzle_fail_for_another() {
    let facts = Facts { puzzle: "5+4=4", answers: &[], shown: "5+4=4" };
    let deductions = deductions("6+4=4", &Rules::default());
    assert!(deductions[..5].iter().filter(|deduction| !facts.bear_out(deduction)).count() >= 4);
}

#[test]
fn under_every_rule_the_changes_add_up_to_the_answer_and_no_hint_shows_it() {
    let two = Some(Budget::exactly(2));
    let cases = [
        ("?~?=??", with(|rules| rules.new_digits = true), 40),
        ("?~?=?", with(|rules| rules.upside_down = true), 40),
        ("-?~?=?", with(|rules| rules.leading_plus = true), 20),
        ("?~?=??", with(|rules| rules.font = Font::named("loose").unwrap()), 40),
        ("RR~R=RR", with(|rules| (rules.roman, rules.moves) = (true, two)), 4),
        ("???", with(|rules| (rules.extreme, rules.moves) = (Some(Extreme::Largest), two)), 20),
        (
            "???",
            with(|rules| {
                (rules.extreme, rules.moves, rules.new_digits) =
                    (Some(Extreme::Smallest), two, true)
            }),
            20,
        ),
    ];
    let search = Search::default();
    for (pattern, rules, count) in cases {
        for puzzle in puzzles(pattern, count) {
            let read = read(&puzzle, &rules);
            let subject = Subject::solve(&read, &rules, &search).unwrap();
            let [english, chinese] =
                [Lang::En, Lang::Zh].map(|lang| explain(&puzzle, &rules, lang, &search).unwrap());
            assert_eq!(english.difficulty, difficulty(&puzzle, &rules, &search).unwrap());
            assert_eq!(english.steps.len(), chinese.steps.len());
            assert!(
                chinese
                    .steps
                    .iter()
                    .all(|step| !step.text.contains(|at: char| at.is_ascii_lowercase()))
            );
            let Some(answer) = subject.easiest().filter(|at| at.equation != puzzle) else {
                continue;
            };
            if !answer.figure.turned {
                assert_eq!(
                    edit::applied(&puzzle, &edit::edits(answer, &rules.sticks.font)),
                    answer.equation
                );
            }
            for hint in english.steps.iter().take_while(|step| {
                !["what-is-left", "change", "move", "answer"].contains(&step.rule)
            }) {
                let mut words = hint
                    .table
                    .iter()
                    .chain([&hint.text])
                    .flat_map(|text| text.split([' ', ',', '.']));
                assert!(
                    hint.diagram.is_none() && words.all(|word| word != answer.equation),
                    "{puzzle}: {hint:?}"
                );
            }
        }
    }
}

#[test]
fn what_is_too_long_or_stopped_is_not_complete() {
    let rules_of = |puzzle: &str, rules: &Rules, search: &Search| {
        let explanation = explain(puzzle, rules, Lang::En, search).unwrap();
        assert!(!explanation.complete);
        (explanation.status, explanation.steps.iter().map(|step| step.rule).collect::<Vec<_>>())
    };
    let long = format!("{0}6+1={0}1", "1".repeat(50));
    let (status, rules) = rules_of(&long, &Rules::default(), &Search::default());
    assert!(status == Status::Solved && rules[0] == "cut" && rules.contains(&"move"));
    assert!(rules_of("8888+8888=8888", &budget(0, 0, 12), &Search::default()).1.contains(&"cut"));
    let mut stopped = Search::default();
    stopped.stop = Some(&|| true);
    let hard = "12345678*9876543=1234567890123";
    assert_eq!(rules_of(hard, &Rules::default(), &stopped).1.last(), Some(&"stopped"));
    assert!(difficulty(hard, &Rules::default(), &stopped).is_err());
}

#[test]
fn all_five_grades_are_common_among_small_puzzles_with_one_answer() {
    let mut total = [0; 5];
    for (pattern, moves) in
        [("?~?=?", "1"), ("?~?=?", "1..2"), ("?~?=?", "2"), ("??~??=??", "1"), ("??~??=??", "1..2")]
    {
        let rules = with(|rules| rules.moves = moves.parse().ok());

        for puzzle in puzzles(pattern, 2000) {
            let puzzle = read(&puzzle, &rules);
            let subject = Subject::solve(&puzzle, &rules, &Search::default()).unwrap();
            if subject.outcome.is_unique() {
                total[usize::from(subject.grade().difficulty) - 1] += 1;
            }
        }
    }
    let puzzles: usize = total.iter().sum();
    assert!(total.iter().all(|&count| count * 20 > puzzles), "{total:?}");
}

#[test]
fn a_change_names_its_cell_on_the_board_as_it_then_lies() {
    let steps = explain("8+3=5", &budget(2, 0, 0), Lang::En, &Search::default()).unwrap().steps;
    assert!(steps.iter().any(|step| step.text.starts_with("Turn the second 5 into an 8")));
}

#[test]
fn no_side_is_below_zero_and_what_is_ruled_out_is_shown() {
    let roman = with(|rules| rules.roman = true);
    let cases = [("?-?=?", Rules::default()), ("?-?=?", budget(2, 0, 0)), ("R-RI=R", roman)];
    for (pattern, rules) in cases {
        for puzzle in puzzles(pattern, 12) {
            for lang in [Lang::En, Lang::Zh] {
                let steps = explain(&puzzle, &rules, lang, &Search::default()).unwrap().steps;
                for step in steps {
                    let all = format!("{} {:?} {:?}", step.text, step.table, step.diagram);
                    assert!(step.rule != "sides" || !step.text.contains(" -"), "{puzzle}: {all}");
                    assert!(step.rule != "rule-out" || !step.table.is_empty(), "{puzzle}: {all}");
                }
            }
        }
    }
}
