//! Evaluates a filled-in puzzle straight from its text, in fractions. It shares no code with the
//! engine.

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{Pow, ToPrimitive, Zero};

type Number = Ratio<BigInt>;

/// The most bits of a power that is worked out.
const MAX_BITS: u64 = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoValue {
    Undefined,
    TooLarge,
}

pub fn is_true(text: &str, base: u32) -> Result<bool, NoValue> {
    match (Reader { rest: text, base }).system() {
        Err(NoValue::Undefined) => Ok(false),
        truth => truth,
    }
}

pub fn value(text: &str, base: u32) -> Result<Number, NoValue> {
    Reader { rest: text, base }.sum()
}

struct Reader<'a> {
    rest: &'a str,
    base: u32,
}

impl Reader<'_> {
    fn take(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        let sign = signs.iter().find(|sign| self.rest.starts_with(**sign))?;
        self.rest = &self.rest[sign.len()..];
        Some(sign)
    }

    fn system(&mut self) -> Result<bool, NoValue> {
        let mut left = self.sum()?;
        while let Some(sign) = self.take(&[";", "!=", "<=", ">=", "<", ">", "="]) {
            let right = self.sum()?;
            let holds = match sign {
                ";" => true,
                "!=" => left != right,
                "<=" => left <= right,
                ">=" => left >= right,
                "<" => left < right,
                ">" => left > right,
                _ => left == right,
            };
            if !holds {
                return Ok(false);
            }
            left = right;
        }
        assert_eq!(self.rest, "");
        Ok(true)
    }

    fn sum(&mut self) -> Result<Number, NoValue> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take(&["+", "-"]) {
            sum = if sign == "+" { sum + self.product()? } else { sum - self.product()? };
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Number, NoValue> {
        let mut left = self.factor()?;
        while let Some(sign) = self.take(&["*", "//", "/", "%"]) {
            let right = self.factor()?;
            left = match sign {
                "*" => left * right,
                _ if right.is_zero() => return Err(NoValue::Undefined),
                "/" => left / right,
                "//" => (left / right).floor(),
                _ => &left - (&left / &right).floor() * right,
            };
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Number, NoValue> {
        if self.take(&["-"]).is_some() {
            return Ok(-self.factor()?);
        }
        let root = self.operand()?;
        if self.take(&["^"]).is_none() {
            return Ok(root);
        }
        let exponent = self.factor()?;
        if !exponent.is_integer() || root.is_zero() && exponent < Number::zero() {
            return Err(NoValue::Undefined);
        }
        let bits = root.numer().bits().max(root.denom().bits());
        let fits = |exponent: &i32| u64::from(exponent.unsigned_abs()) * bits <= MAX_BITS;
        let exponent = exponent.numer().to_i32().filter(fits).ok_or(NoValue::TooLarge)?;
        Ok(Pow::pow(root, exponent))
    }

    fn operand(&mut self) -> Result<Number, NoValue> {
        if self.take(&["("]).is_some() {
            let inner = self.sum()?;
            self.take(&[")"]).unwrap();
            return Ok(inner);
        }
        let end = self.rest.find(|c: char| !c.is_digit(self.base)).unwrap_or(self.rest.len());
        let (digits, rest) = self.rest.split_at(end);
        self.rest = rest;
        Ok(BigInt::parse_bytes(digits.as_bytes(), self.base).unwrap().into())
    }
}
