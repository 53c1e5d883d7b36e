//! `truesum judge`: the olympiad problems, in their contest formats.

use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use truesum::{Rules, judge};

use crate::args::{JudgeArgs, Problem};
use crate::exit::{Exit, Failure};
use crate::input::{self, MAX_PUZZLE_BYTES, Source};
use crate::output::{self, Diagnostic, Progress};
use crate::runner::{Alone, Runner};

pub fn run(args: &JudgeArgs) -> Result<Exit, Failure> {
    let name = match args.problem {
        Problem::Game => "game",
        Problem::Fewest => "fewest",
        Problem::Alpha => "alpha",
    };
    let mut rules = Rules::default();
    if let Some(font) = &args.font {
        rules.sticks.font = input::font(font)?;
    }
    let path = PathBuf::from(if args.files { format!("{name}.in") } else { "-".into() });
    let Source { name: origin, reader, .. } = Source::open(&path)?;
    let bytes = read(reader, args.problem).map_err(|error| input::unreadable(&origin, error))?;
    let refuse = |fault: Diagnostic| Failure::Fatal(fault.in_file(&origin, 1).to_text());
    let text = input::as_text(&bytes).map_err(refuse)?;
    let answer = answer(text, &rules, args)
        .map_err(|error| refuse(Diagnostic::from_error(text, &error)))?
        + "\n";
    if args.files {
        output::replace_file(Path::new(&format!("{name}.out")), answer.as_bytes())?;
    } else {
        output::write_stdout(answer.as_bytes())?;
    }
    Ok(Exit::Success)
}

fn read(reader: impl BufRead, problem: Problem) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut reader = reader.take(MAX_PUZZLE_BYTES as u64 + 1);
    match problem {
        // What follows the `#` may be in any encoding.
        Problem::Game => reader.read_until(b'#', &mut bytes)?,
        Problem::Fewest | Problem::Alpha => reader.read_to_end(&mut bytes)?,
    };
    if bytes.len() > MAX_PUZZLE_BYTES { Err(input::too_long("it")) } else { Ok(bytes) }
}

fn answer(text: &str, rules: &Rules, args: &JudgeArgs) -> Result<String, truesum::Error> {
    match args.problem {
        Problem::Game => judge::game(text, rules),
        Problem::Fewest => judge::fewest(text, rules),
        Problem::Alpha => {
            let progress = Progress::for_search();
            let crew = Alone(|| args.jobs.count());
            Runner::new(&progress).run(&crew, |search| judge::alpha(text, search))
        }
    }
}
