//! Reads the pages as scenes, in the built-in font alone.

use std::sync::atomic::{AtomicUsize, Ordering};

use truesum::{Lang, Rules, Search};

use super::strip::{BODY, label};
use super::{Origin, Paper, Part, SheetOptions, lay_out, sheet};
use crate::scene::{Anchor, Item, Point, Scene, Segment, Text};
use crate::{Error, Fonts};

fn puzzle(text: &str, options: &[(&str, &str)]) -> (String, Rules) {
    let mut rules = Rules::default();
    options.iter().for_each(|(name, value)| rules.set(name, value).unwrap());
    (text.into(), rules)
}

const LONELY_EIGHT: &str = "       **8**
    --------
***)********
     ***
    ----
      ****
       ***
      ----
        ****
        ****
        ----
           0";

fn mixed() -> Vec<(String, Rules)> {
    vec![
        puzzle("6+4=4", &[]),
        puzzle("SEND+MORE=MONEY", &[]),
        puzzle("IV=XII-VI", &[("roman", "true")]),
        puzzle(" A?\nx 3\n---\n ?A", &[]),
        puzzle("508", &[("largest", "true"), ("move", "2")]),
        puzzle("11111+22222+33333=66660", &[("move", "1")]),
        puzzle("AB+CD=EF", &[]),
        puzzle("AB*C=DDD", &[]),
        puzzle(LONELY_EIGHT, &[]),
    ]
}

fn lay(puzzles: &[(String, Rules)], options: &SheetOptions) -> Result<Vec<Scene>, Error> {
    Ok(lay_out(puzzles, options, None, &Fonts::embedded(), &Search::default())?.scenes)
}

/// Every text and every point of a path, where it lands on the page.
fn flatten(items: &[Item], origin: Point, zoom: f32) -> (Vec<Text>, Vec<Point>) {
    let land = |at: Point| Point { x: origin.x + at.x * zoom, y: origin.y + at.y * zoom };
    let (mut texts, mut points) = (Vec::new(), Vec::new());
    for item in items {
        match item {
            Item::Text(text) => {
                texts.push(Text { at: land(text.at), size: text.size * zoom, ..text.clone() });
            }
            Item::Path { segments, .. } => {
                points.extend(segments.iter().filter_map(|segment| match *segment {
                    Segment::Move(at) | Segment::Line(at) | Segment::Curve(.., at) => {
                        Some(land(at))
                    }
                    Segment::Close => None,
                }));
            }
            Item::Placed { at, scale, items } => {
                let inner = flatten(items, land(*at), zoom * scale);
                texts.extend(inner.0);
                points.extend(inner.1);
            }
        }
    }
    (texts, points)
}

const CORNER: Point = Point { x: 0.0, y: 0.0 };

fn words(pages: &[Scene]) -> String {
    let texts = pages.iter().flat_map(|page| flatten(&page.items, CORNER, 1.0).0);
    texts.map(|text| text.text).collect::<Vec<_>>().join(" ")
}

fn no_key() -> SheetOptions {
    SheetOptions { no_key: true, ..SheetOptions::default() }
}

#[test]
fn the_key_only_adds_pages() {
    let questions = lay(&mixed(), &no_key()).unwrap();
    let all = lay(&mixed(), &SheetOptions { worked: true, ..SheetOptions::default() }).unwrap();
    let (front, key) = all.split_at(questions.len());
    assert!(front == questions);
    let (front, key) = (words(front), words(key));
    assert!(key.starts_with("Answer key"));
    for answer in ["0+4=4", "8−4=4", "9567+1085=10652", "VI=XII−VI", "24×3=72", "One move"] {
        assert!(key.contains(answer) && !front.contains(answer), "{answer}");
    }
    assert!(front.contains("D E M N O R S Y"));
    assert!(key.contains("So the left side is"));
}

