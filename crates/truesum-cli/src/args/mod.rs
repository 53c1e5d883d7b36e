//! The command line.

mod check;
mod draw;
mod examples;
mod explain;
mod generate;
mod rules;
mod search;
mod sheet;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::exit::Failure;
use crate::output::printable;
pub use check::{CheckArgs, Require};
pub use draw::DrawArgs;
pub use explain::ExplainArgs;
pub use generate::{ContestArgs, Generate, OrderArgs};
use rules::RuleArgs;
use search::{Jobs, SearchArgs};
pub use sheet::SheetArgs;

/// Solve matchstick equations and cryptarithms, exactly
#[derive(Parser)]
#[command(name = "truesum", bin_name = "truesum", version, after_help = examples::MAIN)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a puzzle, or a file of them
    #[command(after_help = examples::SOLVE)]
    Solve(Box<SolveArgs>),
    /// Work a puzzle out in steps, or give a hint
    #[command(after_help = examples::EXPLAIN)]
    Explain(Box<ExplainArgs>),
    /// Check an answer, or audit a file of them
    #[command(after_help = examples::CHECK)]
    Check(Box<CheckArgs>),
    /// Make new puzzles, or test cases for a contest
    #[command(subcommand)]
    #[command(after_help = examples::GENERATE)]
    Generate(Box<Generate>),
    /// Make a worksheet in PDF, with an answer key
    #[command(after_help = examples::SHEET)]
    Sheet(Box<SheetArgs>),
    /// Draw a puzzle or its solution as SVG, PNG or PDF
    #[command(after_help = examples::DRAW)]
    Draw(Box<DrawArgs>),
    /// Answer an olympiad problem in its contest format
    #[command(after_help = examples::JUDGE)]
    Judge(JudgeArgs),
    /// Draw the digits and signs of a font
    #[command(after_help = examples::FONT)]
    Font(FontArgs),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The puzzle, such as "6+4=4" or "SEND+MORE=MONEY"
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    pub puzzle: Option<String>,
    /// Solve each puzzle of a file; - is standard input
    #[arg(long)]
    pub file: Option<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// The problem
    #[arg(value_name = "NAME")]
    pub problem: Problem,
    /// Read NAME.in and write NAME.out, in place of standard input and output
    #[arg(long)]
    pub files: bool,
    /// The digit shapes for game and fewest: a built-in font or a TOML file [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    pub font: Option<PathBuf>,
    /// Give up on a hard alpha after this long
    #[arg(long, value_name = "SECONDS", value_parser = search::seconds, allow_negative_numbers = true)]
    pub timeout: Option<std::time::Duration>,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(Args)]
pub struct FontArgs {
    /// classic, either-one, loose or a TOML file
    #[arg(value_name = "NAME|FILE", default_value = "classic")]
    pub font: PathBuf,
    /// Print it as a font file, to start your own from
    #[arg(long)]
    pub toml: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Problem {
    /// Move one stick to make an equation true (NOI 2003)
    Game,
    /// The fewest sticks to move so that A+B=C (Tyvj 1603)
    Fewest,
    /// A sum in N letters, in base N (NOIP 2004)
    Alpha,
}

pub fn definition() -> clap::Command {
    Cli::command()
}

/// Reads the arguments. `--help` and `--version` end the program here.
pub fn parse(words: &[OsString]) -> Result<Command, Failure> {
    let error = match Cli::try_parse_from(words) {
        Ok(cli) => return Ok(cli.command),
        Err(error) if error.use_stderr() => unknown_option(words).unwrap_or(error),
        Err(help) => {
            help.print().map_err(Failure::from_stdout)?;
            std::process::exit(0);
        }
    };
    let text = error.render().to_string();
    Err(Failure::Fatal(text.lines().map(|line| printable(line).into_owned() + "\n").collect()))
}

/// A puzzle may start with a minus sign, so a mistyped option lands in its place.
fn not_an_option(word: &str) -> Result<String, &'static str> {
    let is_option = match word.as_bytes() {
        [b'-', b'-', letter, ..] | [b'-', letter] => letter.is_ascii_alphabetic(),
        _ => false,
    };
    if is_option { Err("there is no such option") } else { Ok(word.to_owned()) }
}

/// Parses again with no leading minus allowed, which makes clap name the option and suggest another.
fn unknown_option(words: &[OsString]) -> Option<clap::Error> {
    let strict = Cli::command().mut_subcommands(|command| {
        command
            .mut_args(|arg| if arg.is_positional() { arg.allow_hyphen_values(false) } else { arg })
    });
    let error = strict.try_get_matches_from(words).err()?;
    let name = error.get(ContextKind::InvalidArg)?.to_string();
    // Of a puzzle, clap names only the first two characters.
    let is_option = name.starts_with("--") || words.iter().any(|word| *word == *name);
    (error.kind() == ErrorKind::UnknownArgument && is_option).then_some(error)
}
