//! Other spellings of signs and numbers: `:`, superscripts, remainders and quoted numbers.

use std::ops::Range;

use truesum_model::message::{BadText, Note};
use truesum_model::spelling::{is_quote, plain};
use truesum_model::{Error, LetterRules};
use unicode_normalization::UnicodeNormalization;

use super::characters::{Character, REMAINDER, TIMES, is_east_asian, rewrite, span_of, spells};
use crate::notes::Notes;

/// Words that mark a remainder among letters too, if they stand apart.
const REMAINDER_WORDS: [&str; 3] = ["remainder", "rem", "あまり"];
/// These mark one unless the puzzle has other letters of their script.
const REMAINDER_CHARACTERS: [&str; 3] = ["余数", "余り", "余"];
const REMAINDER_INITIAL: [&str; 1] = ["r"];

/// Cryptator quotes its numbers, which are decimal in any base.
pub(super) fn unquote_numbers(all: &mut Vec<Character>, base: u8) -> Result<(), Error> {
    if !all.iter().any(|at| is_quote(at.plain)) {
        return Ok(());
    }
    let mut doubtful = None;
    rewrite(all, |done, rest| {
        if !is_quote(rest[0].plain)
            || done.last().is_some_and(|last| last.is_cell() && !rest[0].is_spaced())
        {
            return 0;
        }
        let digits = rest[1..].iter().take_while(|at| at.plain.is_ascii_digit()).count();
        if digits == 0 || !rest.get(digits + 1).is_some_and(|at| is_quote(at.plain)) {
            return 0;
        }
        if base != 10 && digits > 1 {
            doubtful.get_or_insert(span_of(&rest[..digits + 2]));
        }
        done.push(Character { gap: rest[0].gap, ..rest[1].clone() });
        done.extend_from_slice(&rest[2..=digits]);
        digits + 2
    });
    doubtful.map_or(Ok(()), |span| Err(Error::at(span, BadText::QuotedNumber)))
}

/// A colon divides, unless it is set as after a heading and a whole sum follows it.
pub(super) fn read_colons(
    all: &mut [Character],
    text: &str,
    notes: &mut Notes,
) -> Result<(), Error> {
    let heading = all.iter().take_while(|at| at.is_cell() || matches!(at.plain, '#' | ',')).count();
    if let [colon, rest @ ..] = &all[heading..]
        && colon.plain == ':'
    {
        let is_prose = &text[colon.span.clone()] != ":"
            || (!colon.is_spaced() && rest.first().is_some_and(Character::is_spaced));
        let mut left = rest.iter().take_while(|at| !at.is_relation());
        let leads_sum = left.any(|at| !at.is_cell() || at.plain == 'x');
        if is_prose && leads_sum && all[..heading].iter().any(|at| at.plain.is_alphabetic()) {
            return Err(Error::at(colon.span.clone(), BadText::DoubtfulColon));
        }
        let is_number = all[..heading].iter().all(|at| at.plain.is_ascii_digit());
        notes.add_if(leads_sum && is_number && !colon.is_spaced(), Note::ColonDivides);
    }
    all.iter_mut().filter(|at| matches!(at.plain, ':' | '∶')).for_each(|at| at.plain = '/');
    Ok(())
}

