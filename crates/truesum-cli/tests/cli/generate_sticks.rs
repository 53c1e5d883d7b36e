//! Random stick puzzles, and what all kinds of order have in common.

use std::collections::BTreeSet;

use crate::{feed, run};

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

fn sticks(symbol: char) -> u8 {
    match symbol {
        '-' => 0b001,
        '+' => 0b011,
        '=' => 0b101,
        digit => [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][digit as usize - '0' as usize],
    }
}

/// The moves from a board of three digits to each true equation that has as many sticks.
fn brute_force(board: &str) -> Vec<(u32, String)> {
    let mut answers = Vec::new();
    for (a, b) in (0..10).flat_map(|a| (0..10 - a).map(move |b| (a, b))) {
        let c = a + b;
        let forms = [
            format!("{a}+{b}={c}"),
            format!("{c}={a}+{b}"),
            format!("{c}-{a}={b}"),
            format!("{b}={c}-{a}"),
        ];
        for equation in forms {
            let cells = || board.chars().map(sticks).zip(equation.chars().map(sticks));
            let taken: u32 = cells().map(|(before, after)| (before & !after).count_ones()).sum();
            let put: u32 = cells().map(|(before, after)| (after & !before).count_ones()).sum();
            answers.extend((taken == put).then_some((taken, equation)));
        }
    }
    answers
}

#[test]
fn brute_force_finds_the_one_answer_and_none_in_fewer_moves() {
    for moves in 1..=2 {
        let records =
            run(&format!("generate sticks -n 60 --seed 1 --move {moves} --json")).records();
        assert_eq!(records.len(), 60);
        for record in records {
            let mut answers = brute_force(record["puzzle"].as_str().unwrap());
            answers.retain(|answer| answer.0 <= moves);
            let listed = record["solutions"][0]["equation"].as_str().unwrap();
            assert_eq!(answers, [(moves, listed.to_owned())], "{record}");
        }
    }
}

#[test]
fn threads_do_not_change_the_output_and_shards_add_up_to_it() {
    // Small and large orders are shared out in different ways.
    for n in [50, 2000] {
        let order = format!("generate sticks --pattern ???~???=??? -n {n} --seed 2");
        let whole = run(&format!("{order} --jobs 1")).stdout;
        assert_eq!(whole.lines().collect::<BTreeSet<_>>().len(), n);
        assert_eq!(run(&format!("{order} --jobs 3")).stdout, whole);
        let parts: String =
            (1..=3).map(|i| run(&format!("{order} --shard {i}/3")).stdout).collect();
        assert_eq!(sorted_lines(&parts), sorted_lines(&whole));
    }
}

#[test]
fn each_difficulty_is_the_one_that_explain_gives() {
    for grade in 1..=5 {
        let file = run(&format!("generate sticks -n 3 --seed 3 --difficulty {grade}")).stdout;
        assert_eq!(feed("explain --file - --json", file).field("difficulty"), [grade; 3]);
    }
}

#[test]
fn both_forms_are_read_back_under_their_rules() {
    let order = "generate sticks -n 8 --seed 4 --remove 1";
    let records = run(&format!("{order} --json"));
    assert_eq!(records.field("count"), [1; 8]);
    for file in [&run(order).stdout, &records.stdout] {
        let solved = feed("solve --file - --json", file);
        assert_eq!(solved.field("solutions"), records.field("solutions"));
    }
}

#[test]
fn a_chosen_seed_is_told() {
    let first = run("generate sticks");
    let seed = first.stderr.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(run(&format!("generate sticks --seed {seed}")).stdout, first.stdout);
}

#[test]
fn too_large_an_order_ends_and_says_so() {
    let made = run("generate sticks --from 9-7=2 -n 100 --seed 5 --json");
    assert!(made.stderr.contains("than the 100 asked for"), "{}", made.stderr);
    let answers = made.field("solutions");
    assert!(!answers.is_empty() && answers.iter().all(|list| list[0]["equation"] == "9-7=2"));
}

#[test]
fn sets_under_different_rules_can_be_joined() {
    let [first, second] = ["--remove 1", "--move 1"]
        .map(|rules| run(&format!("generate sticks -n 2 --seed 1 {rules}")).stdout);
    assert_eq!(feed("solve --file - --json", first + &second).field("count"), [1; 4]);
}

#[test]
fn a_sum_with_its_letters_renamed_is_no_new_puzzle() {
    let puzzles = run("generate letters --base 2 -n 15 --seed 1 --json");
    let sums = puzzles.field("solutions").into_iter().map(|all| all[0]["equation"].to_string());
    assert_eq!(sums.collect::<BTreeSet<_>>().len(), 15);
}
