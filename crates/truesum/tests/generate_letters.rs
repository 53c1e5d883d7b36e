//! Cryptarithms to order, through the public interface.

use truesum::{Finish, Generated, Generator, Kind, Order, Search};

const PLANETS: &str = "Mercury\nVenus\nEarth\nMars\nJupiter\nSaturn\nUranus\nNeptune\n";

fn generate(options: &[(&str, &str)]) -> (Vec<Generated>, Option<Finish>) {
    let mut order = Order::new(Kind::Letters);
    for (option, value) in options {
        order.set(option, value).unwrap();
    }
    let mut generator = Generator::new(&order).unwrap().ungraded();
    let puzzles = std::iter::from_fn(|| generator.next(&Search::default()).unwrap()).collect();
    (puzzles, generator.finish())
}

fn texts(options: &[(&str, &str)]) -> Vec<String> {
    generate(options).0.into_iter().map(|puzzle| puzzle.report.puzzle).collect()
}

#[test]
fn a_seed_gives_the_same_puzzles() {
    let pinned = ["LEARN+SHAPE=ERASER", "LADDER+STOVE+GATE=GARAGE", "COCOA+PEACH=SUPPER"];
    assert_eq!(texts(&[("n", "3"), ("seed", "1")]), pinned);
}

#[test]
fn a_small_list_runs_out_and_says_so() {
    let (puzzles, finish) = generate(&[("words", PLANETS), ("n", "100")]);
    assert_eq!((puzzles.len(), finish), (5, Some(Finish::Exhausted)));
}

#[test]
fn shards_add_up_to_the_census() {
    let part = |shard| texts(&[("words", PLANETS), ("all", "true"), ("shard", shard)]);
    let (mut whole, mut parts) = (part("1/1"), ["1/3", "2/3", "3/3"].map(part).concat());
    whole.sort();
    parts.sort();
    assert_eq!((parts.len(), parts), (5, whole));
}

#[test]
fn each_grade_can_be_ordered() {
    for grade in 1..=5 {
        let (puzzles, _) = generate(&[("n", "1"), ("difficulty", &grade.to_string())]);
        assert_eq!(puzzles[0].difficulty, Some(grade));
    }
}

#[test]
fn the_digits_spell_the_keyword() {
    for (keyword, base, product) in
        [("BLACKSMITH", "10", "false"), ("BLACKSMITH", "10", "true"), ("PLANET", "6", "false")]
    {
        let (puzzles, _) =
            generate(&[("n", "2"), ("keyword", keyword), ("base", base), ("product", product)]);
        assert_eq!(puzzles.len(), 2);
        for puzzle in puzzles {
            assert!(puzzle.report.is_unique());
            let mut digits = puzzle.report.solutions[0].digits.clone().unwrap();
            digits.sort_by_key(|&(_, digit)| digit);
            assert_eq!(digits.into_iter().map(|(letter, _)| letter).collect::<String>(), keyword);
        }
    }
}
