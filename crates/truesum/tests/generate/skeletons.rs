//! Generated long multiplications and divisions, against a brute force over both factors.

use truesum::{Generated, Search, is_rule_line, solve};

use crate::generate;

/// The rows of a layout, each with how far it ends from the units.
fn rows(layout: &str) -> Vec<(String, usize)> {
    let width = layout.lines().map(str::len).max().unwrap();
    let row = |line: &str| {
        let cells = line.trim_start_matches([' ', 'x']).split(')');
        cells.map(|cells| (cells.to_owned(), width - line.len())).collect::<Vec<_>>()
    };
    layout.lines().filter(|line| !is_rule_line(line)).flat_map(row).collect()
}

fn work(is_division: bool, number: u32, other: u32) -> Vec<(u32, usize)> {
    let steps = (0..2)
        .map(|place| (other / 10_u32.pow(place) % 10 * number, place as usize))
        .filter(|step| step.0 > 0);
    if !is_division {
        return [(number, 0), (other, 0)]
            .into_iter()
            .chain(steps)
            .chain([(number * other, 0)])
            .collect();
    }
    let (tens, units) = (other / 10 * number, other % 10 * number);
    vec![(other, 0), (number, 0), (number * other, 0), (tens, 1), (units, 0), (units, 0), (0, 0)]
}

/// Of a layout whose factors have two digits each.
fn count_solutions(layout: &str) -> usize {
    let rows = rows(layout);
    let fits = |&(number, other): &(u32, u32)| {
        let work = work(layout.contains(')'), number, other);
        work.len() == rows.len()
            && work.iter().zip(&rows).all(|(&(value, place), (cells, offset))| {
                let digits = value.to_string();
                let agrees = |(digit, cell)| cell == '*' || cell == digit;
                place == *offset
                    && digits.len() == cells.len()
                    && digits.chars().zip(cells.chars()).all(agrees)
            })
    };
    (10..100).flat_map(|number| (10..100).map(move |other| (number, other))).filter(fits).count()
}

#[test]
fn each_has_one_solution_and_no_clue_to_spare() {
    let puzzles = generate("skeleton n=16 seed=3 size=2x2");
    assert!(puzzles.iter().any(|one| one.report.puzzle.contains(')')));
    for Generated { report, .. } in puzzles {
        let layout = report.puzzle;
        assert_eq!(count_solutions(&layout), 1, "{layout}");
        let last = layout.len() - usize::from(layout.contains(')'));
        for (clue, _) in layout[..last].match_indices(|c: char| c.is_ascii_digit()) {
            let fewer = format!("{}*{}", &layout[..clue], &layout[clue + 1..]);
            assert!(count_solutions(&fewer) > 1, "{fewer}");
        }
    }
}

#[test]
fn no_clue_of_any_operation_can_go() {
    for operation in
        ["addition size=4x3", "subtraction size=3x5", "root size=4", "division size=6x6"]
    {
        for puzzle in generate(&format!("skeleton n=3 operation={operation}")) {
            let layout = &puzzle.report.puzzle;
            let last = layout.len() - usize::from(layout.ends_with(" 0"));
            for (clue, _) in layout[..last].match_indices(|c: char| c.is_ascii_digit()) {
                let fewer = format!("{}*{}", &layout[..clue], &layout[clue + 1..]);
                let report = solve(&fewer, puzzle.rules(), &Search::default()).unwrap();
                assert!(report.solutions.len() > 1, "{fewer}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_for_ever() {
    let puzzles = generate("skeleton n=1 seed=1");
    assert_eq!(puzzles[0].report.puzzle, "   1**\nx   **\n------\n  **64\n  *5*\n------\n  **2*");
}

#[test]
fn an_easy_set_for_a_class_has_small_numbers() {
    for operation in ["multiplication", "division"] {
        for grade in [1, 2] {
            let order = format!("skeleton n=40 varied operation={operation} difficulty={grade}");
            for puzzle in generate(&order) {
                assert!(puzzle.key().len() <= "12*34=5678".len(), "{order}: {}", puzzle.key());
                assert!(!puzzle.key().starts_with("1*"), "{order}: {}", puzzle.key());
            }
        }
    }
}
