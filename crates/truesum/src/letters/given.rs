//! Letters whose digits the rules fix in advance.

use super::digits::Digits;
use crate::text::{self, Line};
use crate::{Error, LetterRules};

/// Narrows each given letter to its digit. `open` holds the digits that the rules leave to any
/// letter, and `domains` what the words leave to each.
pub(super) fn fix(
    line: &Line,
    rules: &LetterRules,
    open: Digits,
    domains: &mut [Digits],
) -> Result<(), Error> {
    let mut fixed: Vec<(usize, u8)> = Vec::new();
    for &(ref typed, digit) in &rules.given {
        let Some(letter) = find(line, typed, rules) else {
            return Err(Error::new(format!("--given names {typed:?}, no letter of the puzzle")));
        };
        let name = &line.letters[letter];
        let clash = fixed.iter().find(|earlier| (earlier.0 == letter) != (earlier.1 == digit));
        let cause = if digit >= rules.base {
            format!("{digit} is no digit in base {}", rules.base)
        } else if let Some(&(other, its_digit)) = clash {
            format!("{}={its_digit} is given too", line.letters[other])
        } else if !open.contains(digit) {
            format!("--digits or --exclude-given rules {digit} out")
        } else if !domains[letter].contains(digit) {
            format!("{name} starts a word that may not start with 0")
        } else {
            domains[letter] = Digits::only(digit);
            fixed.push((letter, digit));
            continue;
        };
        return Err(Error::new(format!("--given {name}={digit} cannot hold: {cause}")));
    }
    Ok(())
}

/// The letter is read as a puzzle is, so that its case and accents are folded in the same way.
fn find(line: &Line, typed: &str, rules: &LetterRules) -> Option<usize> {
    let alone = text::scan_word(typed, rules.case_sensitive).ok()?;
    let name = alone.letters.first().filter(|_| alone.tokens.len() == 1)?;
    line.letters.iter().position(|letter| letter == name)
}
