use super::{feed, run};

#[test]
fn a_record_has_the_steps_and_the_difficulty() {
    let run = run("explain 6+4=4 --json");
    let record = &run.records()[0];
    assert_eq!(
        (run.code, &record["kind"], &record["complete"]),
        (0, &"sticks".into(), &true.into())
    );
    assert_eq!(record["difficulty"], 1);
    let steps = record["steps"].as_array().unwrap();
    assert!(steps.iter().all(|step| step["depth"] == 0 && step["rule"].is_string()));
    assert!(steps.iter().any(|step| step["text"].as_str().unwrap().contains("0+4=4")));
}

#[test]
fn a_hint_is_the_first_steps_and_nothing_more() {
    let (whole, hint) = (run("explain 6+4=4 --json"), run("explain 6+4=4 --json --hint 2"));
    let steps = |run: &super::Run| run.field("steps")[0].as_array().unwrap().clone();
    assert_eq!(steps(&hint), steps(&whole)[..2]);
    assert_eq!((hint.code, hint.field("complete")), (0, vec![false.into()]));
    assert!(!hint.stdout.contains("0+4") && !run("explain 6+4=4 --hint 2").stdout.contains("3. "));
    assert_eq!(run("explain 6+4=4 --json --hint 99").stdout, whole.stdout);
}

#[test]
fn chinese_has_no_english_in_it() {
    let text = run("explain 9-5=8 --lang zh").stdout;
    assert!(text.contains("难度") && text.contains("左边"));
    // An `o` marks a stick in the diagram.
    assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic() && letter != 'o'));
}

#[test]
fn the_exit_status_is_that_of_solving() {
    assert_eq!(run("explain -1+3=2").code, 0);
    assert_eq!(run("explain 1+1=8 --move 1").code, 1);
    for bad in ["1+=2", "1+1=2 --lang fr", "1+1=2 --hint -1"] {
        let run = run(&format!("explain {bad}"));
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("error"), "{bad}");
    }
    let stopped = run("explain 12345678*9876543=1234567890123 --timeout 0");
    assert!(stopped.code == 3 && stopped.stdout.contains("stopped"));
    assert!(!stopped.stdout.contains("Difficulty"));
}

#[test]
fn a_bad_line_does_not_stop_a_file() {
    let run = feed("explain --file - --json --move 1", "6+4=4\n1+\n1+1=8\n");
    assert_eq!(run.field("status"), ["solved", "error", "unsolvable"]);
    assert_eq!(run.code, 2);
}
