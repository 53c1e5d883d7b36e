//! A word that a puzzle's solution spells, from digit 0 up.

use super::list::{Word, WordList};
use super::spec::Spec;
use crate::text::{self, Symbol};
use crate::{Error, LetterRules};

pub(super) struct Keyword {
    /// The letter of each digit.
    pub letters: Vec<String>,
}

impl Keyword {
    pub fn read(typed: &str, spec: &Spec) -> Result<Self, Error> {
        let LetterRules { base, case_sensitive, .. } = spec.rules.letters;
        let refuse = |cause: String| Err(Error::new(format!("the keyword {typed:?} {cause}")));
        let line = match text::scan_word(typed, case_sensitive) {
            Ok(line) if line.tokens.iter().all(|t| matches!(t.symbol, Symbol::Letter(_))) => line,
            _ => return refuse("must be made of letters".into()),
        };
        let length = line.tokens.len();
        if length != usize::from(base) {
            return refuse(format!("has {length} letters: it needs {base}, one for each digit"));
        }
        for (place, token) in (0..).zip(&line.tokens) {
            if let Symbol::Letter(letter) = token.symbol
                && letter != place
            {
                let name = &line.letters[letter as usize];
                return refuse(format!("repeats {name}: each digit needs a letter of its own"));
            }
        }
        if spec.digits.len() < base.into() || !spec.rules.letters.given.is_empty() {
            return refuse("fixes every digit, so it cannot go with --digits or --given".into());
        }
        Ok(Self { letters: line.letters })
    }

    /// The number that each word is under the keyword, if it is one. A puzzle that is doubly true
    /// with these values has the keyword as a solution.
    pub fn values(&self, list: &WordList, spec: &Spec) -> Vec<Option<u64>> {
        let mut digits = vec![None; list.alphabet.len()];
        for (digit, name) in (0u64..).zip(&self.letters) {
            if let Some(&letter) = list.alphabet.get(name) {
                digits[letter] = Some(digit);
            }
        }
        let value = |word: &Word| {
            if digits[word.letters[0]]? == 0 && spec.is_nonzero(word) {
                return None;
            }
            word.letters.iter().try_fold(0u64, |value, &letter| {
                value.checked_mul(spec.base.into())?.checked_add(digits[letter]?)
            })
        };
        list.words.iter().map(value).collect()
    }
}
