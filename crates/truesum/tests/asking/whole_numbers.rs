//! Puzzles whose symbols are meant as whole numbers get a rewritten one with the same solutions.

use std::collections::BTreeSet;

use truesum::{Report, Search, Status, Wanted, solve};

use crate::support::{Rng, rules, solved, value};

/// The report on the suggested puzzle, under the option that the suggestion names.
fn followed(text: &str, options: &str) -> Option<Report> {
    let (mut rules, mut search) = (rules(options), Search::default());
    search.suggest = true;
    let report = solve(text, &rules, &search).unwrap();
    let found = report.suggestions.into_iter().find(|found| found.code == "whole-numbers")?;
    rules.set(found.key, &found.value).unwrap();
    let report = solve(&found.puzzle.unwrap(), &rules, &Search::new(Wanted::All)).unwrap();
    assert!(report.solutions.contains(&found.solution), "{text}");
    Some(report)
}

fn unpadded(equation: &str) -> String {
    let runs = equation.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let runs = runs.map(|run| str::from_utf8(run).unwrap());
    runs.map(|run| run.parse::<u32>().map_or(run.into(), |number| number.to_string())).collect()
}

#[test]
fn homework_gets_its_answer() {
    for (text, equation) in [
        ("? + 7 = 25", "18+7=25"),
        ("156 ÷ 12 = ?", "156/12=13"),
        ("9×9=□", "9*9=81"),
        ("156÷( )=12", "156/13=12"),
        ("○＋○＝２４", "12+12=24"),
        ("○＋○＝４４", "22+22=44"),
        ("○×○=144", "12*12=144"),
        ("2345×678=?", "2345*678=1589910"),
        ("100÷7=?……?", "100/7=14……2"),
        ("△-○=24，△=○+○+○", "36-12=24;36=12+12+12"),
        ("□+△=30，△-□=20", "5+25=30;25-5=20"),
        ("△+○=1000，△-○=246", "623+377=1000;623-377=246"),
        ("🍎+🍎+🍎=30; 🍎+🍌+🍌=18; 🍌-🥥=2; 🥥+🍎×🍌=?", "10+10+10=30;10+4+4=18;4-2=2;2+10*4=42"),
        ("○ + ○ = 24\n+   +\n○ + △ = 17\n=   =\n24  17", "12+12=24;12+5=17;12+12=24;12+5=17"),
    ] {
        let report = followed(text, "").expect(text);
        assert!(report.is_unique(), "{text}");
        assert_eq!(report.solutions[0].equation, equation);
    }
    for (text, count) in [("（ ）÷６＝７……（ ）", 6), ("?+?=25", 26), ("?×?=100", 9)] {
        assert_eq!(followed(text, "").expect(text).count, count);
    }
}

#[test]
fn the_question_goes_with_the_puzzle() {
    for (text, options, expected) in [
        ("( )÷6=7……( )", "largest", "47"),
        ("( )÷6=7……( )，求余数的最大值", "largest", "5"),
        ("△+△=22，△+○=12，求△×○+△=？", "", "22"),
        ("△+△=22，△+○=12", "ask=△-○", "10"),
    ] {
        assert_eq!(followed(text, options).expect(text).values.unwrap(), [expected]);
    }
}

#[test]
fn nothing_is_offered_that_would_lose_solutions() {
    for (text, options) in [
        ("?÷?=12", ""),
        ("?-?=15", ""),
        ("?%20=15", ""),
        ("7÷2=?", ""),
        ("A+BC=200", ""),
        ("?+7=25", "digits=18"),
    ] {
        assert!(followed(text, options).is_none(), "{text}");
    }
}

#[test]
fn a_rewritten_system_has_every_solution_in_whole_numbers() {
    let (mut rng, mut offered) = (Rng::new(1), 0);
    for _ in 0..60 {
        let planted = [rng.below(30), rng.below(30)];
        let fill = |text: &str, [a, b]: [usize; 2]| {
            text.replace('△', &a.to_string()).replace('○', &b.to_string())
        };
        let sides =
            [0, 1].map(|_| rng.pick(&["△+○", "△-○", "△*○", "△+△+○", "△*○+△", "3*○-△", "△*△+○"]));
        let totals = sides.map(|side| value(&fill(side, planted)));
        let text = [0, 1].map(|at| format!("{}={}", sides[at], totals[at].unwrap())).join(";");
        if solved(&text, "", Wanted::Count).status != Status::Unsolvable {
            continue;
        }
        let Some(report) = followed(&text, "") else { continue };
        let found: BTreeSet<_> =
            report.solutions.into_iter().map(|found| unpadded(&found.equation)).collect();
        let pairs = (0..100).flat_map(|a| (0..100).map(move |b| [a, b]));
        for pair in pairs.filter(|&pair| sides.map(|side| value(&fill(side, pair))) == totals) {
            assert!(found.contains(&fill(&text, pair)), "{text}: {pair:?}");
        }
        offered += 1;
    }
    assert!(offered > 20, "{offered}");
}

#[test]
fn lone_boxes_beside_a_remainder_are_said_to_be_single_digits() {
    for (text, is_noted) in
        [("□÷□=6……5", true), ("□÷5=□……3", true), ("□□÷5=□……3", false), ("17÷5=□……□", false)]
    {
        let codes = solved(text, "", Wanted::All).note_codes;
        assert_eq!(codes.contains(&"one-digit-each"), is_noted, "{text}");
    }
}