#[test]
fn nothing_leaves_the_page_and_no_texts_overlap() {
    let fonts = Fonts::embedded();
    let title = Some("A long title ".repeat(12) + &"W".repeat(70));
    for (paper, worked) in [(Paper::A4, false), (Paper::Letter, true)] {
        let options = SheetOptions {
            title: title.clone(),
            paper,
            worked,
            stars: worked,
            ..Default::default()
        };
        for page in lay(&[mixed(), mixed()].concat(), &options).unwrap() {
            let (texts, mut points) = flatten(&page.items, CORNER, 1.0);
            let mut boxes: Vec<(Point, Point)> = Vec::new();
            for text in &texts {
                let glyphs = fonts.set(text).unwrap();
                let (Some(first), Some(last)) = (glyphs.first(), glyphs.last()) else { continue };
                let low = Point { x: first.x, y: text.at.y - 0.75 * text.size };
                let high = Point { x: last.x + last.advance, y: text.at.y + 0.1 * text.size };
                let meets = |(a, b): &(Point, Point)| {
                    a.x < high.x && low.x < b.x && a.y < high.y && low.y < b.y
                };
                assert!(!boxes.iter().any(meets), "{text:?}");
                boxes.push((low, high));
                points.extend([low, high]);
            }
            for at in points {
                assert!((40.0..page.width - 40.0).contains(&at.x), "{at:?}");
                assert!((30.0..page.height - 30.0).contains(&at.y), "{at:?}");
            }
        }
    }
}

#[test]
fn the_key_lists_every_answer_or_says_that_it_does_not() {
    let key = |text| words(&lay(&[puzzle(text, &[])], &SheetOptions::default()).unwrap());
    let all = key("A+B=C");
    assert!(all.contains("32 answers."));
    for (a, b) in (1..9).flat_map(|a| (1..10 - a).map(move |b| (a, b))) {
        assert_eq!(all.contains(&format!("{a}+{b}={}", a + b)), a != b);
    }
    assert!(key("???+???=???").contains("answers; only 200 are listed."));
}

#[test]
fn the_key_counts_the_values_of_a_question() {
    for (text, option, tally) in [
        ("AB+BA=99", ("ask", "A+B"), "One answer. There are 8 ways"),
        ("A+B=C", ("largest", "true"), "One answer. There are 8 ways"),
        ("A+B=C", ("ask", "C"), "7 answers. There are 32 ways"),
        ("???+???=???", ("largest", "true"), "One answer. Only 200"),
    ] {
        let key = words(&lay(&[puzzle(text, &[option])], &SheetOptions::default()).unwrap());
        assert!(key.contains(tally), "{key}");
    }
}

fn worked(text: &str) -> String {
    let options = SheetOptions { worked: true, ..SheetOptions::default() };
    let all = words(&lay(&[puzzle(text, &[])], &options).unwrap());
    all.split_once("Worked solution").unwrap().1.into()
}

#[test]
fn a_step_has_its_diagram() {
    let steps = worked(LONELY_EIGHT);
    // The zeros of the first step are filled in, and the rows are named.
    assert!(steps.contains("are 0. 0 8 0 0 the quotient the first product"), "{steps}");
    assert!(steps.contains("8 0 8 0 9 1 2 4 1 0 0 2 0 3 1 6 9 9 2"), "{steps}");
    assert!(worked("SEND+MORE=MONEY").contains("S 9 E 5 N 6 D 7 + M 1 O 0 R 8 E 5"));
    // Sticks are drawn, not typed.
    assert!(!worked("5+7=2").contains(['#', '|']));
}

#[test]
fn a_table_keeps_its_columns() {
    let options = SheetOptions { worked: true, ..SheetOptions::default() };
    let pages = lay(&[puzzle("5+7=2", &[])], &options).unwrap();
    let texts = flatten(&pages[1].items, CORNER, 1.0).0;
    let at = |words: &str| texts.iter().find(|text| text.text == words).unwrap().at;
    assert_eq!(at("1+1=2").x, at("5=7−2").x);
    assert_eq!(at("1+1=2").y, at("pick up 5, put down 1").y);
}

#[test]
fn signs_are_printed_but_hyphens_and_fractions_stay() {
    let steps = worked("ABC/D=EF");
    assert!(steps.contains("108÷4=27") && !steps.contains(['*', '/']));
    let set = |text, kind| super::signs::printed(text, kind, &Rules::default());
    let text = "The 2-digit start of A/B - 1 is 8/3, and 8/(3-8/3)=24.";
    let printed = "The 2-digit start of A÷B − 1 is 8/3, and 8÷(3−8÷3)=24.";
    assert_eq!(set(text, truesum::Kind::Signs), printed);
    assert_eq!(set("2*3=6/1", truesum::Kind::Sticks), "2×3=6/1");
    assert_eq!(set("37^2=A^2B+2^2^3", truesum::Kind::Letters), "37²=A^2B+2^2^3");
}

