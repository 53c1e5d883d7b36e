//! Input past the limits is refused, and input within them fits, under a cap on memory and time.

use std::fs;
use std::process::Command;

use crate::Run;

/// Runs the command on a file named `in`, in 1 GB of address space. The time is a guard against a
/// hang, not a measure.
fn capped(arguments: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    let script = format!("ulimit -v 1000000; exec timeout 120 \"$0\" {arguments} --jobs 1");
    let binary = env!("CARGO_BIN_EXE_truesum");
    Run::of(Command::new("sh").args(["-c", &script, binary]).current_dir(&folder))
}

fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let refused = capped(arguments, input);
    assert_eq!(refused.code, 2, "{arguments}, {cause}: {}", refused.stderr);
    assert!(refused.stderr.contains(cause), "{arguments}: {}", refused.stderr);
    assert!(refused.stderr.len() < 500);
}

#[test]
fn oversized_puzzles_are_refused_by_each_command() {
    for (puzzle, cause) in [
        ("1".repeat(4_000_000) + "=1", "4000000 characters"),
        ("?".repeat(100_000) + "=A", "100000 symbols"),
        ("A+".repeat(10_000) + "A=B", "10000 terms"),
        ("(".repeat(50_000) + "A=B", "200 deep"),
        ("A^".repeat(300) + "A=B", "200 deep"),
        (" A\n".repeat(10_000) + "+A\n--\nBC", "10000 lines"),
        (" A\n".repeat(2000) + "+A\n--\n" + &"B".repeat(2000), "1000000 places"),
        (format!(" {0}\n+{0}\n--\n {0}", "?".repeat(40_000)), "100000 symbols"),
    ] {
        for arguments in ["solve --file in", "explain --file in", "check --layout in 1=1"] {
            assert_refused(arguments, &puzzle, cause);
        }
    }
}

#[test]
fn oversized_pictures_and_sheets_are_refused() {
    assert_refused("draw --file in -o a.svg", &("8".repeat(2000) + "=1"), "2000 characters");
    assert_refused("draw --file in -o a.png --scale 20", &("8".repeat(60) + "=1"), "pixels");
    assert_refused("sheet --file in -o a.pdf", &"6+4=4\n".repeat(1_000_000), "2000 puzzles");
}

#[test]
fn endless_input_is_refused() {
    assert_refused("solve --file /dev/zero", "", "64 MiB");
}

#[test]
fn too_many_solutions_to_list_get_advice() {
    let blanks = format!("{0}+{0}={0}", "?".repeat(300));
    assert_refused("solve --all --file in", &blanks, "use --count, or --limit");
    assert_refused("solve --limit 999999999 --file in", &blanks, "use --count, or --limit");
    assert_eq!(capped("solve --count --file in", &blanks).code, 0);
}

#[test]
fn a_huge_power_is_not_worked_out() {
    assert_eq!(capped("solve --file in", "A^99999999999999999999=BC").code, 1);
}

#[test]
fn each_command_keeps_its_timeout() {
    let hard = "ABCDEFGHIJKLM*NOPQRSTUVWXYZ=ZYXWVUTSRQPONMLKJIHGFEDCBA";
    for name in ["solve", "explain", "check", "draw --solution -o a.svg", "sheet -o a.pdf"] {
        let run = capped(&format!("{name} --file in --base 36 --timeout 0.05"), hard);
        // An audit has found the answer missing by then.
        assert_eq!(run.code, if name == "check" { 1 } else { 3 }, "{name}: {}", run.stderr);
    }
    assert_eq!(capped("generate skeleton -n 99999999 --timeout 0.05", "").code, 3);
}
