//! The options that say what counts as a solution.

use std::path::PathBuf;

use clap::Args;
use truesum::Rules;

use crate::exit::Failure;
use crate::input::{self, Overlay};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other options change: classic, noi2003 or mathsticks [default: classic]
    #[arg(long, value_name = "NAME", value_parser = checked("rules"))]
    rules: Option<String>,
    /// The kind of puzzle: sticks, letters or skeleton [default: read off the text]
    #[arg(long, value_parser = checked("kind"))]
    kind: Option<String>,
    /// Let a number of several digits start with 0
    #[arg(long)]
    leading_zeros: bool,
    #[command(flatten)]
    sticks: StickArgs,
    #[command(flatten)]
    letters: LetterArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Sticks")]
struct StickArgs {
    /// Move exactly K sticks, or a range such as 1..2 [default: the fewest]
    #[arg(long = "move", value_name = "K", value_parser = checked("move"))]
    moves: Option<String>,
    /// Add exactly K sticks, or a range
    #[arg(long, value_name = "K", value_parser = checked("add"))]
    add: Option<String>,
    /// Remove exactly K sticks, or a range
    #[arg(long, value_name = "K", value_parser = checked("remove"))]
    remove: Option<String>,
    /// What a sign may turn into, or none [default: +-=, and */ if the puzzle has either]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = checked("signs"))]
    signs: Option<String>,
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

#[derive(Args)]
#[command(next_help_heading = "Letters")]
struct LetterArgs {
    /// The base, from 2 to 64 [default: 10]
    #[arg(long, value_name = "N", value_parser = checked("base"))]
    base: Option<String>,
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
    #[arg(long, value_name = "LETTER=N", value_parser = checked("given"))]
    given: Vec<String>,
}

impl RuleArgs {
    /// The options that were given, to lay over the rules that a puzzle carries.
    pub fn to_overlay(&self) -> Result<Overlay, Failure> {
        let Self { sticks, letters, .. } = self;
        let on = |switch: bool| switch.then(|| "true".to_owned());
        let settings = [
            ("rules", self.rules.clone()),
            ("kind", self.kind.clone()),
            ("leading_zeros", on(self.leading_zeros)),
            ("move", sticks.moves.clone()),
            ("add", sticks.add.clone()),
            ("remove", sticks.remove.clone()),
            ("signs", sticks.signs.clone()),
            ("new_digits", on(sticks.new_digits)),
            ("roman", on(sticks.roman)),
            ("leading_plus", on(sticks.leading_plus)),
            ("upside_down", on(sticks.upside_down)),
            ("largest", on(sticks.largest)),
            ("smallest", on(sticks.smallest)),
            ("base", letters.base.clone()),
            ("digits", letters.digits.clone()),
            ("case_sensitive", on(letters.case_sensitive)),
            ("no_zero_words", on(letters.no_zero_words)),
            ("exclude_given", on(letters.exclude_given)),
            ("exclude_letters", on(letters.exclude_letters)),
            ("given", (!letters.given.is_empty()).then(|| letters.given.join(","))),
        ];
        let settings = settings.into_iter().filter_map(|(option, value)| Some((option, value?)));
        let font = sticks.font.as_deref().map(input::font).transpose()?;
        Overlay::new(settings.collect(), font).map_err(Failure::new)
    }
}

/// Has the library check a value while clap can still name its option.
fn checked(option: &'static str) -> impl Fn(&str) -> Result<String, truesum::Error> + Clone {
    move |value| Rules::default().set(option, value).map(|()| value.to_owned())
}
