use std::io::{BufRead, BufReader, Write, pipe};
use std::process::Stdio;

use crate::{ENDLESS, Run, command};

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    for jobs in [1, 3] {
        let (input, mut questions) = pipe().unwrap();
        let arguments = format!("solve --file - --jobs {jobs}");
        let mut child = command(&arguments).stdin(input).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for puzzle in ["6+4=4", "1+1=3", "5+7=7"] {
            write!(questions, "{puzzle}\n# a comment, then half a line\n ").unwrap();
            assert!(answers.next().unwrap().unwrap().starts_with(puzzle));
        }
        drop(questions);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_quietly_with_input_open_and_a_search_running() {
    let (arguments, endless) = ENDLESS.rsplit_once(' ').unwrap();
    for jobs in [1, 3] {
        let (input, mut questions) = pipe().unwrap();
        writeln!(questions, "A+A=B\n{endless}").unwrap();
        let (_, closed) = pipe().unwrap();
        let arguments = format!("{arguments} --file - --jobs {jobs}");
        let ended = Run::of(command(&arguments).stdin(input).stdout(closed));
        assert_eq!((ended.code, ended.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let failed = Run::of(command("solve 6+4=4").stdout(full));
    assert_eq!(failed.code, 2);
    assert!(failed.stderr.starts_with("error: cannot write the output: "));
}
