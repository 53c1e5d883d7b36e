//! Reads how far a player has got: `M=1,O=0`, or the puzzle partly filled in.

use truesum_model::layout::{Layout, Operation};
use truesum_model::message::BadPosition;
use truesum_model::{Error, Line, Puzzle, Rules, Sign, Symbol, Token, digit_symbol, digit_value};
use truesum_parse::line;
use truesum_parse::lines::has_several_lines;

use super::state::Case;
use crate::clean::Clean;
use crate::form::Form;

/// A letter is listed again if the player has given it two digits.
pub(super) fn read(text: &str, form: Form, rules: &Rules) -> Result<Case, Error> {
    if text.trim().is_empty() {
        return Ok(Case::new());
    }
    let filled = over_clean(text, form, rules.letters.base);
    let mut position = match filled.map_or_else(|| filled_in(text, form, rules), Ok) {
        Ok(position) => position,
        Err(error) => truesum_check::assignment(text, form.letters(), &rules.letters)
            .ok_or(error)?
            .map_err(|fault| match fault {
                truesum_check::Fault::UnknownLetter(letter) => BadPosition::UnknownLetter(letter),
                _ => BadPosition::Unreadable,
            })
            .map_err(Error::new)?,
    };
    let mut seen = Vec::new();
    position.retain(|entry| {
        !seen.contains(entry) && {
            seen.push(*entry);
            true
        }
    });
    Ok(position)
}

/// The clean form with digits in some of its cells. That needs no parser, which might take a digit
/// for something else, such as the number of a list, or the `x` of a large base for a sign.
fn over_clean(text: &str, form: Form, base: u8) -> Option<Case> {
    let Clean { text: clean, spans } = Clean::of(form);
    let (mut rest, mut end) = (text.trim(), clean.len() - clean.trim_start().len());
    let (mut position, mut blanks) = (Case::new(), form.letters().len()..);
    for (cell, span) in form.words().into_iter().flatten().zip(spans.into_iter().flatten()) {
        rest = rest.strip_prefix(clean.get(end..span.start)?)?;
        end = span.end;
        let unknown = match cell.symbol {
            Symbol::Letter(letter) => Some(letter as usize),
            symbol if symbol.is_blank() => blanks.next(),
            _ => None,
        };
        if let Some(after) = rest.strip_prefix(&clean[span]) {
            rest = after;
        } else {
            let digit = (0..base).find(|&digit| rest.starts_with(digit_symbol(digit)))?;
            position.push((unknown?, digit));
            rest = &rest[1..];
        }
    }
    (rest == clean[end..].trim_end()).then_some(position)
}

/// The rows of a puzzle, each as its symbols, and the names of its letters.
type Words = (Vec<Vec<Symbol>>, Vec<String>);

fn symbols(cells: &[Token]) -> Vec<Symbol> {
    cells.iter().map(|cell| cell.symbol).collect()
}

fn words(form: Form) -> Words {
    (form.words().into_iter().map(symbols).collect(), form.letters().to_vec())
}

/// Text of several lines is read for its cells alone. A wrong digit may break a rule, or the fit of
/// the rows, and neither may refuse it.
fn typed_rows(text: &str, form: Form, rules: &Rules) -> Option<Words> {
    let mut lenient = Rules::default();
    (lenient.leading_zeros, lenient.letters.shared_digits) = (true, true);
    (lenient.letters.base, lenient.letters.case_sensitive) =
        (rules.letters.base.max(10), rules.letters.case_sensitive);
    lenient.letters.blanks =
        Some(rules.letters.named_blanks().collect()).filter(|blanks: &String| !blanks.is_empty());
    let whole = truesum_parse::read(text, &lenient).into_iter().flatten();
    let whole = whole.filter_map(|reading| match &reading.puzzle {
        Puzzle::Letters(puzzle) => Some(words(Form::Line(puzzle))),
        Puzzle::Skeleton(puzzle) => Some(words(Form::Layout(puzzle))),
        _ => None,
    });
    let unfitted = truesum_parse::layout_rows(text, &lenient).into_iter().flatten();
    let unfitted = unfitted.map(|Layout { rows, letters, .. }| {
        (rows.iter().map(|row| symbols(&row.cells)).collect(), letters)
    });
    let own = form.words();
    let has_other_shape =
        |(rows, _): &Words| !rows.iter().map(Vec::len).eq(own.iter().map(|word| word.len()));
    whole.chain(unfitted).min_by_key(has_other_shape)
}

