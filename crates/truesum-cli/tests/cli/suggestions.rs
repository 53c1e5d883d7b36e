use super::{feed, run};

#[test]
fn each_suggested_option_gives_its_answer() {
    let mut options = Vec::new();
    let puzzles =
        ["1+1=8", "6+4=4 --signs none", "11+1=7", "7+1=0 --signs none", "8+8=1", "9+1=70"];
    for puzzle in puzzles {
        let record = &run(&format!("solve --json --move 1 {puzzle}")).records()[0];
        for found in record["suggestions"].as_array().into_iter().flatten() {
            let option = found["option"].as_str().unwrap().replace('\'', "");
            let name = option.split(' ').next().unwrap().to_owned();
            let kept = format!("{puzzle} --move 1");
            let kept = kept.split(" --").filter(|given| !given.starts_with(&name[2..]));
            let kept = kept.collect::<Vec<_>>().join(" --");
            let again = &run(&format!("solve --json --all {kept} {option}")).records()[0];
            let mut answers = again["solutions"].as_array().unwrap().iter();
            assert!(answers.any(|answer| answer["equation"] == found["solution"]["equation"]));
            options.push(name);
        }
    }
    for name in ["--move", "--signs", "--new-digits", "--font"] {
        assert!(options.iter().any(|option| option == name), "{name} in {options:?}");
    }
}

#[test]
fn a_file_gets_suggestions_only_on_request() {
    let has_them = |run: super::Run| run.field("suggestions")[0].is_array();
    assert!(has_them(run("solve --json --move 1 1+1=8")));
    assert!(!has_them(run("solve --json --move 1 1+1=8 --no-suggest")));
    assert!(!has_them(feed("solve --json --move 1 --file -", "1+1=8")));
    assert!(has_them(feed("solve --json --move 1 --file - --suggest", "1+1=8")));
}
