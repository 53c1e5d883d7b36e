//! What reaches a file or the terminal: all or nothing, and no control characters.

use crate::{Run, command, feed, run};

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [
        "solve 6+4=4",
        "explain 6+4=4",
        "check 6+4=4 0+4=4",
        "generate sticks --seed 1",
        "draw 6+4=4 -o -",
        "font",
        "--help",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let refused = Run::of(command(arguments).stdout(full));
        assert_eq!(refused.code, 2, "{arguments}");
        assert!(refused.stderr.contains("No space left"), "{arguments}: {}", refused.stderr);
    }
}

#[test]
#[cfg(unix)]
fn a_file_is_written_whole_or_left_alone() {
    use std::fs;

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.svg"), folder.path().join("link.svg"));
    fs::write(&file, "old").unwrap();
    // A cap on the size of files stands in for a disk that fills up midway.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" draw 88+88=88 -o a.svg";
    let mut shell = std::process::Command::new("sh");
    let cut =
        Run::of(shell.args(["-c", script, env!("CARGO_BIN_EXE_truesum")]).current_dir(&folder));
    assert!(cut.code == 2 && cut.stderr.contains("cannot write a.svg"), "{}", cut.stderr);
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let draw = |path| Run::of(command("draw 6+4=4 -o").arg(path).current_dir(&folder)).code;
    assert_eq!(draw("absent/a.svg"), 2);
    std::os::unix::fs::symlink(&file, &link).unwrap();
    assert_eq!(draw("link.svg"), 0);
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("<svg"));
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert_eq!(draw("a.svg"), 2);
}

#[test]
fn control_characters_are_spelt_out() {
    let assert_safe = |run: Run, case: &str| {
        let text = run.stdout + &run.stderr;
        assert!(!text.is_empty(), "{case}");
        assert!(!text.contains(|c: char| c != '\n' && c.is_control()), "{case}: {text:?}");
    };
    for control in ["\x1b[2J", "\u{9b}", "\x0b"] {
        for arguments in [
            "solve 6+@4=4",
            "explain A+@A=B",
            "check 6+4=4 0+4@=4",
            "check --json 6+4=4 @",
            "draw 6+@4=4 -o -",
            "draw 6+4=4 -o absent@/a.svg",
            "solve --file absent@",
            "solve A=B --given @=1",
            "generate letters --theme @",
            "generate sticks --pattern @",
            "font @",
            "@",
        ] {
            assert_safe(run(&arguments.replace('@', control)), arguments);
        }
        for (arguments, input) in [
            ("solve --file -", " A\n# @\n+A@\n--\n B\n"),
            ("draw --file - -o -", " A\n# @\n+A\n--\n B\n"),
            ("check --file -", "id,puzzle,answer\n@,6+4=4,1@1\n"),
            ("sheet --file - -o absent/a.pdf", "6+@4=4\n"),
            ("judge fewest", "1 @ x"),
            ("generate letters --words -", "a@1"),
        ] {
            assert_safe(feed(arguments, input.replace('@', control)), arguments);
        }
    }
}
