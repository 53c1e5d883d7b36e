//! `truesum solve`: one puzzle, or a file of them.

use std::path::Path;

use truesum::{Report, Rules};

use crate::args::SolveArgs;
use crate::exit::{Exit, Failure};
use crate::input::{self, Entries, Entry, Source};
use crate::ordered::{self, Sink};
use crate::output::{Diagnostic, Printer, Progress, Record, prose};
use crate::runner::{Alone, Crew, Runner};

pub fn run(args: &SolveArgs) -> Result<Exit, Failure> {
    match &args.file {
        Some(path) => solve_file(path, args),
        None => solve_one(args.puzzle.as_deref().unwrap_or_default(), args),
    }
}

fn solve_one(puzzle: &str, args: &SolveArgs) -> Result<Exit, Failure> {
    let progress = Progress::for_search();
    let solver = Solver::new(args, &progress)?;
    let outcome = solver.solve(puzzle, &Alone(|| args.search.jobs.count()));
    let mut printer = Printer::new(&progress);
    printer.push(solver.record(outcome, prose::in_full))?;
    printer.finish()
}

fn solve_file(path: &Path, args: &SolveArgs) -> Result<Exit, Failure> {
    let source = Source::open(path)?;
    let progress = Progress::for_file(&source);
    let name = source.name.clone();
    let solver = Solver::new(args, &progress)?;
    let solve_entry = |entry: Entry, crew: &dyn Crew| {
        let outcome = input::as_text(&entry.bytes)
            .and_then(|puzzle| solver.solve(puzzle, crew))
            .map_err(|fault| fault.in_file(&name, entry.line));
        Record { input_end: entry.end, ..solver.record(outcome, prose::in_brief) }
    };
    let mut printer = Printer::new(&progress);
    let entries = Entries::new(source, &solver.rules);
    ordered::map(entries, args.search.jobs.count(), solve_entry, &mut printer)?;
    printer.finish()
}

struct Solver<'a> {
    rules: Rules,
    runner: Runner<'a>,
    json: bool,
}

impl<'a> Solver<'a> {
    fn new(args: &SolveArgs, progress: &'a Progress) -> Result<Self, Failure> {
        let search = &args.search;
        let suggest = search.suggest || (args.file.is_none() && !search.no_suggest);
        let runner = Runner { wanted: search.wanted(), timeout: search.timeout, suggest, progress };
        Ok(Self { rules: args.rules.to_rules()?, runner, json: args.json })
    }

    fn solve(&self, puzzle: &str, crew: &dyn Crew) -> Result<Report, Diagnostic> {
        self.runner
            .run(crew, |search| truesum::solve(puzzle, &self.rules, search))
            .map_err(|error| Diagnostic::from_error(puzzle, &error))
    }

    fn record(
        &self,
        outcome: Result<Report, Diagnostic>,
        describe: fn(&Report, &Rules) -> String,
    ) -> Record {
        match outcome {
            Ok(report) if self.json => Record::json(&report, report.status.into()),
            Ok(report) => Record::text(describe(&report, &self.rules), report.status.into()),
            Err(fault) if self.json => Record::json(&fault.to_json(), Exit::Error),
            Err(fault) => Record::complaint(fault.to_text()),
        }
    }
}
