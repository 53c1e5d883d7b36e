use crate::{feed, run};

#[test]
fn the_caret_stands_under_the_place_past_wide_letters() {
    let refused = run("solve 数学+$=好");
    assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.starts_with("error: line 1, column 4: unknown character"));
    assert!(refused.stderr.ends_with("\n  数学+$=好\n       ^\n"), "{}", refused.stderr);
}

#[test]
fn a_long_line_is_cut_around_the_place() {
    let side = "1+".repeat(5000);
    let refused = feed("solve --file -", format!("\n{side}${side}"));
    let lines: Vec<_> = refused.stderr.lines().collect();
    assert!(lines[0].starts_with("error: <stdin>, line 2, column 10001: "));
    assert!(lines[1].chars().count() < 80);
    assert_eq!(lines[1].chars().nth(lines[2].len() - 1), Some('$'));
}

#[test]
fn with_json_an_error_is_a_record() {
    let refused = run("solve --json 1+$=2");
    assert_eq!((refused.code, refused.stderr.as_str()), (2, ""));
    assert_eq!(refused.field("status"), ["error"]);
    assert_eq!(refused.field("message"), ["line 1, column 3: unknown character '$' (U+0024)"]);
}

#[test]
fn control_characters_are_spelt_out() {
    let nasty = "\x1b[2J\x7f\u{9b}\u{202e}";
    for arguments in ["1+", "--json 1+", "--file ", "1=1 --font ", "1=1 --"] {
        let refused = run(&format!("solve {arguments}{nasty}"));
        let printed = refused.stdout + &refused.stderr;
        assert_eq!(refused.code, 2);
        assert!(!printed.contains(['\x1b', '\x7f', '\u{9b}', '\u{202e}']), "{printed:?}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["no-such-file", "src"] {
        let refused = run(&format!("solve --file {path}"));
        assert_eq!(refused.code, 2);
        assert!(refused.stderr.starts_with(&format!("error: cannot read {path}: ")));
    }
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let refused = feed("solve --file -", vec![b'1'; 65 << 20]);
    assert_eq!(refused.stderr, "error: cannot read <stdin>: line 1 is longer than 64 MiB\n");
}

#[test]
fn powers_too_large_to_compare_are_no_timeout() {
    let puzzle = "9^9^9+A>9^9^9";
    for solved in [
        crate::run(&format!("solve {puzzle}")),
        crate::feed("solve --file -", format!("{puzzle}\n{puzzle}")),
    ] {
        let text = &solved.stdout;
        assert!(text.contains("too large to compare") && !text.contains("ran out"), "{text}");
        assert_eq!(solved.code, 3);
    }
    let record = &crate::run(&format!("solve --json {puzzle}")).records()[0];
    assert_eq!(record["status"], "unfinished");
    assert!(record["notes"][0].as_str().unwrap().contains("too large to compare"));
}
