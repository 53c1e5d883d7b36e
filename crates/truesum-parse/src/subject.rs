//! Questions about a part of the puzzle itself: one that is named, such as the dividend, or the one
//! whose best value is likely to be meant.

use std::ops::Range;

use truesum_model::layout::{Operation, Skeleton};
use truesum_model::message::{BadText, Note};
use truesum_model::spelling::is_invisible;
use truesum_model::{
    Cryptarithm, Error, Extreme, Line, Puzzle, Question, Role, RowName, Sign, Subject, Symbol,
    Token,
};

use crate::line;

const PARTS: [(Role, &str, &str); 4] = [
    (Role::Dividend, "the dividend", "被除数"),
    (Role::Divisor, "the divisor", "除数"),
    (Role::Quotient, "the quotient", "商"),
    (Role::Remainder, "the remainder", "余数"),
];

/// The question, if the text names a part of a division. It keeps that name, since blanks have none.
pub(crate) fn named(
    puzzle: &Puzzle,
    text: &str,
    extreme: Option<Extreme>,
) -> Option<Result<Question, Error>> {
    let text = text.trim_matches(is_invisible).to_ascii_lowercase();
    let (role, name) = PARTS.into_iter().find_map(|(role, en, zh)| {
        let is_english = text == en || en.strip_prefix("the ") == Some(&text);
        (is_english || text == zh).then_some((role, if is_english { en } else { zh }))
    })?;
    let question = match puzzle {
        Puzzle::Letters(puzzle) => part_of_line(puzzle, role, extreme),
        Puzzle::Skeleton(puzzle) => part_of_layout(puzzle, role, extreme),
        _ => None,
    };
    let question = question.map(|question| Question { text: name.into(), ..question });
    Some(question.ok_or_else(|| Error::new(BadText::NoSuchPart(role))))
}

/// A better question than the best value of the result, which the puzzle has so far.
pub(crate) fn likely(puzzle: &Puzzle) -> Option<(Question, Option<Note>)> {
    let (question, is_dividend) = match puzzle {
        Puzzle::Letters(puzzle) => likely_of_line(puzzle)?,
        Puzzle::Skeleton(puzzle) => likely_of_layout(puzzle)?,
        _ => return None,
    };
    let note = match question.subject {
        _ if is_dividend => Some(Note::DividendIsAsked),
        Subject::FirstSide => None,
        subject => Some(Note::ConstantQuestion(subject)),
    };
    Some((question, note))
}

/// Also says whether it is the dividend of a division with a remainder.
fn likely_of_line(puzzle: &Cryptarithm) -> Option<(Question, bool)> {
    let (result, tokens) = (puzzle.question.as_ref()?, &puzzle.line.tokens);
    let first = &tokens[runs(tokens, |sign| sign == Sign::And).next()?];
    let signs = || first.iter().filter_map(|token| token.symbol.sign());
    let has_remainder = signs().any(|sign| sign == Sign::Leaves);
    let dividend = has_remainder.then(|| part_of_line(puzzle, Role::Dividend, result.extreme));
    if let Some(dividend) = dividend.flatten().filter(|dividend| !dividend.is_constant()) {
        return Some((dividend, true));
    }
    let mut sides = runs(first, Sign::is_relation);
    let left = sides.clone().next()?;
    let is_equation = signs().all(|sign| sign == Sign::Equal || !sign.is_relation());
    // A side that equals a constant is as fixed as that.
    let is_pinned = is_equation && !has_remainder && sides.any(|side| !has_unknown(&first[side]));
    if !is_pinned && !result.is_constant() {
        return None;
    }
    let mut unknowns = runs(tokens, |_| true).filter(|word| has_unknown(&tokens[word.clone()]));
    let word = unknowns.next()?;
    // In `?*7<50` the box is sought, and in `AB*C<500` the product.
    let (run, subject) = match unknowns.next() {
        Some(second) if !is_equation && second.end <= left.end => (left, Subject::FirstSide),
        _ => (word, Subject::FirstUnknown),
    };
    Some((of_run(puzzle, run, subject, result.extreme)?, false))
}

