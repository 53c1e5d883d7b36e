//! Hints from a player's position: whatever digits fill the cells, it is read and judged.

use truesum::{Explanation, Guidance, Lang, Puzzle, Rules, Search, Solution, Wanted};

const LONELY_EIGHT: &str = include_str!("../../../docs/layouts/lonely-eight.txt");
const DECIMAL_SUM: &str = "  *.7\n+ 7.*\n-----\n  *.1";
const PRODUCT: &str = "   1**\nx  *0*\n------\n   2*4\n 3*6\n------\n *****";

fn hint(puzzle: &str, rules: &Rules, position: &str, lang: Lang) -> Explanation {
    let (search, mut guidance) = (Search::default(), Guidance::default());
    guidance.so_far = Some(position.into());
    let puzzle = Puzzle::parse(puzzle, rules, &search).unwrap();
    puzzle.guide(&guidance, lang, &search).unwrap_or_else(|error| panic!("{error}\n{position}"))
}

fn first_step(puzzle: &str, position: &str, lang: Lang) -> String {
    hint(puzzle, &Rules::default(), position, lang).steps.swap_remove(0).text
}

#[test]
fn a_digit_with_no_row_is_a_mistake_however_the_layout_is_typed() {
    let clean = LONELY_EIGHT.replacen("**8**", "*38**", 1);
    for position in [clean.replace('*', "?"), clean.replace('*', "□").replace('-', "_"), clean] {
        assert_eq!(
            first_step(LONELY_EIGHT, &position, Lang::En),
            "There is a mistake: the second digit of the quotient cannot be 3. That digit would \
             need a row of its own, and there is none."
        );
        assert!(first_step(LONELY_EIGHT, &position, Lang::Zh).ends_with("竖式里没有这一行。"));
    }
}

#[test]
fn a_zero_with_a_row_is_a_mistake() {
    let position = PRODUCT.replace("*0*", "*00");
    assert_eq!(
        first_step(PRODUCT, &position, Lang::En),
        "There is a mistake: the last digit of the multiplier cannot be 0. Its row would then be \
         0, which that row cannot be."
    );
    assert!(first_step(PRODUCT, &position, Lang::Zh).ends_with("这一行不能是 0。"));
}

#[test]
fn points_stay_points_when_no_blank_is_left() {
    for (rule, [first, second, sum]) in
        [("mistake", ["1.7", "7.5", "4.1"]), ("answer", ["1.7", "7.4", "9.1"])]
    {
        let in_columns = format!("{first}\n+{second}\n___\n{sum}");
        for position in [format!("{first} + {second} = {sum}"), in_columns] {
            let steps = hint(DECIMAL_SUM, &Rules::default(), &position, Lang::En).steps;
            assert!(steps.iter().any(|step| step.rule == rule), "{position}");
        }
    }
}

/// Each blank takes each digit: alone, and with all the others right.
#[test]
fn a_position_is_a_mistake_just_if_no_solution_has_its_digits() {
    for (puzzle, base) in [
        (DECIMAL_SUM, 10),
        (PRODUCT, 10),
        ("  *.*\nx   3\n-----\n  *.1", 10),
        ("   **\n  ---\n*)*1*\n   7\n  --\n   4*\n   **\n   --\n    0", 10),
        (include_str!("../../../docs/layouts/root.txt"), 10),
        ("prime(?7);?+?=1?", 10),
        ("?+1=?", 36),
    ] {
        let rules = Rules::from_json(&format!(r#"{{"base":{base}}}"#)).unwrap();
        let search = Search::new(Wanted::UpTo(10_000));
        let parsed = Puzzle::parse(puzzle, &rules, &search).unwrap();
        let (clean, report) = (parsed.to_string(), parsed.solve(Lang::En, &search).unwrap());
        let empty: Vec<char> = clean.chars().collect();
        let is_digit = |c: &char| c.is_ascii_digit() || c.is_ascii_uppercase();
        let filled = |solution: &Solution| -> Vec<char> {
            let text =
                solution.rows.as_ref().map_or(solution.equation.clone(), |rows| rows.concat());
            let mut digits = text.chars().filter(is_digit);
            let fill = |c: &char| {
                if is_digit(c) || "*?".contains(*c) { digits.next().unwrap() } else { *c }
            };
            empty.iter().map(fill).collect()
        };
        let solutions: Vec<_> = report.solutions.iter().map(filled).collect();
        assert!(report.complete && !solutions.is_empty(), "{clean}");
        let blanks: Vec<_> = (0..empty.len()).filter(|&at| "*?".contains(empty[at])).collect();
        for (start, &at) in blanks.iter().flat_map(|at| [(&empty, at), (&solutions[0], at)]) {
            for digit in 0..base {
                let mut position = start.clone();
                position[at] = char::from_digit(digit, base).unwrap().to_ascii_uppercase();
                let is_open = |at: usize| position[at] == empty[at];
                let is_right = solutions
                    .iter()
                    .any(|own| blanks.iter().all(|&at| is_open(at) || position[at] == own[at]));
                let position = String::from_iter(position);
                let steps = hint(puzzle, &rules, &position, Lang::En).steps;
                assert_eq!(steps[0].rule != "mistake", is_right, "{position}");
            }
        }
    }
}
