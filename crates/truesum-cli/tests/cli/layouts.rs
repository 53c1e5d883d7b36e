use std::io::{BufRead, BufReader, Write, pipe};
use std::process::Stdio;

use crate::{Run, command, feed, saved_forms};

const SUM: &str = "  SEND\n+ MORE\n------\n MONEY\n";
const SUM_SOLVED: &str = "9567+1085=10652";
const DIVISION: &str = "    **\n   ---\n12)1*6\n   **\n   --\n    3*\n    **\n    --\n     0\n";

fn first_equations(solved: &Run) -> Vec<String> {
    let equation = |list: &serde_json::Value| list[0]["equation"].as_str().unwrap_or("").to_owned();
    solved.field("solutions").iter().map(equation).collect()
}

#[test]
fn empty_lines_and_equations_set_layouts_apart() {
    let text = format!("6+4=4\n{SUM}A+A=B\n{DIVISION} \t\n{SUM}\n\n{}", DIVISION.trim_end());
    for jobs in [1, 3] {
        let solved = feed(&format!("solve --json --file - --jobs {jobs}"), &text);
        let kinds = ["sticks", "skeleton", "letters", "skeleton", "skeleton", "skeleton"];
        assert_eq!(solved.field("kind"), kinds);
        assert_eq!(first_equations(&solved)[3..], ["156/12=13", SUM_SOLVED, "156/12=13"]);
        assert_eq!(solved.code, 0);
    }
}

#[test]
fn a_rule_of_equals_signs_is_no_equation() {
    for rule in ["======", "= = = =", "______", "──────", "＝＝＝"] {
        let solved = feed("solve --json --file -", SUM.replace("------", rule));
        assert_eq!(first_equations(&solved), [SUM_SOLVED], "{rule}");
    }
}

#[test]
fn comments_may_stand_around_and_between_rows() {
    let text = b"# a sum\n  SEND\n# caf\xe9, or 1+1=2\n#\n+ MORE\n------\n MONEY\n# ----\n";
    assert_eq!(first_equations(&feed("solve --json --file -", text)), [SUM_SOLVED]);
}

#[test]
fn an_error_names_its_line_of_the_file_and_spoils_one_layout() {
    for bad in [&b"~"[..], b"\xff"] {
        let (above, below) = (b"6+4=4\n\n  SEND\n# a comment\n+ MO", b"E\n------\n MONEY\n\n");
        let solved = feed("solve --json --file -", [above, bad, below, SUM.as_bytes()].concat());
        assert_eq!(solved.field("status"), ["solved", "error", "solved"]);
        assert_eq!([&solved.field("line")[1], &solved.field("column")[1]], [5, 5]);
    }
}

#[test]
fn an_empty_line_before_a_rule_is_named() {
    let solved = feed("solve --file -", SUM.replace("\n-", "\n\n-"));
    assert!(solved.stderr.contains("line 4, column 1: this rule has no row"), "{}", solved.stderr);
}

#[test]
fn lines_without_a_rule_stay_apart() {
    let solved = feed("solve --json --file -", "SEND\n# a comment\nMORE\n6+4=4\nMONEY");
    assert_eq!(solved.field("status"), ["error", "error", "solved", "error"]);
    assert_eq!(solved.field("line")[..2], [1, 3]);
}

#[test]
fn the_way_layouts_were_saved_changes_nothing() {
    let text = format!("# two layouts\n{SUM}\n{DIVISION}");
    for form in saved_forms(&text).into_iter().chain([text.replace('\n', "\r").into()]) {
        let solved = feed("solve --json --file -", form);
        assert_eq!(first_equations(&solved), [SUM_SOLVED, "156/12=13"]);
    }
}

#[test]
fn layouts_span_reads_and_batches() {
    let solved = feed("solve --json --file - --jobs 2", format!("{DIVISION}\n").repeat(700));
    assert_eq!(first_equations(&solved), ["156/12=13"; 700]);
}

#[test]
fn an_endless_layout_ends_the_run_after_the_puzzles_before_it() {
    let solved = feed("solve --json --file -", format!("6+4=4\n{}", "--\n".repeat(100_001)));
    assert_eq!(solved.field("status"), ["solved"]);
    assert!(solved.stderr.contains("the layout on line 2 has more than 100000 lines"));
    assert_eq!(solved.code, 2);
}

#[test]
fn a_layout_may_be_the_argument() {
    for text in [SUM.into(), format!("\n{SUM}\n"), format!("# a sum\n{SUM}")] {
        let solved = Run::of(command("solve --json").arg(&text));
        assert_eq!(first_equations(&solved), [SUM_SOLVED], "{text}");
    }
}

#[test]
fn a_pipe_is_answered_as_soon_as_a_puzzle_is_whole() {
    let layout = format!("{SUM}\n");
    for (options, question, answer) in
        [("--limit 2", layout.as_str(), SUM_SOLVED), ("--largest --move 1", "60\n", "\"90\"")]
    {
        let (input, mut questions) = pipe().unwrap();
        let arguments = format!("solve --json --file - {options}");
        let mut child = command(&arguments).stdin(input).stdout(Stdio::piped()).spawn().unwrap();
        questions.write_all(question.as_bytes()).unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(answers.next().unwrap().unwrap().contains(answer));
        drop(questions);
        assert!(child.wait().unwrap().success());
    }
}
