//! `truesum generate judge`: numbered `.in` and `.ans` files for a contest.

use std::fs;

use truesum::judge;

use crate::args::{ContestArgs, Problem};
use crate::exit::{Exit, Failure};
use crate::output::{self, printable};

pub fn run(args: &ContestArgs) -> Result<Exit, Failure> {
    let problem = match args.problem {
        Problem::Game => judge::Problem::Game,
        Problem::Fewest => judge::Problem::Fewest,
        Problem::Alpha => judge::Problem::Alpha,
    };
    let paths =
        |number: u32| ["in", "ans"].map(|ending| args.output.join(format!("{number}.{ending}")));
    // A clash is found before anything is written, so that two sets never mix.
    if let Some(path) =
        (1..=args.n).flat_map(paths).find(|path| !args.force && path.symlink_metadata().is_ok())
    {
        return Err(Failure::new(format_args!(
            "{} exists: choose another folder with -o, or overwrite with --force",
            path.display()
        )));
    }
    fs::create_dir_all(&args.output).map_err(|error| {
        Failure::new(format_args!("cannot make {}: {error}", args.output.display()))
    })?;
    let seed = args.seed.or_new();
    args.seed.tell(seed);
    for (number, case) in (1..=args.n).zip(judge::cases(problem, seed)) {
        let case = case.map_err(Failure::new)?;
        let [input, answer] = paths(number);
        output::replace_files(&[
            (&input, case.input.as_bytes()),
            (&answer, case.answer.as_bytes()),
        ])?;
    }
    let folder = args.output.to_string_lossy();
    output::write_stderr(&format!("wrote cases 1 to {} in {}\n", args.n, printable(&folder)));
    if paths(args.n + 1)[0].exists() {
        output::write_stderr(&format!(
            "note: older cases from {} on are still there\n",
            args.n + 1
        ));
    }
    Ok(Exit::Success)
}
