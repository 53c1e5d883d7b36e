//! Random puzzles. Each starts as a statement in digits that is most often true, and then hides
//! some of them, so that many have solutions.

use num_traits::Signed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use truesum::Rules;

use crate::oracle::symbol;
use crate::truth;

/// The letter that hides each digit. Some differ only by case.
const MASKS: &[u8; 16] = b"PqRsQpTuVwXyZkLm";

pub struct Maker {
    random: ChaCha8Rng,
    signs: &'static [&'static str],
    base: u32,
    /// The digits that most places take. Having few keeps the letters few.
    favourites: Vec<u32>,
}

impl Maker {
    pub fn new(seed: u64, signs: &'static [&'static str]) -> Self {
        Self { random: ChaCha8Rng::seed_from_u64(seed), signs, base: 10, favourites: Vec::new() }
    }

    fn below(&mut self, end: u32) -> u32 {
        self.random.next_u32() % end
    }

    fn one_in(&mut self, cases: u32) -> bool {
        self.below(cases) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// A puzzle of one or more chains, with words of up to `length` places.
    pub fn case(&mut self, length: u32) -> (String, Rules) {
        self.base = self.pick(&[2, 3, 4, 5, 6, 7, 8, 10, 10, 12, 16]);
        self.favourites = (0..4).map(|_| self.below(self.base)).collect();
        let chains = self.pick(&[1, 1, 1, 2, 2, 3]);
        let chains: Vec<String> = (0..chains).map(|_| self.chain(length)).collect();
        let mut rules = self.rules();
        let puzzle = self.hide(&chains.join(";"), &mut rules);
        (puzzle, rules)
    }

    fn rules(&mut self) -> Rules {
        let mut rules = Rules::default();
        rules.kind = Some(truesum::Kind::Letters);
        rules.leading_zeros = self.one_in(4);
        rules.letters.base = self.base as u8;
        rules.letters.case_sensitive = self.one_in(2);
        rules.letters.no_zero_words = self.one_in(5);
        rules.letters.exclude_given = self.one_in(10);
        rules.letters.exclude_letters = self.one_in(5);
        if self.one_in(8) {
            let kept = (0..self.base).filter(|&digit| digit == 1 || !self.one_in(5));
            rules.letters.digits = Some(kept.map(symbol).collect());
        }
        rules
    }

    fn number(&mut self, length: u32) -> String {
        let favourites = self.favourites.clone();
        let places = 1 + self.below(length);
        let digits: String = (0..places).map(|_| symbol(self.pick(&favourites))).collect();
        if places > 1 && digits.starts_with('0') { digits.replacen('0', "1", 1) } else { digits }
    }

    fn expression(&mut self, operations: u32, length: u32) -> String {
        if operations == 0 {
            return self.number(length);
        }
        let sign = self.pick(self.signs);
        let on_the_left = self.below(operations);
        let left = self.operand(on_the_left, length);
        let length = if sign == "^" { 1 } else { length };
        format!("{left}{sign}{}", self.operand(operations - 1 - on_the_left, length))
    }

    fn operand(&mut self, operations: u32, length: u32) -> String {
        let inner = self.expression(operations, length);
        match self.below(8) {
            0 => format!("(-{inner})"),
            1..=3 if operations > 0 => format!("({inner})"),
            _ => inner,
        }
    }

    fn chain(&mut self, length: u32) -> String {
        let operations = self.pick(&[1, 1, 2, 2, 3, 4]);
        let mut last = self.expression(operations, length);
        if self.one_in(8) {
            last = format!("-{}", last.replacen('*', "*-", 1).replacen('^', "^-", 1));
        }
        let mut chain = last.clone();
        for _ in 0..self.pick(&[1, 1, 1, 2]) {
            let relation = self.pick(&["=", "=", "=", "=", "=", "=", "!=", "<", "<=", ">", ">="]);
            let operations = self.below(3);
            last = match self.worked_out(&last) {
                Some(value) if relation.ends_with('=') && !self.one_in(5) => value,
                _ => self.expression(operations, length),
            };
            chain = format!("{chain}{relation}{last}");
        }
        chain
    }

    fn worked_out(&self, expression: &str) -> Option<String> {
        let value = truth::value(expression, self.base).ok()?;
        let [over, under] = [value.numer(), value.denom()].map(|n| n.abs().to_str_radix(self.base));
        let minus = if value.is_negative() { "-" } else { "" };
        let under = if value.is_integer() { String::new() } else { format!("/{under}") };
        Some(format!("{minus}{over}{under}").to_uppercase())
    }

    /// Digits above 9 cannot be written, so they are always hidden.
    fn hide(&mut self, statement: &str, rules: &mut Rules) -> String {
        let mut hidden = self.favourites.clone();
        hidden.truncate(1 + self.below(4) as usize);
        let mut blanks = self.pick(&[0, 0, 1, 2, 3]);
        let mut may_give = rules.letters.digits.is_none() && !rules.letters.exclude_given;
        let mut hide = |c: char| match c.to_digit(self.base) {
            Some(_) if blanks > 0 && self.one_in(4) => {
                blanks -= 1;
                '?'
            }
            Some(digit) if digit > 9 || hidden.contains(&digit) => {
                let letter = char::from(MASKS[digit as usize]);
                if may_give && digit > 0 && self.one_in(20) {
                    may_give = false;
                    let name = letter.to_string();
                    let name =
                        if rules.letters.case_sensitive { name } else { name.to_uppercase() };
                    rules.letters.given.push((name, digit as u8));
                }
                letter
            }
            _ => c,
        };
        statement.chars().map(&mut hide).collect()
    }
}
