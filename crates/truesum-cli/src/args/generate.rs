//! The options of `truesum generate`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};

use super::Problem;
use super::rules::RuleArgs;
use super::search::{Jobs, seconds};
use crate::output;

#[derive(Subcommand)]
pub enum Generate {
    /// Matchstick equations
    Sticks(StickOrder),
    /// Sums and products of words
    Letters(LetterOrder),
    /// Long multiplications and divisions with blanks
    Skeleton(SkeletonOrder),
    /// Numbered .in and .ans files for a contest
    Judge(ContestArgs),
}

#[derive(Args)]
pub struct StickOrder {
    /// The puzzle's shape: ? is any digit, and ~ is + or - [default: ?~?=?]
    #[arg(long, allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// Make puzzles that this true equation answers
    #[arg(long, value_name = "EQUATION", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[command(flatten)]
    pub common: OrderArgs,
}

#[derive(Args)]
pub struct LetterOrder {
    /// A list with one word, or one word:value, a line; - is standard input
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// A built-in list of words
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
    /// How many words are added, such as 2 or 2..4
    #[arg(long, value_name = "MIN..MAX")]
    pub addends: Option<String>,
    /// The word after the =
    #[arg(long, value_name = "WORD")]
    pub last: Option<String>,
    /// The word that the digits from 0 up are to spell
    #[arg(long, value_name = "WORD")]
    pub keyword: Option<String>,
    /// Multiply the words
    #[arg(long)]
    pub product: bool,
    #[command(flatten)]
    pub common: OrderArgs,
}

#[derive(Args)]
pub struct SkeletonOrder {
    /// multiplication or division [default: both]
    #[arg(long, value_name = "NAME")]
    pub operation: Option<String>,
    /// The digits of the two factors, or of the divisor and the quotient [default: 3x2]
    #[arg(long, value_name = "AxB")]
    pub size: Option<String>,
    #[command(flatten)]
    pub common: OrderArgs,
}

#[derive(Args)]
pub struct OrderArgs {
    /// Make N different random puzzles [default: 10]
    #[arg(short, value_name = "N", conflicts_with_all = ["all", "count"])]
    pub n: Option<u64>,
    /// List every puzzle that fits
    #[arg(long)]
    pub all: bool,
    /// Count every puzzle that fits, and list none
    #[arg(long)]
    pub count: bool,
    #[command(flatten)]
    pub seed: Seed,
    /// A grade from 1 to 5, or a range such as 2..4
    #[arg(long, value_name = "GRADE")]
    pub difficulty: Option<String>,
    /// Keep puzzles with several answers too
    #[arg(long)]
    pub any_answers: bool,
    /// Make only part I of N; the parts together are the whole
    #[arg(long, value_name = "I/N")]
    pub shard: Option<String>,
    /// Print one line of JSON for each puzzle, with its answers, rules and grade
    #[arg(long)]
    pub json: bool,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct ContestArgs {
    /// The problem
    #[arg(value_name = "NAME")]
    pub problem: Problem,
    /// How many cases to make
    #[arg(short, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=10_000))]
    pub n: u32,
    #[command(flatten)]
    pub seed: Seed,
    /// The folder for 1.in, 1.ans and so on
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    pub output: PathBuf,
    /// Overwrite files that are there
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Seed {
    /// The same seed gives the same output everywhere [default: a new one, which is told]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

impl Seed {
    pub fn or_new(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }

    /// Names a seed that the user did not choose.
    pub fn tell(&self, seed: u64) {
        if self.seed.is_none() {
            output::write_stderr(&format!("note: --seed {seed} makes the same again\n"));
        }
    }
}