fn likely_of_layout(puzzle: &Skeleton) -> Option<(Question, bool)> {
    let (result, layout) = (puzzle.question.as_ref()?, &puzzle.layout);
    let is_open =
        |&row: &usize| !layout.rows[row].role.is_work() && has_unknown(&layout.rows[row].cells);
    let dividend = layout.all(Role::Dividend).find(is_open);
    let is_dividend = dividend.is_some() && layout.remainder().is_some();
    let row = dividend.or_else(|| (0..layout.rows.len()).find(is_open));
    let question = match row {
        _ if !is_dividend && !result.is_constant() => return None,
        Some(row) => puzzle.question_of(row, result.extreme),
        None => part_of_layout(puzzle, Role::Remainder, result.extreme)
            .filter(|own| !own.is_constant())?,
    };
    Some((question, is_dividend))
}

fn part_of_layout(puzzle: &Skeleton, role: Role, extreme: Option<Extreme>) -> Option<Question> {
    let layout = &puzzle.layout;
    let row = match role {
        _ if layout.operation != Operation::Division => None,
        // Among decimals the remainder's row does not show its scale.
        Role::Remainder => layout.remainder().filter(|_| !layout.has_points()),
        _ => layout.all(role).next(),
    };
    Some(puzzle.question_of(row?, extreme))
}

/// Of the first condition that is `a/b=q`, or `a/b=q……r`.
fn part_of_line(puzzle: &Cryptarithm, role: Role, extreme: Option<Extreme>) -> Option<Question> {
    let tokens = &puzzle.line.tokens;
    let parts = runs(tokens, |sign| sign == Sign::And).find_map(|run| division(tokens, run))?;
    let run = parts.get(PARTS.iter().position(|part| part.0 == role)?)?.clone();
    of_run(puzzle, run, Subject::Row(RowName { role, number: 1 }), extreme)
}

/// The tokens of each part of a condition, in the order of [`PARTS`], if it is a division.
fn division(tokens: &[Token], condition: Range<usize>) -> Option<Vec<Range<usize>>> {
    let mut depth = 0;
    let is_joint = |&at: &usize| {
        let Some(sign) = tokens[at].symbol.sign() else { return false };
        depth += i32::from(sign == Sign::Open) - i32::from(sign == Sign::Close);
        depth == 0
            && !matches!(
                sign,
                Sign::Close | Sign::Power | Sign::Root | Sign::CubeRoot | Sign::Factorial
            )
    };
    let mut joints: Vec<usize> = condition.clone().filter(is_joint).collect();
    let is = |at: &usize, sign| tokens[*at].symbol == Symbol::Sign(sign);
    let factors =
        joints.iter().take_while(|at| is(at, Sign::Times) || is(at, Sign::Divide)).count();
    joints.drain(..factors.checked_sub(1)?);
    let signs = [Sign::Divide, Sign::Equal, Sign::Leaves];
    let fits =
        matches!(joints.len(), 2 | 3) && joints.iter().zip(signs).all(|(at, sign)| is(at, sign));
    let starts = [condition.start].into_iter().chain(joints.iter().map(|at| at + 1));
    let ends = joints.iter().copied().chain([condition.end]);
    fits.then(|| starts.zip(ends).map(|(start, end)| start..end).collect())
}

fn of_run(
    puzzle: &Cryptarithm,
    run: Range<usize>,
    subject: Subject,
    extreme: Option<Extreme>,
) -> Option<Question> {
    let alone = Line { tokens: puzzle.line.tokens[run.clone()].to_vec(), letters: Vec::new() };
    Some(puzzle.question_of(run, line::expression(&alone).ok()?, subject, extreme))
}

/// The runs of tokens between the signs that `parts` picks.
fn runs(tokens: &[Token], parts: fn(Sign) -> bool) -> impl Iterator<Item = Range<usize>> + Clone {
    tokens.split(move |token| token.symbol.sign().is_some_and(parts)).scan(0, |start, run| {
        let range = *start..*start + run.len();
        *start = range.end + 1;
        Some(range)
    })
}

fn has_unknown(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| !matches!(token.symbol, Symbol::Digit(_) | Symbol::Sign(_)))
}
