//! The options that say what counts as a solution.

use std::path::PathBuf;

use clap::{Args, value_parser};
use truesum::{Budget, Extreme, Kind, LetterRules, Rules, Signs, StickRules};

use crate::exit::Failure;
use crate::input;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other options change: classic, noi2003 or mathsticks [default: classic]
    #[arg(long, value_name = "NAME", value_parser = Rules::named)]
    rules: Option<Rules>,
    /// The kind of puzzle: sticks, letters or skeleton [default: read off the text]
    #[arg(long)]
    kind: Option<Kind>,
    /// Let a number of several digits start with 0
    #[arg(long)]
    leading_zeros: bool,
    #[command(flatten)]
    sticks: StickArgs,
    #[command(flatten)]
    letters: LetterArgs,
}

impl RuleArgs {
    pub fn to_rules(&self) -> Result<Rules, Failure> {
        let mut rules = self.rules.clone().unwrap_or_default();
        replace(&mut rules.kind, &self.kind);
        rules.leading_zeros |= self.leading_zeros;
        self.sticks.apply(&mut rules.sticks)?;
        self.letters.apply(&mut rules.letters);
        Ok(rules)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Sticks")]
struct StickArgs {
    /// Move exactly K sticks, or a range such as 1..2 [default: the fewest]
    #[arg(long = "move", value_name = "K")]
    moves: Option<Budget>,
    /// Add exactly K sticks, or a range
    #[arg(long, value_name = "K")]
    add: Option<Budget>,
    /// Remove exactly K sticks, or a range
    #[arg(long, value_name = "K")]
    remove: Option<Budget>,
    /// What a sign may turn into, or none [default: +-=, and */ if the puzzle has either]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    signs: Option<Signs>,
    /// The shapes: classic, either-one, loose or a TOML file [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    font: Option<PathBuf>,
    /// Let a digit or a leading minus appear or vanish
    #[arg(long)]
    new_digits: bool,
    /// Read the numbers as Roman numerals
    #[arg(long)]
    roman: bool,
    /// Let a + lead a side
    #[arg(long)]
    leading_plus: bool,
    /// Let an answer be read from the other side of the table
    #[arg(long)]
    upside_down: bool,
    /// Make one number as large as it can be
    #[arg(long, conflicts_with = "smallest")]
    largest: bool,
    /// Make one number as small as it can be
    #[arg(long)]
    smallest: bool,
}

impl StickArgs {
    fn apply(&self, rules: &mut StickRules) -> Result<(), Failure> {
        replace(&mut rules.moves, &self.moves);
        replace(&mut rules.add, &self.add);
        replace(&mut rules.remove, &self.remove);
        replace(&mut rules.signs, &self.signs);
        if let Some(font) = &self.font {
            rules.font = input::font(font)?;
        }
        rules.new_digits |= self.new_digits;
        rules.roman |= self.roman;
        rules.leading_plus |= self.leading_plus;
        rules.upside_down |= self.upside_down;
        replace(&mut rules.extreme, &self.largest.then_some(Extreme::Largest));
        replace(&mut rules.extreme, &self.smallest.then_some(Extreme::Smallest));
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Letters")]
struct LetterArgs {
    /// The base, from 2 to 64 [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=64))]
    base: Option<u8>,
    /// Treat a and A as different letters
    #[arg(long)]
    case_sensitive: bool,
    /// Forbid 0 for a one-letter word too
    #[arg(long)]
    no_zero_words: bool,
    /// The only digits for letters and blanks, such as 2357
    #[arg(long, value_name = "CHARS")]
    digits: Option<String>,
    /// Keep letters and blanks off the digits that the puzzle shows
    #[arg(long)]
    exclude_given: bool,
    /// Keep blanks off the digits of the letters
    #[arg(long)]
    exclude_letters: bool,
    /// Fix a letter's digit, such as M=1; repeat it, or join several with commas
    #[arg(long, value_name = "LETTER=N", value_delimiter = ',', value_parser = letter_and_digit)]
    given: Vec<(String, u8)>,
}

impl LetterArgs {
    fn apply(&self, rules: &mut LetterRules) {
        rules.base = self.base.unwrap_or(rules.base);
        rules.case_sensitive |= self.case_sensitive;
        rules.no_zero_words |= self.no_zero_words;
        replace(&mut rules.digits, &self.digits);
        rules.exclude_given |= self.exclude_given;
        rules.exclude_letters |= self.exclude_letters;
        rules.given.extend_from_slice(&self.given);
    }
}

fn letter_and_digit(text: &str) -> Result<(String, u8), &'static str> {
    text.split_once('=')
        .and_then(|(letter, digit)| Some((letter.trim().to_owned(), digit.trim().parse().ok()?)))
        .ok_or("write a letter, '=' and a number below the base, such as M=1 or M=12")
}

fn replace<T: Clone>(rule: &mut Option<T>, given: &Option<T>) {
    if given.is_some() {
        rule.clone_from(given);
    }
}
