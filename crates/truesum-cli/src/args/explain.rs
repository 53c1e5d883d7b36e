//! The options of `truesum explain`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use truesum::Lang;

use super::not_an_option;
use super::rules::RuleArgs;
use super::search::{Jobs, seconds};

#[derive(Args)]
pub struct ExplainArgs {
    /// The puzzle, such as "6+4=4" or "SEND+MORE=MONEY"
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    pub puzzle: Option<String>,
    /// Explain each puzzle of a file; - is standard input
    #[arg(long)]
    pub file: Option<PathBuf>,
    /// Give only the first N steps
    #[arg(long, value_name = "N", value_parser = steps, allow_negative_numbers = true)]
    pub hint: Option<usize>,
    /// The language of the steps
    #[arg(long, value_name = "en|zh", default_value_t)]
    pub lang: Lang,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

fn steps(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "give a whole number of steps, such as 2")
}
