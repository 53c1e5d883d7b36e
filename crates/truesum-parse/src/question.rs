//! The expression that a puzzle is asked for, in the puzzle's own letters.

use truesum_model::layout::{Layout, print};
use truesum_model::message::{BadText, Context, Note};
use truesum_model::spelling::{is_invisible, plain};
use truesum_model::{Error, Puzzle, Question, Reading, Rules, Sign, Symbol};

use crate::closing::Closing;
use crate::{limits, line, subject};

/// Gives a cryptarithm its question: that of its text, that of the rules, or else the likely one.
pub(crate) fn ask(
    Reading { puzzle, notes, .. }: &mut Reading,
    closing: Option<&Closing>,
    rules: &Rules,
) -> Result<(), Error> {
    if !matches!(puzzle, Puzzle::Letters(_) | Puzzle::Skeleton(_)) {
        return Ok(());
    }
    notes.extend(closing.iter().flat_map(|closing| closing.notes.iter().cloned()));
    let own = closing.and_then(|closing| closing.question.as_ref());
    let question = match (own, &rules.letters.ask) {
        (Some(own), ignored) => {
            notes.extend(ignored.is_some().then_some(Note::OwnQuestion));
            named(puzzle, own.text, rules)
                .map_err(|error| error.with_span(Some(own.span.clone())))?
        }
        (None, Some(text)) => named(puzzle, text, rules)
            .map_err(|error| error.with_span(None).within(Context::Option("ask")))?,
        (None, None) => {
            let Some((question, note)) = subject::likely(puzzle) else { return Ok(()) };
            notes.extend(note);
            question
        }
    };
    match puzzle {
        Puzzle::Letters(puzzle) => {
            (puzzle.question, puzzle.cue) = (Some(question), own.map(|own| own.cue))
        }
        Puzzle::Skeleton(puzzle) => puzzle.question = Some(question),
        _ => {}
    }
    Ok(())
}

/// Letters come first, since a puzzle's own may spell the name of a part.
fn named(puzzle: &Puzzle, text: &str, rules: &Rules) -> Result<Question, Error> {
    let extreme = rules.sticks.extreme;
    let letters = match puzzle {
        Puzzle::Letters(puzzle) => &puzzle.line.letters[..],
        Puzzle::Skeleton(puzzle) => match decimal_row(&puzzle.layout, text) {
            Some(row) => return Ok(puzzle.question_of(row, extreme)),
            None => &puzzle.layout.letters,
        },
        _ => &[],
    };
    read(text, letters, rules)
        .or_else(|error| subject::named(puzzle, text, extreme).unwrap_or(Err(error)))
}

/// A point can be asked for only as part of a row.
fn decimal_row(layout: &Layout, text: &str) -> Option<usize> {
    let is_asked = |&row: &usize| {
        let own = &layout.rows[row];
        own.decimals > 0
            && !own.role.is_work()
            && own.cells.iter().all(|cell| !cell.symbol.is_blank())
            && print::row(layout, row).eq_ignore_ascii_case(text.trim())
    };
    (0..layout.rows.len()).find(is_asked)
}

fn read(text: &str, letters: &[String], rules: &Rules) -> Result<Question, Error> {
    limits::check_length(text)?;
    // Books write `A+B=?`.
    let open_end = text.trim_end_matches(|c| is_invisible(c) || "?_()".contains(plain(c)));
    let text = open_end.strip_suffix(|c| plain(c) == '=').unwrap_or(text);
    if text.chars().all(is_invisible) || text.contains('.') {
        return Err(Error::new(BadText::NotAnExpression));
    }
    // Nothing around a question is dropped, as it may be around a puzzle.
    let (mut line, _) =
        line::read_parts(text, std::slice::from_ref(&(0..text.len())), &rules.letters)?;
    let (base, index) =
        (rules.letters.base, |name: &str| letters.iter().position(|own| own == name));
    for token in &mut line.tokens {
        let letter = match token.symbol {
            Symbol::Digit(digit) if digit >= base => Err(BadText::DigitOutOfBase { digit, base }),
            Symbol::Sign(sign)
                if sign.is_relation()
                    || matches!(sign, Sign::And | Sign::Is(_) | Sign::DivisibleBy) =>
            {
                Err(BadText::NotAnExpression)
            }
            Symbol::Digit(_) | Symbol::Sign(_) => continue,
            Symbol::Letter(own) => {
                let name = &line.letters[own as usize];
                index(name).ok_or_else(|| BadText::LetterNotInPuzzle(name.clone()))
            }
            // A box is a letter if it is one in the puzzle.
            _ => index(&text[token.span.clone()]).ok_or(BadText::BlankInQuestion),
        };
        token.symbol = Symbol::Letter(letter.map_err(Error::new)? as u32);
    }
    line.letters = letters.to_vec();
    Ok(Question::typed(&line, line::expression(&line)?, base, rules.sticks.extreme))
}
