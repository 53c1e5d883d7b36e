//! The options that say what counts as a solution.

use clap::{Args, value_parser};
use truesum::{Budget, Font, Kind, LetterRules, Rules, Signs, StickRules};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other options change: classic, noi2003 or mathsticks [default: classic]
    #[arg(long, value_name = "NAME", value_parser = Rules::named)]
    rules: Option<Rules>,
    /// The kind of puzzle: sticks or letters [default: read off the text]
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
    pub fn to_rules(&self) -> Rules {
        let mut rules = self.rules.clone().unwrap_or_default();
        replace(&mut rules.kind, &self.kind);
        rules.leading_zeros |= self.leading_zeros;
        self.sticks.apply(&mut rules.sticks);
        self.letters.apply(&mut rules.letters);
        rules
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
    /// The digit shapes: classic or either-one [default: classic]
    #[arg(long, value_name = "NAME", value_parser = Font::named)]
    font: Option<Font>,
}

impl StickArgs {
    fn apply(&self, rules: &mut StickRules) {
        replace(&mut rules.moves, &self.moves);
        replace(&mut rules.add, &self.add);
        replace(&mut rules.remove, &self.remove);
        replace(&mut rules.signs, &self.signs);
        if let Some(font) = &self.font {
            rules.font.clone_from(font);
        }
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
}

impl LetterArgs {
    fn apply(&self, rules: &mut LetterRules) {
        rules.base = self.base.unwrap_or(rules.base);
        rules.case_sensitive |= self.case_sensitive;
        rules.no_zero_words |= self.no_zero_words;
        replace(&mut rules.digits, &self.digits);
        rules.exclude_given |= self.exclude_given;
        rules.exclude_letters |= self.exclude_letters;
    }
}

fn replace<T: Clone>(rule: &mut Option<T>, given: &Option<T>) {
    if given.is_some() {
        rule.clone_from(given);
    }
}
