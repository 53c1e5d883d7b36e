//! What the steps of an explanation say as data, so that no program has to read their words.

use truesum::{Guidance, Inference, Lang, Puzzle, Rules, Search};

fn steps(puzzle: &str, rules: &str) -> Vec<Inference> {
    let (rules, search) = (Rules::from_json(rules).unwrap(), Search::default());
    let mut guidance = Guidance::default();
    guidance.every = true;
    let puzzle = Puzzle::parse(puzzle, &rules, &search).unwrap();
    puzzle.guide(&guidance, Lang::En, &search).unwrap().steps
}

/// The digit of each blank, with `_` for one that is open.
fn settled(step: &Inference) -> String {
    let shown =
        |digits: &Vec<u8>| if let [digit] = digits[..] { digit.to_string() } else { "_".into() };
    step.blanks.iter().map(shown).collect()
}

#[test]
fn blanks_narrow_step_by_step() {
    let steps = steps(include_str!("../../../docs/layouts/lonely-eight.txt"), "{}");
    assert_eq!(steps[0].blanks[0], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    let quotient_and_divisor = [0, 1, 2, 5].map(|step| settled(&steps[step])[..7].to_owned());
    assert_eq!(quotient_and_divisor, ["_00____", "_00_1__", "_0091__", "_009124"]);
    assert_eq!(settled(steps.last().unwrap()), "800912410020316992100399211161116");
}

#[test]
fn blanks_follow_the_letters_and_leave_them_out() {
    assert_eq!(settled(steps("A?+?7=?00;A=4", "{}").last().unwrap()), "351");
    assert!(steps("I+BB=ILL", "{}").iter().all(|step| step.blanks.is_empty()));
}

#[test]
fn the_step_with_a_solution_has_its_equation() {
    for (puzzle, rules, equation) in [
        ("5+7=2", "{}", "9-7=2"),
        ("508", r#"{"largest":true,"move":2}"#, "999"),
        ("I+BB=ILL", "{}", "1+99=100"),
        ("A+A=B", r#"{"largest":true}"#, "4+4=8"),
        ("2 3 4=14", r#"{"kind":"signs"}"#, "2+3*4=14"),
    ] {
        let found: Vec<_> =
            steps(puzzle, rules).into_iter().filter_map(|step| step.equation).collect();
        assert_eq!(found, [equation]);
    }
}

#[test]
fn a_step_of_signs_marks_its_numbers_and_the_gap_that_it_fills() {
    let marked = |puzzle: &str, rules| -> Vec<String> {
        let mark = |step: &Inference| {
            let is_marked = |column| step.cells.iter().any(|cell| cell.column == column);
            (1..)
                .zip(puzzle.chars())
                .map(|(column, c)| if is_marked(column) { c } else { '.' })
                .collect()
        };
        steps(puzzle, rules).iter().map(mark).collect()
    };
    assert_eq!(
        marked("2 3 4=14", r#"{"kind":"signs"}"#),
        [". . ....", "2 3.4...", "..3 4...", "........"]
    );
    assert_eq!(
        marked("1 2 30=42", r#"{"kind":"signs","join":true}"#),
        [". . .....", "1.2 30...", "1 2......", "........."]
    );
    assert_eq!(
        marked("(1 5) 4=24", r#"{"kind":"signs"}"#),
        [".. .. ....", ".1.5. 4...", ".1 5......", ".........."]
    );
}
