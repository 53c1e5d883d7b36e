//! Tries every digit for every letter and blank.

use truesum::Rules;

use crate::truth;

/// The most candidates that are tried.
const PATIENCE: u32 = 5000;

pub fn symbol(digit: u32) -> char {
    char::from_digit(digit, 36).unwrap().to_ascii_uppercase()
}

/// Every solution in order, unless there is too much to try or a power is too large.
pub fn solutions(puzzle: &str, rules: &Rules) -> Option<Vec<String>> {
    let base = u32::from(rules.letters.base);
    let puzzle = if rules.letters.case_sensitive { puzzle.into() } else { puzzle.to_uppercase() };
    let mut letters: Vec<char> = puzzle.chars().filter(char::is_ascii_alphabetic).collect();
    letters.sort_unstable();
    letters.dedup();
    let unknowns = (letters.len() + puzzle.matches('?').count()) as u32;
    let mut found = Vec::new();
    for code in 0..base.checked_pow(unknowns).filter(|&all| all <= PATIENCE)? {
        let digits: Vec<char> = (0..unknowns).map(|i| symbol(code / base.pow(i) % base)).collect();
        let (taken, blanks) = digits.split_at(letters.len());
        if !digits_allowed(&puzzle, &letters, taken, blanks, rules) {
            continue;
        }
        let mut blanks = blanks.iter();
        let fill = |c| match letters.binary_search(&c) {
            Ok(letter) => taken[letter],
            Err(_) if c == '?' => *blanks.next().unwrap(),
            Err(_) => c,
        };
        let equation: String = puzzle.chars().map(fill).collect();
        if zeros_allowed(&puzzle, &equation, rules) && truth::is_true(&equation, base).ok()? {
            found.push(equation);
        }
    }
    found.sort();
    Some(found)
}

fn digits_allowed(
    puzzle: &str,
    letters: &[char],
    taken: &[char],
    blanks: &[char],
    rules: &Rules,
) -> bool {
    let rules = &rules.letters;
    let is_open = |&digit: &char| {
        rules.digits.as_ref().is_none_or(|listed| listed.contains(digit))
            && !(rules.exclude_given && digit.is_ascii_digit() && puzzle.contains(digit))
    };
    let is_kept = |(name, digit): &(String, u8)| {
        let letter = letters.iter().position(|&letter| name.contains(letter)).unwrap();
        taken[letter] == symbol((*digit).into())
    };
    (0..taken.len()).all(|index| !taken[..index].contains(&taken[index]))
        && taken.iter().chain(blanks).all(is_open)
        && !(rules.exclude_letters && blanks.iter().any(|digit| taken.contains(digit)))
        && rules.given.iter().all(is_kept)
}

fn zeros_allowed(puzzle: &str, equation: &str, rules: &Rules) -> bool {
    let is_sign = |c: char| !c.is_ascii_alphanumeric() && c != '?';
    puzzle.split(is_sign).zip(equation.split(is_sign)).all(|(word, number)| match word.len() {
        1 => !(rules.letters.no_zero_words && number == "0" && word != "0"),
        _ => rules.leading_zeros || !number.starts_with('0'),
    })
}