/// Dots after a quotient mark its remainder. So does `r`, where there is no other letter.
pub(super) fn read_remainders(
    all: &mut Vec<Character>,
    text: &str,
    may_be_letter: bool,
    notes: &mut Notes,
) {
    let is_dot = |at: &Character| {
        matches!(at.plain, '.' | '・' | '･')
            || (at.plain == TIMES && "·⋅∙".contains(&text[at.span.clone()]))
    };
    let is_ellipsis = |at: &Character| matches!(at.plain, REMAINDER | '⋯' | '‥');
    if !all.iter().any(|at| at.plain == '/' || is_ellipsis(at)) {
        return;
    }
    let mark = |all: &mut Vec<Character>, words: &[&str], must_stand_apart: bool| {
        let (mut marks, mut last_signs) = (Vec::new(), [' '; 2]);
        rewrite(all, |done, rest| {
            let follows_quotient =
                last_signs == ['/', '='] && done.last().is_some_and(Character::is_cell);
            let dots = match done.last() {
                Some(last) if is_dot(last) => 0,
                _ => rest.iter().take_while(|at| is_dot(at) || is_ellipsis(at)).count(),
            };
            let is_set_off = |&length: &usize| {
                rest.get(length).is_some_and(|next| {
                    !must_stand_apart || (rest[0].is_spaced() && next.is_spaced())
                })
            };
            let word = words.iter().find_map(|word| spells(rest, word).filter(is_set_off));
            let length = match word {
                Some(length) if follows_quotient => length,
                _ if is_ellipsis(&rest[0]) || (dots > 1 && follows_quotient) => dots.max(1),
                _ => {
                    if !rest[0].is_cell() && !matches!(rest[0].plain, '*' | ',' | ')') {
                        last_signs = [last_signs[1], rest[0].plain];
                    }
                    return 0;
                }
            };
            marks.extend(word.map(|_| span_of(&rest[..length])));
            done.push(Character { span: span_of(&rest[..length]), ..rest[0].read_as(REMAINDER) });
            last_signs = [' '; 2];
            length
        });
        marks
    };
    let mut marks = mark(all, &REMAINDER_WORDS, true);
    let mut marked = all.clone();
    let more = mark(&mut marked, &REMAINDER_CHARACTERS, false);
    if !marked.iter().any(|at| is_east_asian(at.plain)) {
        all.clone_from(&marked);
        marks.extend(more);
    }
    if may_be_letter {
        marked.clone_from(all);
        let more = mark(&mut marked, &[&REMAINDER_WORDS[..], &REMAINDER_INITIAL].concat(), false);
        if !marked.iter().any(|at| at.plain.is_alphabetic()) {
            *all = marked;
            marks.extend(more);
        } else {
            let stands_out =
                |span: &Range<usize>| !text[..span.start].ends_with(char::is_alphabetic);
            for span in more.into_iter().filter(stands_out) {
                notes.quote(Note::MayMarkRemainder, &text[span]);
            }
        }
    }
    marks.into_iter().for_each(|span| notes.quote(Note::MarksRemainder, &text[span]));
}

/// The character on the line that a superscript is a small copy of.
pub(super) fn lowered(c: char) -> Option<char> {
    let is_raised = matches!(c,
        '²' | '³' | '¹' | '⁰'..='ⁿ' | 'ʰ'..='ʸ' | 'ˡ'..='ˣ' | 'ᴬ'..='ᵡ' | 'ᶜ' | 'ᶠ' | 'ᶻ' | 'ⱽ');
    is_raised.then(|| c.nfkc().next().filter(|&low| low != c).map(plain)).flatten()
}

/// An exponent gets brackets unless it is one word and plainly ends.
pub(super) fn lower_superscripts(all: &mut Vec<Character>, rules: &LetterRules) {
    let named =
        |plain: char| if plain.is_alphabetic() && rules.names_blank(plain) { '?' } else { plain };
    if all.iter().all(|at| lowered(at.plain).is_none()) {
        return;
    }
    rewrite(all, |done, rest| {
        let exponent: Vec<_> =
            rest.iter().map_while(|at| Some(at.read_as(named(lowered(at.plain)?)))).collect();
        let Some(last) = exponent.last() else { return 0 };
        let is_bare = exponent.iter().all(Character::is_cell)
            && rest.get(exponent.len()).is_none_or(|next| !next.is_cell());
        done.push(rest[0].implying('^'));
        done.extend((!is_bare).then(|| rest[0].implying('(')));
        done.extend_from_slice(&exponent);
        done.extend((!is_bare).then(|| last.implying(')')));
        exponent.len()
    });
}

/// Unicode has one character for a Roman numeral such as `Ⅸ`.
pub(super) fn spell_out_numerals(all: &mut Vec<Character>) {
    let is_numeral = |at: &Character| matches!(at.plain, 'Ⅰ'..='ⅿ');
    if !all.iter().any(is_numeral) {
        return;
    }
    rewrite(all, |done, rest| {
        let letters = rest[0].plain.nfkc().filter(|_| is_numeral(&rest[0]));
        done.extend(letters.map(|letter| rest[0].implying(letter)));
        usize::from(is_numeral(&rest[0]))
    });
}
