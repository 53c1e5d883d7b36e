use std::fs;

use crate::{Run, command, feed, saved_forms};

#[test]
fn each_problem_prints_its_answer_however_the_input_was_saved() {
    for (problem, input, answer) in [
        ("game", "11+77=34#\n", "17+17=34#\n"),
        ("game", "1+1=3+5#\n", "No\n"),
        ("fewest", "1 1 6\n", "5\n"),
        ("fewest --font either-one", "1 1 6\n", "4\n"),
        ("alpha", "5\nABCED\nBDACE\nEBBAA\n", "1 0 3 4 2\n"),
        ("alpha --jobs 2", "3\nAAA\nABB\nCAA\n", "1 0 2\n"),
    ] {
        for form in saved_forms(input).into_iter().chain([input.into()]) {
            let judged = feed(&format!("judge {problem}"), form);
            assert_eq!((judged.code, judged.stdout.as_str()), (0, answer), "{}", judged.stderr);
        }
    }
}

#[test]
fn any_bytes_may_follow_a_game() {
    assert_eq!(feed("judge game", b"1+1=3#\xc4\xbe\xb0\xf4\xff\0").stdout, "1+1=2#\n");
}

#[test]
fn bad_input_is_shown_with_its_place() {
    let refused = feed("judge fewest", "1\r\n07\r\n8\r\n");
    assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.starts_with("error: <stdin>, line 2, column 1: "), "{}", refused.stderr);
    assert!(refused.stderr.contains("\n  07\n  ^"));
}

#[test]
fn an_answer_file_is_replaced_only_by_an_answer() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("game.in"), folder.path().join("game.out"));
    let judge = || {
        let judged = Run::of(command("judge game --files").current_dir(&folder));
        (judged.code, judged.stdout + &fs::read_to_string(&output).unwrap())
    };
    fs::write(&output, "old").unwrap();
    assert_eq!(judge(), (2, "old".into()));
    fs::write(&input, "1+1#").unwrap();
    assert_eq!(judge(), (2, "old".into()));
    fs::write(&input, "1+1=3#").unwrap();
    assert_eq!(judge(), (0, "1+1=2#\n".into()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
