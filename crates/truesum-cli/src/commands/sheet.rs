//! `truesum sheet`: a file of puzzles as a worksheet. Any fault leaves the output untouched.

use truesum::Rules;
use truesum_draw::Error;

use crate::args::SheetArgs;
use crate::exit::{Exit, Failure};
use crate::input::{self, Entries, Puzzle, Source};
use crate::output::{self, Diagnostic, Progress};
use crate::runner::{Alone, Runner};

pub fn run(args: &SheetArgs) -> Result<Exit, Failure> {
    let overlay = args.rules.to_overlay()?;
    let fonts = input::text_fonts(&args.text_font)?;
    let source = Source::open(&args.file)?;
    let file = source.name.clone();
    let mut entries = Vec::new();
    for batch in Entries::new(source, &overlay.alone) {
        entries.extend(batch?);
        // That is enough to be refused.
        if entries.len() > truesum_draw::MOST_PUZZLES {
            break;
        }
    }
    if entries.is_empty() {
        return Err(Failure::new(format_args!("{file} has no puzzle")));
    }
    let own = |puzzle: &Puzzle| Ok((puzzle.text.to_string(), Rules::clone(&puzzle.rules)));
    let puzzles = entries.iter().map(|entry| entry.with_puzzle(&file, &overlay, own));
    let puzzles: Vec<_> =
        puzzles.collect::<Result<_, _>>().map_err(|fault| Failure::Fatal(fault.to_text()))?;

    let options = args.options();
    let outcome = {
        let progress = Progress::for_search();
        Runner { timeout: args.timeout, ..Runner::new(&progress) }
            .run(&Alone(|| args.jobs.count()), |search| {
                truesum_draw::sheet(&puzzles, &options, &fonts, search)
            })
    };
    match outcome {
        Ok(pdf) => output::replace_file(&args.output, &pdf).map(|()| Exit::Success),
        Err(Error::InPuzzle { index, error }) => {
            let blame = |puzzle: &Puzzle| match &*error {
                Error::Puzzle(error) => Err::<(), _>(puzzle.fault(error)),
                other => Err(Diagnostic::new(&puzzle.text, None, describe(other))),
            };
            if let Err(fault) = entries[index].with_puzzle(&file, &overlay, blame) {
                output::write_stderr(&fault.to_text());
            }
            Ok(match *error {
                Error::TooFewSolutions(_) => Exit::NoSolution,
                Error::Unfinished => Exit::Unfinished,
                _ => Exit::Error,
            })
        }
        Err(error) => Err(Failure::new(describe(&error))),
    }
}

fn describe(error: &Error) -> String {
    match error {
        Error::MissingCharacter(_) => format!("{error}: name one that has with --text-font"),
        _ => error.to_string(),
    }
}
