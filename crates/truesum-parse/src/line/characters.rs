//! The visible characters of some text, each with its place and the space before it.

use std::ops::Range;

use truesum_model::Property;
use truesum_model::spelling::{is_invisible, is_relation, is_shape, narrow, plain};

use super::alphabet::letter_length;

/// A sign that can only multiply, where `*` may yet be a blank.
pub(super) const TIMES: char = '×';
/// A blank, unless it stands beside other shapes.
pub(super) const BOX: char = '□';
pub(super) const REMAINDER: char = '…';
pub(super) const DIVISIBLE: char = '⋮';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Break,
}

#[derive(Clone, Debug)]
pub(super) struct Character {
    /// What it is taken for so far. A letter's accents are only in its span.
    pub plain: char,
    pub span: Range<usize>,
    pub gap: Gap,
}

impl Character {
    pub fn is_cell(&self) -> bool {
        self.plain.is_alphanumeric()
            || matches!(self.plain, '?' | BOX)
            || is_shape(self.plain)
            || self.is_property()
    }

    pub fn is_property(&self) -> bool {
        Property::marked_by(self.plain).is_some()
    }

    pub fn is_relation(&self) -> bool {
        is_relation(self.plain)
    }

    pub fn is_spaced(&self) -> bool {
        self.gap != Gap::None
    }

    pub fn starts_operand(&self) -> bool {
        self.is_cell() || matches!(self.plain, '(' | '√' | '∛')
    }

    pub fn ends_operand(&self) -> bool {
        self.is_cell() || matches!(self.plain, ')' | '!')
    }

    /// Another character that was typed as part of this one.
    pub fn implying(&self, plain: char) -> Self {
        Self { plain, span: self.span.clone(), gap: Gap::None }
    }

    pub fn read_as(&self, plain: char) -> Self {
        Self { plain, ..self.clone() }
    }
}

pub(super) fn characters(text: &str, part: Range<usize>) -> impl Iterator<Item = Character> {
    let (text, mut at) = (&text[..part.end], part.start);
    std::iter::from_fn(move || {
        let mut gap = Gap::None;
        loop {
            let (start, typed) = (at, text[at..].chars().next()?);
            if !is_invisible(typed) {
                at += letter_length(&text[at..]);
                return Some(Character { plain: first_sense(typed), span: start..at, gap });
            }
            at += typed.len_utf8();
            gap = gap.max(match typed {
                '\n' | '\r' => Gap::Break,
                _ if typed.is_whitespace() => Gap::Space,
                _ => Gap::None,
            });
        }
    })
}

fn first_sense(typed: char) -> char {
    match plain(typed) {
        '*' if narrow(typed) != '*' && typed != '∗' => TIMES,
        '?' if "□☐▢".contains(typed) => BOX,
        plain => plain,
    }
}

/// A Chinese character, a kana or a Korean syllable.
pub(crate) fn is_east_asian(c: char) -> bool {
    c.is_alphabetic() && c >= '\u{3040}'
}

pub(super) fn span_of(run: &[Character]) -> Range<usize> {
    run[0].span.start..run[run.len() - 1].span.end
}

/// Whether two cells stand side by side anywhere. If none do, a space may lie within a word.
pub(super) fn has_tight_word(all: &[Character]) -> bool {
    all.windows(2).any(|pair| pair.iter().all(Character::is_cell) && !pair[1].is_spaced())
}

/// Whether these are two cells with a space between them.
pub(super) fn is_spaced_out(pair: &[Character]) -> bool {
    pair.iter().all(Character::is_cell) && pair[1].is_spaced()
}

/// The length of `word`, if the characters start with it in either case and with no gap in it.
pub(super) fn spells(all: &[Character], word: &str) -> Option<usize> {
    let run = all.get(..word.chars().count())?;
    let is_same = run.iter().zip(word.chars()).all(|(at, c)| at.plain.eq_ignore_ascii_case(&c));
    (is_same && !run[1..].iter().any(Character::is_spaced)).then_some(run.len())
}

/// Goes through the characters once. Given those that are done and the rest, `step` may take some
/// of the rest, and says how many. Where it takes none, one is kept as it is.
pub(super) fn rewrite(
    all: &mut Vec<Character>,
    mut step: impl FnMut(&mut Vec<Character>, &[Character]) -> usize,
) {
    let (mut done, mut at) = (Vec::with_capacity(all.len()), 0);
    while at < all.len() {
        let taken = step(&mut done, &all[at..]);
        done.extend((taken == 0).then(|| all[at].clone()));
        at += taken.max(1);
    }
    *all = done;
}
