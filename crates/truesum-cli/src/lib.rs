//! The `truesum` command: arguments, files, threads and the terminal, around the library.
//!
//! It is a library for the sake of the Python package alone, and outside the compatibility promise.

#![doc(hidden)]

mod args;
mod audit;
mod batch;
mod commands;
mod exit;
pub mod host;
mod input;
mod interrupt;
mod ordered;
mod output;
mod runner;

use std::ffi::OsString;

use args::Command;
use exit::Failure;

/// Runs the command line `words`, which starts with the name of the program, and gives its exit status.
pub fn run(words: &[OsString]) -> u8 {
    interrupt::own_process();
    let outcome = args::parse(words).and_then(|command| match command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Explain(args) => commands::explain::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Generate(command) => commands::generate::run(&command),
        Command::Sheet(args) => commands::sheet::run(&args),
        Command::Draw(args) => commands::draw::run(&args),
        Command::Judge(args) => commands::judge::run(&args),
        Command::Completions { shell } => commands::reference::completions(shell),
        Command::Man => commands::reference::man(),
        Command::Font(args) => commands::font::run(&args),
    });
    outcome.unwrap_or_else(Failure::announce) as u8
}
