//! `truesum draw`.

use std::fs;
use std::path::Path;

use super::{Run, command, feed, run};

fn run_in(folder: &Path, arguments: &str) -> Run {
    Run::of(command(arguments).current_dir(folder))
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).map(Result::unwrap).collect();
    names.sort();
    names
}

/// Each match has one red head.
fn matches_in(svg: &str) -> usize {
    svg.matches("#cc2f26").count()
}

#[test]
fn the_pictures_of_the_manual_are_current() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let page = fs::read_to_string(docs.join("pictures.md")).unwrap();
    let mut drawn = Vec::new();
    for line in page.lines().filter_map(|line| line.strip_prefix("truesum ")) {
        let Some((arguments, name)) = line.split_once(" -o pictures/") else { continue };
        let fresh = run_in(&docs, &format!("{} -o -", arguments.replace('"', ""))).stdout;
        let kept = fs::read_to_string(docs.join("pictures").join(name)).unwrap();
        assert!(fresh == kept.replace('\r', ""), "in docs/, run: truesum {line}");
        drawn.push(name);
    }
    drawn.sort();
    assert_eq!(drawn, names(&docs.join("pictures")));
}

#[test]
fn a_picture_has_the_sticks_of_its_boards() {
    assert_eq!(matches_in(&run("draw 6+4=4 -o -").stdout), 18);
    assert_eq!(matches_in(&run("draw 6+4=4 --solution -o -").stdout), 36);
    assert_eq!(matches_in(&run("draw 6+4=4 --animate -o -").stdout), 18);
    assert_eq!(matches_in(&run("draw 5+3=9 --add 1 --solution -o -").stdout), 20 + 21);
    assert_eq!(matches_in(&run("draw VI+I=V --roman --solution -o -").stdout), 20);
    assert_eq!(run("draw 6+4=4 --labels -o -").stdout.matches("<text").count(), 3 * 7 + 2 * 3);
}

#[test]
fn an_animation_moves_each_stick_without_a_script() {
    let svg = run("draw 1+1=8 --move 2 --animate -o -").stdout;
    assert_eq!(svg.matches("type=\"translate\"").count(), 2);
    assert!(!svg.contains("script"));
}

#[test]
fn solutions_are_numbered_as_solve_lists_them() {
    for puzzle in ["6+4=4", "TWO+TWO=FOUR", "A*B=CD", "88+18=36 --move 3"] {
        let listed = run(&format!("solve {puzzle} --json")).field("solutions").remove(0);
        for (number, solution) in (1..).zip(listed.as_array().unwrap()) {
            let svg = run(&format!("draw {puzzle} --solution {number} -o -")).stdout;
            let title = format!("→ {}</title>", solution["equation"].as_str().unwrap());
            assert!(svg.contains(&title), "{puzzle}, solution {number}");
        }
    }
}

#[test]
fn signs_stay_text() {
    let svg = run("draw A<script>B -o -").stdout;
    assert!(svg.contains("<title>A&lt;script&gt;B</title>") && !svg.contains("<script"));
}

#[test]
fn the_name_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")] {
        assert_eq!(run_in(folder.path(), &format!("draw I+BB=ILL --solution -o {name}")).code, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
}

#[test]
fn a_refusal_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "kept").unwrap();
    let (long, wide) = (format!("{}=1", "8".repeat(2000)), "8".repeat(60) + "=1 --scale 20");
    for (arguments, code, cause) in [
        ("6+=4", 2, "a number is missing"),
        ("6+4=4 --solution 3", 1, "only 2 solutions"),
        ("A+A=AAA --solution", 1, "no solution"),
        ("6+4=4 --solution 0", 2, "from 1"),
        ("6+4=4 --animate", 2, "only an svg"),
        ("6+4=4 --scale NaN", 2, "the scale"),
        ("6+4=4 --format pdf", 2, "does not fit"),
        (&long, 2, "too long to draw"),
        (&wide, 2, "40 million"),
    ] {
        let run = run_in(folder.path(), &format!("draw {arguments} -o a.png"));
        assert_eq!((run.code, run.stderr.contains(cause)), (code, true), "{}", run.stderr);
    }
    assert_eq!(names(folder.path()), ["a.png"]);
    assert_eq!(fs::read(folder.path().join("a.png")).unwrap(), b"kept");
}

#[test]
fn a_set_is_numbered_and_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let (here, first) = (folder.path(), folder.path().join("out/0001.svg"));
    fs::write(here.join("set"), "6+4=4\n# a comment\n6+=4\nI+BB=ILL\n").unwrap();
    let drawn = run_in(here, "draw --file set -o out --jobs 2");
    assert_eq!((drawn.code, drawn.stderr.contains("set, line 3")), (2, true), "{}", drawn.stderr);
    assert_eq!(names(&here.join("out")), ["0001.svg", "0003.svg"]);
    fs::write(&first, "kept").unwrap();
    assert!(run_in(here, "draw --file set -o out").stderr.contains("--force"));
    assert_eq!(fs::read(&first).unwrap(), b"kept");
    run_in(here, "draw --file set -o out --force");
    assert_eq!(fs::read_to_string(&first).unwrap(), run("draw 6+4=4 -o -").stdout);
}

#[test]
fn one_picture_takes_one_puzzle() {
    assert_eq!(feed("draw --file - -o -", "  1*\n+ *2\n----\n  35\n").code, 0);
    assert!(feed("draw --file - -o -", "6+4=4\n5+7=2\n").stderr.contains("a second puzzle"));
}
