//! The `truesum` command: arguments, files, threads and the terminal, around the library.

mod args;
mod audit;
mod batch;
mod commands;
mod exit;
mod input;
mod ordered;
mod output;
mod runner;

use std::process::ExitCode;

use args::Command;
use exit::Failure;

fn main() -> ExitCode {
    let outcome = args::parse().and_then(|command| match command {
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
    outcome.unwrap_or_else(Failure::announce).into()
}
