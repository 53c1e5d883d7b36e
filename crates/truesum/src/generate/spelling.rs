//! The letters and shapes that stand for digits in a puzzle that has no real words.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::rng::Rng;

/// Capitals that no one takes for a digit or a sign, the three that one might, and then Greek and
/// Cyrillic ones that look like no Latin one.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZXIOΓΔΘΛΞΠΣΦΨΩБЖИЦЧШЩЪЫЭЮЯЄЂЉЊЋЏÄÖÜÅÆÇÑÞÉÐ";
const PLAIN_LETTERS: usize = 23;
/// `□` is left out, since it reads as a blank. The simplest come first.
pub(super) const SHAPES: [&str; 10] = ["△", "○", "☆", "◇", "♡", "▲", "●", "★", "◆", "■"];
/// A long word spells something offensive by chance in most spellings.
const SPELLINGS_TRIED: usize = 200;
const LONGEST_STEM: usize = 12;

static OFFENSIVE: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("offensive.txt").split_whitespace().collect());

pub(super) fn is_offensive(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let ends = |start: usize| start + 2..=word.len().min(start + LONGEST_STEM);
    (0..word.len()).any(|start| {
        ends(start).any(|end| word.get(start..end).is_some_and(|stem| OFFENSIVE.contains(stem)))
    })
}

/// A name for each of `count` letters, under which none of the words is offensive.
pub(super) fn random_letters(
    count: usize,
    words: &[Vec<usize>],
    rng: &mut Rng,
) -> Option<Vec<String>> {
    let mut letters: Vec<char> = LETTERS.chars().take(count.max(PLAIN_LETTERS)).collect();
    (0..SPELLINGS_TRIED).find_map(|_| {
        rng.shuffle(&mut letters);
        let spelt = |word: &Vec<usize>| word.iter().map(|&at| letters[at]).collect::<String>();
        let is_fit = !words.iter().any(|word| is_offensive(&spelt(word)));
        is_fit.then(|| letters[..count].iter().map(char::to_string).collect())
    })
}

pub(super) fn random_shapes(count: usize, rng: &mut Rng) -> Option<Vec<String>> {
    let mut shapes = SHAPES.get(..count.max(3))?.to_vec();
    rng.shuffle(&mut shapes);
    Some(shapes[..count].iter().map(|&shape| shape.into()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_is_found_anywhere_in_a_word() {
        assert!(["KKK", "BKKKΩ", "ΩNAZI"].into_iter().all(is_offensive));
        assert!(!["KK", "MONEY", "好好学习"].into_iter().any(is_offensive));
        assert!(OFFENSIVE.iter().all(|stem| (2..=LONGEST_STEM).contains(&stem.len())));
    }

    #[test]
    fn the_largest_base_has_a_letter_for_each_digit() {
        assert_eq!(LETTERS.chars().collect::<FxHashSet<_>>().len(), 64);
    }
}
