//! Column sums, long multiplication and long division, done row by row.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Zero};

use super::Sheet;
use crate::check::numerals::{self, quote, spell, symbol};
use crate::check::{Fault, columns};
use crate::layout::model::Role;

pub(super) fn add(sheet: &mut Sheet) -> Result<(), Fault> {
    let total = sheet.layout.total();
    let term =
        |row: usize| Ok((sheet.layout.rows[row].role == Role::Subtrahend, sheet.digits(row)?));
    let terms = (0..total).map(term).collect::<Result<Vec<_>, Fault>>()?;
    let given = sheet.rows[total].as_ref();
    if let Some(fault) = given.and_then(|given| columns::first_false(&terms, given, sheet.base())) {
        return Err(fault);
    }
    let (mut sum, mut work) = (BigInt::ZERO, String::new());
    for (subtracted, digits) in terms {
        let value = numerals::value(digits, sheet.base());
        sum += if subtracted { -value } else { value };
        work += &format!(" {} {}", if subtracted { '-' } else { '+' }, spell(digits));
    }
    sheet.expect(total, quote(work.trim_start_matches(" + ")), &sum)
}

pub(super) fn multiply(sheet: &mut Sheet) -> Result<(), Fault> {
    let (upper, lower) = (sheet.value(0)?, sheet.value(1)?);
    require_rows(sheet)?;
    for row in sheet.layout.all(Role::Partial) {
        partial_product(sheet, row)?;
    }
    let work = format!("{} × {}", sheet.show(&upper), sheet.show(&lower));
    sheet.expect(sheet.layout.total(), work, &(upper * lower))
}

/// `claimed` is the remainder, if the answer states it apart from the rows.
pub(super) fn divide(sheet: &mut Sheet, claimed: Option<BigInt>) -> Result<(), Fault> {
    let layout = sheet.layout;
    let (divisor, total) = (sheet.value(1)?, layout.total());
    if divisor.is_zero() {
        return Err(Fault::DivisionByZero);
    }
    if sheet.rows[total].is_none() {
        let left = layout.remainder().map_or(Ok(BigInt::ZERO), |row| sheet.value(row))?;
        let quotient = sheet.value(0)?;
        let [a, b, c] = [&divisor, &quotient, &left].map(|number| sheet.show(number));
        sheet.expect(total, format!("{a} × {b} + {c}"), &(&divisor * quotient + left))?;
    }
    let dividend = sheet.value(total)?;
    let (quotient, left) = dividend.div_rem(&divisor);
    let work = format!("{} ÷ {}", sheet.show(&dividend), sheet.show(&divisor));
    sheet.expect(0, work, &quotient)?;
    let mut stated = claimed.into_iter().chain(layout.remainder().is_none().then(BigInt::zero));
    if let Some(found) = stated.find(|stated| *stated != left) {
        return Err(Fault::WrongRemainder { due: sheet.show(&left), found: sheet.show(&found) });
    }
    require_rows(sheet)?;

    let (mut before, mut rest) = (dividend.clone(), dividend);
    for (index, row) in layout.rows.iter().enumerate() {
        let unit = shift(sheet, row.offset);
        if row.role == Role::Partial {
            before = rest.clone();
            rest -= partial_product(sheet, index)? * unit;
        } else if row.role == Role::Working || layout.remainder() == Some(index) {
            // A difference has the digits of the dividend brought down as far as its own column.
            let unit = if row.role == Role::Working { unit } else { 1.into() };
            let (from, due) = (&before / &unit, &rest / unit);
            let work = format!("{} - {}", sheet.show(&from), sheet.show(&(&from - &due)));
            sheet.expect(index, work, if row.role == Role::Working { &due } else { &left })?;
        }
    }
    Ok(())
}

fn shift(sheet: &Sheet, places: usize) -> BigInt {
    Pow::pow(BigInt::from(sheet.base()), places)
}

/// Where any work is shown, a digit that has no row is 0.
fn require_rows(sheet: &Sheet) -> Result<(), Fault> {
    let (layout, (_, factor)) = (sheet.layout, sheet.layout.factors());
    let mut rowless: Vec<u8> = sheet.digits(factor)?.iter().rev().copied().collect();
    layout.all(Role::Partial).for_each(|row| rowless[layout.rows[row].place()] = 0);
    match (rowless.into_iter().find(|&digit| digit > 0), layout.all(Role::Partial).next()) {
        (Some(digit), Some(_)) => {
            Err(Fault::MissingRow { row: sheet.name(factor), digit: symbol(digit) })
        }
        _ => Ok(()),
    }
}

fn partial_product(sheet: &mut Sheet, index: usize) -> Result<BigInt, Fault> {
    let ((whole, factor), row) = (sheet.layout.factors(), &sheet.layout.rows[index]);
    let (whole, digits) = (sheet.value(whole)?, sheet.digits(factor)?);
    let times = shift(sheet, row.padding) * digits[digits.len() - 1 - row.place()];
    let work = format!("{} × {}", sheet.show(&whole), sheet.show(&times));
    let product = whole * times;
    sheet.expect(index, work, &product)?;
    Ok(product)
}
