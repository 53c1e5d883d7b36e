//! What a question is about: by default, by name, and as the puzzle's own text asks.

use truesum::{Lang, Medium, Puzzle, Search, Wanted, solve};

use crate::support::{fault, rules, solved};

const LONG_DIVISION: &str = "   8\n  --\n7)**\n  56\n  --\n   *";

/// The question and its values. They are the same when the clean form is read back.
fn answer(text: &str, options: &str) -> String {
    let report = solved(text, options, Wanted::All);
    let again = solved(&report.puzzle, options, Wanted::Count);
    assert_eq!((&again.question, &again.values), (&report.question, &report.values), "{text}");
    let rules = rules(options);
    let puzzle = Puzzle::parse(text, &rules, &Search::default()).unwrap();
    assert_eq!(puzzle.to_string(), report.puzzle);
    puzzle.explain(Lang::Zh, &Search::default()).unwrap();
    puzzle.drawing(report.solutions.first()).unwrap();
    format!("{}: {}", report.question.expect(text), report.values.unwrap().join(" "))
}

#[test]
fn the_best_value_is_never_that_of_a_constant() {
    for (text, options, expected) in [
        ("□□÷７＝８……□", "largest", "??: 62"),
        ("□□÷7=□……3", "largest", "??: 66"),
        ("50÷□=□……2", "largest", "?: 8"),
        ("50÷□=6……□", "smallest", "?: 8"),
        ("AB/C=8", "largest", "AB: 72"),
        ("10=A+B", "smallest", "A: 1"),
        ("□×7<50", "largest", "?: 7"),
        ("AB*C<100", "largest", "AB*C: 98"),
        ("A+B=C", "largest", "C: 9"),
        ("? + ? = 9\n+   +   +\n1 + 2 = 3\n=   =   =\n? + ? = 12", "largest", "?: 8"),
        (LONG_DIVISION, "largest", "??: 62"),
        ("  **\n+ **\n----\n  50", "largest", "??: 40"),
    ] {
        assert_eq!(answer(text, options), expected, "{text}");
    }
    assert_eq!(solved("??/7=8……?", "largest", Wanted::All).note_codes, ["dividend-is-asked"]);
    assert!(solved("□×4<60", "largest", Wanted::All).note_codes.contains(&"one-digit-each"));
    let largest = rules("largest");
    let puzzle = Puzzle::parse(LONG_DIVISION, &largest, &Search::default()).unwrap();
    assert!(puzzle.prompt(Medium::Picture, Lang::En).unwrap().contains("that the dividend can be"));
}

#[test]
fn the_parts_of_a_division_have_names() {
    for (text, options, expected) in [
        ("??/7=8……?", "ask=余数 largest", "余数: 6"),
        ("??/7=8……?", "ask=Dividend smallest", "the dividend: 56"),
        ("??/?=8……6", "ask=除数", "除数: 7 8 9"),
        ("A>7;2*(A+1)/(B-1)=C", "ask=divisor largest", "the divisor: 6"),
        ("56/?=?", "ask=quotient", "the quotient: 7 8"),
        ("商+商=8;商/2=人", "ask=商", "商: 4"),
        (LONG_DIVISION, "ask=remainder largest", "the remainder: 6"),
    ] {
        assert_eq!(answer(text, options), expected, "{text}");
    }
    assert_eq!(fault("??/7=8……?", "ask=被除数 largest", "62"), None);
    for (text, name) in [("??/7=8", "余数"), ("A+B=C", "商"), ("A+B/C=D", "dividend")] {
        let error = solve(text, &rules(&format!("ask={name}")), &Search::default()).unwrap_err();
        assert_eq!(error.code(), "no-such-part", "{text}");
    }
}

#[test]
fn a_question_may_close_the_text() {
    for question in [
        "，求△×○＝？",
        "\n求：△×○",
        "求△×○",
        " 求△×○=（ ）",
        "。问△×○等于几？",
        "，那么，△×○的值是（　）。",
        "；则△×○=__",
        "，△×○是多少？",
        ". Find the value of △×○.",
        "; what is △*○?",
    ] {
        assert_eq!(answer(&format!("△+○=9，△-○=1{question}"), ""), "△*○: 20");
    }
    assert_eq!(answer("已知：甲+乙=9，甲-乙=1，求(甲+1)×乙", "ask=甲"), "(甲+1)*乙: 24");
    assert_eq!(answer("□□÷7=8……□，被除数最大是多少？", "largest"), "被除数: 62");
    for question in
        ["那么△=（ ），○=（ ）", "求△和○各是多少", "则△=? ○=?", "△=？ ○=？", "\n○=( ) △=( )"]
    {
        let report = solved(&format!("△+○=9，△-○=1，{question}"), "", Wanted::All);
        assert_eq!((&*report.puzzle, report.note_codes), ("△+○=9;△-○=1", vec!["dropped"]));
    }
    for (text, code) in [
        ("△+○=9，求△×☆=？", "letter-not-in-puzzle"),
        ("△+○=9，求△×○和△-○", "several-questions"),
        ("△+○=9，求△×○的最大值", "extreme-in-words"),
    ] {
        assert_eq!(solve(text, &rules(""), &Search::default()).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn the_words_of_a_question_may_be_letters() {
    for text in [
        "好+学=求学",
        "问+学=9;问*学=?",
        "学+习=9;问学>50",
        "学+习=9;问学是质数",
        "学+几=9;学=几+1",
    ] {
        assert_eq!(solved(text, "", Wanted::Count).question, None, "{text}");
    }
}
