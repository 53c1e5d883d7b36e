//! The options of `truesum draw`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use truesum_draw::Format;

use super::not_an_option;
use super::rules::RuleArgs;
use super::search::{Jobs, seconds};

#[derive(Args)]
pub struct DrawArgs {
    /// The puzzle, such as "6+4=4" or "SEND+MORE=MONEY"
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    pub puzzle: Option<String>,
    /// Draw each puzzle of a file; - is standard input
    #[arg(long)]
    pub file: Option<PathBuf>,
    /// A .svg, .png or .pdf file, - for standard output, or with --file a folder
    #[arg(short, long, value_name = "PATH")]
    pub output: PathBuf,
    /// The kind of picture [default: as the name ends, or else svg]
    #[arg(long, value_name = "svg|png|pdf")]
    pub format: Option<Format>,
    /// Draw the first solution, or the Nth
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = number)]
    pub solution: Option<usize>,
    /// Move the sticks of the solution, in an SVG
    #[arg(long)]
    pub animate: bool,
    /// Label every place where a stick can lie
    #[arg(long)]
    pub labels: bool,
    /// Make the picture so many times as large
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, allow_negative_numbers = true)]
    pub scale: f32,
    /// Replace numbered pictures that the folder has already
    #[arg(long)]
    pub force: bool,
    /// Give up on a solution after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

fn number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "give a whole number, such as 2, or put the puzzle before --solution")
}