#[test]
fn hebrew_letters_for_digits_keep_their_order() {
    let text = super::signs::printed(
        "\u{5d0}\u{5d1}-\u{5d2}=12",
        truesum::Kind::Letters,
        &Rules::default(),
    );
    let Item::Text(text) = label(text, 0.0, 0.0, Anchor::Start, BODY) else { panic!() };
    let glyphs = Fonts::embedded().set(&text).unwrap();
    assert!(glyphs.len() == 7 && glyphs.is_sorted_by_key(|glyph| glyph.source.start));
}

#[test]
fn a_product_on_one_line_is_set_in_columns() {
    let places = |text| {
        let texts = flatten(&lay(&[puzzle(text, &[])], &no_key()).unwrap()[0].items, CORNER, 1.0).0;
        ["B", "C", "D"].map(|letter| texts.iter().find(|text| text.text == letter).unwrap().at)
    };
    let [b, c, d] = places("AB*C=EFD");
    assert!(b.x == c.x && c.x == d.x && b.y < c.y && c.y < d.y);
    let [b, c, d] = places("AB*C+1=EFD");
    assert!(b.y == c.y && c.y == d.y);
}

#[test]
fn the_digits_of_a_number_on_a_line_stand_closer_than_its_signs() {
    let pages = lay(&[puzzle("○+○=△;△+△+△=24", &[])], &no_key()).unwrap();
    let (texts, _) = flatten(&pages[0].items, CORNER, 1.0);
    let x = |symbol| texts.iter().rfind(|text| text.text == symbol).unwrap().at.x;
    assert!(x("4") - x("2") < 0.6 * (x("2") - x("=")));
}

#[test]
fn a_question_about_a_blank_shows_its_box() {
    let pages = lay(&[puzzle("7*?<50", &[("largest", "true")])], &no_key()).unwrap();
    assert!(words(&pages).contains("What is the largest that □ can be?"));
}

#[test]
fn narrow_puzzles_stand_two_in_a_row_and_a_remainder_has_six_dots() {
    let puzzles = ["○+○=8", "△+△=6", "??/7=8……?;○+○=2"].map(|text| puzzle(text, &[]));
    let pages = lay(&puzzles, &no_key()).unwrap();
    let (texts, _) = flatten(&pages[0].items, CORNER, 1.0);
    let height = |number| texts.iter().find(|text| text.text == number).unwrap().at.y;
    assert!((height("1.") - height("2.")).abs() < 0.1 && height("3.") > height("1."));
    assert!(words(&pages).contains("8 … …"));
}

#[test]
fn stars_show_the_difficulty() {
    let puzzles = [puzzle("5+7=2", &[]), puzzle("SEND+MORE=MONEY", &[])];
    for worked in [false, true] {
        let options = SheetOptions { stars: true, worked, ..SheetOptions::default() };
        let all = words(&lay(&puzzles, &options).unwrap());
        assert!(all.contains("1. ★★☆☆☆") && all.contains("2. ★★★☆☆"), "{all}");
    }
    assert!(!words(&lay(&puzzles, &no_key()).unwrap()).contains('★'));
}

#[test]
fn the_class_is_told_of_several_answers() {
    let says = |text, options| {
        words(&lay(&[puzzle(text, options)], &no_key()).unwrap()).contains("more than one answer")
    };
    assert!(says("6+4=4", &[]) && says("AB*C=DDD", &[]) && says("AB*C=DDD", &[("ask", "D")]));
    assert!(!says("5+7=2", &[]) && !says("SEND+MORE=MONEY", &[]));
    assert!(!says("AB+BA=99", &[("ask", "A+B")]));
}

#[test]
fn a_sheet_can_be_stopped_until_its_last_page() {
    let (puzzles, options) = (vec![puzzle("6+4=4", &[]); 40], SheetOptions::default());
    let (asked, most) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= most.load(Ordering::Relaxed);
    let mut search = Search::default().alone();
    search.stop = Some(&stop);
    let count =
        lay_out(&puzzles, &options, None, &Fonts::embedded(), &search).unwrap().count(Part::Whole);
    let before_painting = asked.load(Ordering::Relaxed);
    let stopped_after = |polls| {
        asked.store(0, Ordering::Relaxed);
        most.store(polls, Ordering::Relaxed);
        sheet(&puzzles, &options, &Fonts::embedded(), &search).unwrap_err()
    };
    let in_key = Error::InPuzzle { index: 39, error: Box::new(Error::Unfinished) };
    assert_eq!(stopped_after(before_painting - 1), in_key);
    assert_eq!(stopped_after(before_painting + count - 1), Error::Unfinished);
}