fn signs(line: &Line) -> Vec<Sign> {
    line.tokens.iter().filter_map(|token| token.symbol.sign()).collect()
}

/// The typed words, each with the index of the puzzle's word that it fills in.
fn typed(text: &str, form: Form, rules: &Rules) -> Option<(Words, Vec<usize>)> {
    // The puzzle says where its points are. Among digits alone, they would be read as blanks.
    let has_points =
        form.layout().is_some_and(Layout::has_points) && !rules.letters.names_blank('.');
    let text = &if has_points { text.replace('.', "") } else { text.into() };
    if has_several_lines(text) {
        return Some((typed_rows(text, form, rules)?, (0..form.words().len()).collect()));
    }
    let (line, _) = line::read(text, &rules.letters).ok()?;
    let runs =
        line.tokens.split(|token| token.symbol.sign().is_some()).filter(|run| !run.is_empty());
    let typed = runs.map(symbols).collect();
    let rows = match form {
        Form::Line(puzzle) => {
            (signs(&puzzle.line) == signs(&line)).then(|| (0..puzzle.words().count()).collect())?
        }
        Form::Layout(puzzle) => match (&puzzle.layout, &signs(&line)[..]) {
            (layout, _) if layout.operation == Operation::Sum => (0..layout.rows.len()).collect(),
            (layout, [Sign::Times, Sign::Equal]) => {
                vec![layout.factors().0, layout.factors().1, layout.total()]
            }
            (layout, [Sign::Divide, Sign::Equal]) => {
                vec![layout.total(), layout.factors().0, layout.factors().1]
            }
            _ => return None,
        },
    };
    Some(((typed, line.letters), rows))
}

fn filled_in(text: &str, form: Form, rules: &Rules) -> Result<Case, Error> {
    let ((typed, names), rows) =
        typed(text, form, rules).ok_or_else(|| Error::new(BadPosition::Unreadable))?;
    let (own, letters) = words(form);
    if typed.len() != rows.len() {
        return Err(Error::new(BadPosition::Unreadable));
    }
    let mut position = Case::new();
    for (cells, row) in typed.iter().zip(rows) {
        if cells.len() != own[row].len() {
            return Err(Error::new(BadPosition::OtherLength {
                number: row + 1,
                cells: own[row].len(),
            }));
        }
        let mut blank =
            letters.len() + own[..row].iter().flatten().filter(|symbol| symbol.is_blank()).count();
        for (&cell, &written) in cells.iter().zip(&own[row]) {
            let changed = || Error::new(BadPosition::ChangedCell { number: row + 1 });
            let digit = match (cell, written) {
                (Symbol::Digit(digit), _) => Some(
                    Some(digit).filter(|&digit| digit < rules.letters.base).ok_or_else(changed)?,
                ),
                (Symbol::Letter(name), Symbol::Letter(letter))
                    if names[name as usize] == letters[letter as usize] =>
                {
                    None
                }
                (Symbol::Letter(name), _) => {
                    let symbol = names[name as usize].parse().ok();
                    Some(
                        symbol
                            .and_then(|symbol| digit_value(symbol, rules.letters.base))
                            .ok_or_else(changed)?,
                    )
                }
                _ => None,
            };
            match written {
                Symbol::Digit(written) if digit.is_some_and(|digit| digit != written) => {
                    return Err(changed());
                }
                Symbol::Digit(_) => {}
                Symbol::Letter(letter) => {
                    position.extend(digit.map(|digit| (letter as usize, digit)))
                }
                _ => {
                    position.extend(digit.map(|digit| (blank, digit)));
                    blank += 1;
                }
            }
        }
    }
    Ok(position)
}
