//! A layout on one line, as the cipher clubs print it: `GREEDY / TIME = HEL; - HRTI = TMDGD; …`.

use std::ops::Range;

use truesum_model::layout::{Layout, Operation, Row};
use truesum_model::message::{BadLayout, Note};
use truesum_model::spelling::blanked;
use truesum_model::{Error, LetterRules, Line, Role, Sign, Symbol, Token};

use crate::{limits, line};

const ROOT_PHRASE: &str = "gives root";

pub(super) fn root_phrase(text: &str) -> Option<Range<usize>> {
    let is_phrase = |bytes: &[u8]| bytes.eq_ignore_ascii_case(ROOT_PHRASE.as_bytes());
    let start = text.as_bytes().windows(ROOT_PHRASE.len()).position(is_phrase)?;
    Some(start..start + ROOT_PHRASE.len())
}

/// The layout with every row at the units.
pub(super) fn read(text: &str, rules: &LetterRules) -> Result<(Layout, Vec<Note>), Error> {
    let phrase = root_phrase(text);
    // The phrase becomes one sign, and the marks between pairs go. Every byte keeps its place.
    let mut plain = blanked(text, |at, c| {
        phrase.as_ref().is_some_and(|phrase| phrase.contains(&at) || matches!(c, '\'' | '’'))
    });
    if let Some(phrase) = &phrase {
        plain.replace_range(phrase.start..=phrase.start, "^");
    }
    let (line, mut notes) = line::read(&plain, rules)?;
    notes.retain(|note| phrase.is_none() || !matches!(note, Note::ClosedUp(_)));
    Ok((rows(line, phrase.is_some())?, notes))
}

/// The words of a line as the rows of a layout.
pub(super) fn rows(mut line: Line, is_root: bool) -> Result<Layout, Error> {
    limits::check_cryptarithm(&line)?;
    let sign =
        |token: &Token| if let Symbol::Sign(sign) = token.symbol { Some(sign) } else { None };
    let fault = |token: &Token| Error::at(token.span.clone(), BadLayout::NotACipherLine);
    let (mut words, mut signs) = (Vec::new(), Vec::new());
    let runs: Vec<_> =
        line.tokens.chunk_by(|a, b| sign(a).is_some() == sign(b).is_some()).collect();
    for (index, &run) in runs.iter().enumerate() {
        let own: Vec<Sign> =
            run.iter().filter_map(sign).filter(|&sign| sign != Sign::And).collect();
        match (sign(&run[0]), &own[..], index + 1 == runs.len()) {
            (None, ..) => words.push(run.to_vec()),
            (_, [], true) => {}
            (_, &[sign], false) if index > 0 => signs.push(sign),
            _ => return Err(fault(&run[0])),
        }
    }
    let (operation, roles) = roles(&signs, is_root).ok_or_else(|| fault(&line.tokens[0]))?;
    let mut rows: Vec<Row> =
        roles.into_iter().zip(words).map(|(role, cells)| Row::new(role, cells)).collect();
    match operation {
        Operation::Division => rows.swap(0, 2),
        Operation::SquareRoot => rows.swap(0, 1),
        Operation::Sum | Operation::Multiplication => {}
    }
    Ok(Layout { operation, rows, letters: std::mem::take(&mut line.letters) })
}

/// The role of each word, from the signs between the words.
fn roles(signs: &[Sign], is_root: bool) -> Option<(Operation, Vec<Role>)> {
    use Sign::{Divide, Equal, Minus, Plus, Power, Times};
    Some(match signs {
        [Power, work @ ..] if is_root => {
            (Operation::SquareRoot, subtractions(&[Role::Radicand, Role::Root], work)?)
        }
        [Divide, Equal, work @ ..] => (
            Operation::Division,
            subtractions(&[Role::Dividend, Role::Divisor, Role::Quotient], work)?,
        ),
        [Times, Equal, work @ ..] if matches!(work.split_last(), None | Some((Equal, _))) => {
            let mut roles = vec![Role::Multiplicand, Role::Multiplier];
            roles.extend(work.iter().map(|_| Role::Partial).chain([Role::Result]));
            work.iter()
                .rev()
                .skip(1)
                .all(|&sign| sign == Plus)
                .then_some((Operation::Multiplication, roles))?
        }
        [terms @ .., Equal]
            if !terms.is_empty() && terms.iter().all(|sign| matches!(sign, Plus | Minus)) =>
        {
            let role = |&sign: &Sign| if sign == Plus { Role::Addend } else { Role::Subtrahend };
            (Operation::Sum, [Plus].iter().chain(terms).map(role).chain([Role::Result]).collect())
        }
        _ => return None,
    })
}

fn subtractions(head: &[Role], signs: &[Sign]) -> Option<Vec<Role>> {
    let mut roles = head.to_vec();
    for (index, &sign) in signs.iter().enumerate() {
        roles.push(match (index % 2, sign) {
            (0, Sign::Minus) => Role::Partial,
            (1, Sign::Equal) if index + 1 == signs.len() => Role::Remainder,
            (1, Sign::Equal) => Role::Working,
            _ => return None,
        });
    }
    Some(roles)
}
