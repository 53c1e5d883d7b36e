use serde_json::json;

use crate::{ENDLESS, run};

#[test]
fn a_record_has_the_documented_fields() {
    let solved = run("solve --json SEND+MORE=MONEY");
    let digits = json!({"S":9,"E":5,"N":6,"D":7,"M":1,"O":0,"R":8,"Y":2});
    let record = json!({"puzzle":"SEND+MORE=MONEY","kind":"letters","status":"solved",
        "complete":true,"count":1,"solutions":[{"equation":"9567+1085=10652","digits":digits}]});
    assert_eq!((solved.code, solved.records()), (0, vec![record]));
}

#[test]
fn a_puzzle_may_start_with_a_minus_sign() {
    for arguments in ["--json -1+2=7", "-1+2=7 --json", "--json -- -1+2=7"] {
        assert_eq!(run(&format!("solve {arguments}")).field("puzzle"), ["-1+2=7"]);
    }
    assert_eq!(run("solve -h+a=b --json").field("puzzle"), ["-H+A=B"]);
    assert_eq!(run("solve --signs -+ -1+2=7 --json").field("status"), ["solved"]);
}

#[test]
fn a_mistyped_option_is_named() {
    for arguments in ["--jsno", "--jsno 6+4=4", "6+4=4 --jsno", "-1+2=7 --jsno", "--jsno=3"] {
        let refused = run(&format!("solve {arguments}"));
        assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
        assert!(refused.stderr.contains("unexpected argument '--jsno"), "{}", refused.stderr);
    }
    assert!(run("solve -x 6+4=4").stderr.contains("unexpected argument '-x'"));
}

#[test]
fn a_bad_value_names_its_option() {
    let options = "--limit 0,--jobs 0,--timeout -1,--timeout nan,--base 65,--move 2..1,--signs x,\
        --font x,--rules x,--kind x,--given M,--given M=x,--all --count,--file x";
    for option in options.split(',') {
        let refused = run(&format!("solve 6+4=4 {option}"));
        assert_eq!((refused.code, refused.stdout.as_str()), (2, ""), "{option}");
        assert!(refused.stderr.contains(option.split(' ').next().unwrap()), "{}", refused.stderr);
    }
}

#[test]
fn each_rule_reaches_the_engine() {
    for (arguments, count) in [
        ("6+4=4", 2),
        ("6+4=4 --signs none", 1),
        ("6+4=4 --rules noi2003", 1),
        ("6+4=4 --signs +- --rules noi2003", 2),
        ("4=64 --move 1 --signs none", 0),
        ("4=64 --move 1 --signs none --leading-zeros", 1),
        ("0=8 --add 1", 1),
        ("0=8 --remove 1", 1),
        ("A+A=B", 4),
        ("A+A=B --base 5", 2),
        ("A+A=B --digits 124", 2),
        ("A+A=a --case-sensitive", 4),
        ("A+B=A", 9),
        ("A+B=A --no-zero-words", 0),
        ("A+1=B --exclude-given", 7),
        ("A+?=B --base 3 --exclude-letters", 0),
        ("A+B=C --given a=1", 7),
        ("A+B=C --base 16 --given A=1,C=12 --given B=11", 1),
        ("1+1=3 --kind letters", 0),
    ] {
        let counted = run(&format!("solve --json --count {arguments}"));
        assert_eq!(counted.field("count"), [count], "{arguments}");
        assert_eq!(counted.code, i32::from(count == 0), "{arguments}");
    }
    assert_eq!(run("solve --json --signs none --font either-one 0+1=62").field("moves"), [5]);
}

#[test]
fn all_limit_and_count_set_how_many_are_listed() {
    for (option, listed) in [("", 10), (" --all", 32), (" --limit 3", 3), (" --count", 0)] {
        let solutions = run(&format!("solve --json A+B=C{option}")).field("solutions");
        assert_eq!(solutions[0].as_array().unwrap().len(), listed, "{option}");
    }
}

#[test]
fn a_timeout_ends_a_search_as_unfinished() {
    for jobs in [1, 3] {
        let stopped = run(&format!("{ENDLESS} --timeout 0.1 --jobs {jobs}"));
        assert_eq!(stopped.code, 3);
        assert!(stopped.stdout.contains("time ran out"), "{}", stopped.stdout);
    }
}
