//! The symbols of a stick puzzle, as ASCII text with a byte a cell.

use super::StickRules;
use super::arithmetic::sign_may_follow;
use crate::Error;
use crate::text::{Line, Sign, Symbol};

/// Twice the longest well-formed numeral.
const LONGEST_NUMERAL: usize = 30;

/// An equation that is well formed but for leading zeros and the spelling of Roman numerals; or one
/// number, if the rules ask for the largest or smallest.
pub(crate) fn read(line: &Line, rules: &StickRules) -> Result<Vec<u8>, Error> {
    let mut text: Vec<u8> = Vec::with_capacity(line.tokens.len());
    let (mut has_equals, mut run) = (false, 0);
    for token in &line.tokens {
        let fault = |cause: String| Error::at(token.span.clone(), cause);
        let symbol = cell(token.symbol, line, rules.roman).map_err(fault)?;
        run = if symbol.is_ascii_alphanumeric() { run + 1 } else { 0 };
        if rules.roman && run > LONGEST_NUMERAL {
            return Err(fault(format!("a numeral may have {LONGEST_NUMERAL} letters at most")));
        }
        if run == 0 {
            if symbol == b'=' && std::mem::replace(&mut has_equals, true) {
                return Err(fault("a second '=': an equation has exactly one".into()));
            }
            check_sign(text.last().copied(), symbol, rules).map_err(fault)?;
        }
        text.push(symbol);
    }
    match text.last() {
        Some(&last) if run == 0 => {
            Err(Error::at(line.end(), format!("a number is missing after '{}'", char::from(last))))
        }
        _ if has_equals || rules.extreme.is_some() => Ok(text),
        _ => Err(Error::at(line.end(), "the equation has no '='")),
    }
}

fn cell(symbol: Symbol, line: &Line, roman: bool) -> Result<u8, String> {
    const NUMERALS: &str = "a Roman numeral has only I, V, X, L, C, D and M";
    match symbol {
        Symbol::Sign(
            sign @ (Sign::Plus | Sign::Minus | Sign::Times | Sign::Divide | Sign::Equal),
        ) => Ok(sign.text().as_bytes()[0]),
        Symbol::Sign(sign) => {
            Err(format!("'{}' cannot be laid in sticks: use + - * / and =", sign.text()))
        }
        Symbol::Digit(digit) if !roman => Ok(b'0' + digit),
        Symbol::Letter(letter) if roman => {
            match line.letters[letter as usize].to_ascii_uppercase().as_bytes() {
                [letter] if b"IVXLCDM".contains(letter) => Ok(*letter),
                _ => Err(NUMERALS.into()),
            }
        }
        _ if roman => Err(NUMERALS.into()),
        _ => Err("a stick equation has only digits and signs, no letters or blanks".into()),
    }
}

fn check_sign(previous: Option<u8>, sign: u8, rules: &StickRules) -> Result<(), String> {
    let leads = matches!(previous, None | Some(b'='));
    if rules.extreme.is_some() && previous.is_some() {
        Err("--largest and --smallest take one number, with no sign in it".into())
    } else if leads && sign == b'+' && !rules.leading_plus {
        Err("a number is missing before '+' (a side may start with it under --leading-plus)".into())
    } else if (leads && sign == b'+')
        || previous.is_some_and(|symbol| symbol.is_ascii_alphabetic())
        || sign_may_follow(previous, sign)
    {
        Ok(())
    } else {
        Err(format!("a number is missing before '{}'", char::from(sign)))
    }
}
