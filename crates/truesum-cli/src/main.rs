//! The `truesum` command.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    truesum_cli::run(&Vec::from_iter(env::args_os())).into()
}
