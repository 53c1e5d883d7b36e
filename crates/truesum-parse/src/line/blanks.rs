//! The characters that are blanks in some puzzles only: `_`, `*`, `□`, and those that the rules name.

use truesum_model::message::{BadText, Note};
use truesum_model::spelling::is_shape;
use truesum_model::{Error, LetterRules, Symbol, Token};

use super::characters::{BOX, Character, TIMES, has_tight_word, is_spaced_out, rewrite, span_of};
use super::signs::lowered;
use crate::notes::Notes;

/// An `x` or a `*` is still times where it stands alone between words that are closed up.
pub(super) fn read_named(all: &mut [Character], text: &str, rules: &LetterRules) {
    if rules.named_blanks().next().is_none() {
        return;
    }
    let (mut may_be_signs, mut is_command) = (Vec::new(), false);
    for (index, at) in all.iter_mut().enumerate() {
        is_command =
            at.plain == '\\' || (is_command && at.plain.is_ascii_alphabetic() && !at.is_spaced());
        let is_name =
            at.is_property() || (text[at.span.clone()].chars().nth(1).is_some() && !at.is_cell());
        if !is_command
            && !is_name
            && text[at.span.clone()].starts_with(|typed| rules.names_blank(typed))
        {
            may_be_signs.extend("xX*".contains(at.plain).then_some(index));
            at.plain = '?';
        }
    }
    if has_tight_word(all) {
        for index in may_be_signs {
            if let Some([before, own, after]) = all.get_mut(index.wrapping_sub(1)..index + 2)
                && (own.is_spaced() && after.is_spaced())
                && (before.ends_operand() && after.starts_operand())
            {
                own.plain = TIMES;
            }
        }
    }
}

/// Gives their parity to the blanks that the rules name as odd or even.
pub(crate) fn mark_parities(tokens: &mut [Token], text: &str, rules: &LetterRules) {
    for token in tokens.iter_mut().filter(|token| token.symbol == Symbol::Blank) {
        let typed = text[token.span.clone()].chars().next().map(|c| lowered(c).unwrap_or(c));
        if let Some((mark, is_odd)) = typed.and_then(|mark| Some((mark, rules.is_odd(mark)?))) {
            token.symbol = Symbol::Marked { mark, is_odd };
        }
    }
}

pub(super) fn read_underscores(all: &mut [Character], notes: &mut Notes) {
    for at in all.iter_mut().filter(|at| at.plain == '_') {
        at.plain = '?';
        notes.add(Note::ReadAsBlank('_'));
    }
}

pub(super) fn read_empty_brackets(all: &mut Vec<Character>, notes: &mut Notes) {
    let is_empty = |run: &[Character]| matches!(run, [a, b, ..] if matches!([a.plain, b.plain], ['(', ')'] | ['[', ']'] | ['【', '】'] | ['〔', '〕']));
    if !all.windows(2).any(is_empty) {
        return;
    }
    notes.add(Note::BracketsAreBlank);
    rewrite(all, |done, rest| {
        if !is_empty(rest) {
            return 0;
        }
        done.push(Character { span: span_of(&rest[..2]), ..rest[0].read_as('?') });
        2
    });
}

pub(super) fn settle_boxes(all: &mut [Character], notes: &mut Notes) {
    let is_letter = all.iter().any(|at| is_shape(at.plain));
    for at in all.iter_mut().filter(|at| at.plain == BOX) {
        notes.add_if(is_letter, Note::BoxIsLetter);
        at.plain = if is_letter { BOX } else { '?' };
    }
}

/// `*` is times and `**` a power where a sign can stand. Elsewhere each is a blank.
pub(super) fn read_stars(
    all: &mut Vec<Character>,
    has_blanks: bool,
    notes: &mut Notes,
) -> Result<(), Error> {
    if !all.iter().any(|at| at.plain == '*') {
        return Ok(());
    }
    let has_other_times = all.iter().any(|at| at.plain == TIMES);
    let mut read = all.clone();
    let (mut signs, blanks) = stars(&mut read, |_| true);
    if blanks > 0 && !has_blanks {
        return Ok(());
    }
    if blanks > 0 && has_other_times {
        read.clone_from(all);
        (signs, _) = stars(&mut read, |is_apart| is_apart);
    }
    *all = read;
    match signs.first() {
        _ if blanks == 0 => {
            let is_tight = |sign: &Character| sign.plain == TIMES && !sign.is_spaced();
            notes.add_if(
                has_blanks && has_other_times && signs.iter().any(is_tight),
                Note::MixedStars,
            );
        }
        Some(sign) if !has_tight_word(all) && all.windows(2).any(is_spaced_out) => {
            return Err(Error::at(sign.span.clone(), BadText::DoubtfulStar));
        }
        Some(_) => notes.add(Note::MixedStars),
        None => notes.add(Note::ReadAsBlank('*')),
    }
    Ok(())
}

/// Gives the stars that became signs, and how many became blanks. `may_be_sign` is told whether
/// there is a space on both sides.
fn stars(all: &mut Vec<Character>, may_be_sign: impl Fn(bool) -> bool) -> (Vec<Character>, usize) {
    let (mut signs, mut blanks) = (Vec::new(), 0);
    rewrite(all, |done, rest| {
        if rest[0].plain != '*' {
            return 0;
        }
        let length =
            1 + rest[1..].iter().take_while(|at| at.plain == '*' && !at.is_spaced()).count();
        let is_spaced = rest[0].is_spaced();
        let is_apart = is_spaced && rest.get(length).is_some_and(Character::is_spaced);
        let has_right = match &rest[length..] {
            [star, ..] if star.plain == '*' => is_apart,
            // In `2* - 3` the minus subtracts.
            [minus, next, ..] if minus.plain == '-' => is_spaced || !next.is_spaced(),
            [next, ..] => next.starts_operand(),
            [] => false,
        };
        let has_left = done.last().is_some_and(Character::ends_operand);
        let follows_blank_star =
            blanks > 0 && is_spaced && !is_apart && done.last().is_some_and(|at| at.plain == '?');
        if length <= 2 && has_left && has_right && !follows_blank_star && may_be_sign(is_apart) {
            let span = rest[0].span.start..rest[length - 1].span.end;
            let sign = Character { span, ..rest[0].read_as(if length == 1 { TIMES } else { '^' }) };
            signs.push(sign.clone());
            done.push(sign);
        } else {
            blanks += length;
            done.extend(rest[..length].iter().map(|star| star.read_as('?')));
        }
        length
    });
    (signs, blanks)
}