#[test]
fn each_rule_is_stated_when_it_holds() {
    for (text, option, value, sentence) in [
        ("6+4=4", "move", "1", "Move exactly 1 stick to make the equation true."),
        ("6+4=4", "move", "1..2", "Move 1 or 2 sticks"),
        ("5+1=7", "add", "1..3", "Add 1 to 3 sticks"),
        ("8+1=7", "remove", "0..2", "Remove at most 2 sticks"),
        ("6+4=4", "signs", "none", "The signs must stay"),
        ("6+4=4", "signs", "+-", "turn into + or −."),
        ("6+4=4", "new_digits", "true", "One new digit"),
        ("6+4=4", "leading_plus", "true", "start with − or +"),
        ("6+4=4", "upside_down", "true", "upside down"),
        ("6+4=4", "leading_zeros", "true", "A number may start with 0"),
        ("A+?=2", "base", "16", "base 16"),
        ("A+?=2", "digits", "012", "is 0, 1 or 2."),
        ("A+?=2", "case_sensitive", "true", "A capital"),
        ("A+?=2", "no_zero_words", "true", "of one digit is not 0"),
        ("A+?=2", "exclude_given", "true", "that the puzzle shows"),
        ("A+?=2", "exclude_letters", "true", "No box holds"),
    ] {
        let says = |options| words(&lay(&[puzzle(text, options)], &no_key()).unwrap());
        let set = [(option, value)];
        assert!(says(&set).contains(sentence) && !says(&[]).contains(sentence), "{sentence}");
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let second =
        |text: &str| lay(&[puzzle("6+4=4", &[]), puzzle(text, &[])], &no_key()).unwrap_err();
    assert_eq!(second("A+A=A+10").to_string(), "puzzle 2: the puzzle has no solution");
    assert_eq!(
        second("数+1=2"),
        Error::InPuzzle { index: 1, error: Box::new(Error::MissingCharacter('数')) }
    );
    let tall = "  1\n".repeat(100) + "+ 1\n---\n???";
    assert!(second(&tall).to_string().contains("too large"));
    assert!(lay(&[], &no_key()).is_err());
    let chinese = SheetOptions { lang: Lang::Zh, ..no_key() };
    assert_eq!(lay(&mixed(), &chinese).unwrap_err(), Error::MissingCharacter('姓'));
}

#[test]
fn the_bytes_repeat() {
    let print =
        || sheet(&mixed(), &SheetOptions::default(), &Fonts::embedded(), &Search::default());
    let bytes = print().unwrap();
    assert!(bytes.starts_with(b"%PDF-") && bytes == print().unwrap());
}

#[test]
fn only_the_key_leads_back_to_the_set_however_long_its_link() {
    let (fonts, search) = (Fonts::embedded(), Search::default());
    for (length, way) in [(1, "Scan the code"), (2900, "Scan the code"), (3000, "Click here")] {
        let link = format!("https://example.org/#{}", "a".repeat(length));
        let origin = Origin { link: link.clone(), notes: vec!["Seed 7".into()] };
        let puzzles = [puzzle("6+4=4", &[])];
        let pages =
            lay_out(&puzzles, &SheetOptions::default(), Some(&origin), &fonts, &search).unwrap();
        let last = pages.scenes.last().unwrap();
        let (texts, points) = flatten(&last.items, Point { x: 0.0, y: 0.0 }, 1.0);
        assert!(texts.iter().any(|text| text.text.starts_with(way)));
        assert!(texts.iter().any(|text| text.text == "Seed 7"));
        assert!(points.iter().all(|point| point.x < last.width && point.y < last.height));
        let has_link = |part| {
            String::from_utf8_lossy(&pages.pdf(part, &fonts, &search).unwrap()).contains(&link)
        };
        assert_eq!([Part::Whole, Part::Questions, Part::Key].map(has_link), [true, false, true]);
    }
}
