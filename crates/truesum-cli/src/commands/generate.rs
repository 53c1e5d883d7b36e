//! `truesum generate`: new puzzles, as a puzzle file or JSON Lines.

use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use truesum::{Finish, Generated, Generator, Kind, Order, Rules, Search};

use super::contest;
use crate::args::{Generate, OrderArgs};
use crate::exit::{Exit, Failure};
use crate::input::{RULES_LINE, Text};
use crate::interrupt;
use crate::ordered::Sink;
use crate::output::{self, Printer, Progress, Record, printable};
use crate::runner::STACK_BYTES;

const DEFAULT_N: u64 = 10;
/// No puzzle waits longer than this in the buffer while others are made.
const PAUSE: Duration = Duration::from_millis(200);

pub fn run(command: &Generate) -> Result<Exit, Failure> {
    interrupt::watch();
    let mut words = None;
    let (kind, args, own) = match command {
        Generate::Judge(args) => return contest::run(args),
        Generate::Sticks(order) => (
            Kind::Sticks,
            &order.common,
            vec![("pattern", order.pattern.clone()), ("from", order.from.clone())],
        ),
        Generate::Skeleton(order) => (
            Kind::Skeleton,
            &order.common,
            vec![("operation", order.operation.clone()), ("size", order.size.clone())],
        ),
        Generate::Letters(order) => {
            words = order.words.as_deref().map(Text::read).transpose()?;
            (
                Kind::Letters,
                &order.common,
                vec![
                    ("words", words.as_ref().map(|words| words.text.clone())),
                    ("theme", order.theme.clone()),
                    ("addends", order.addends.clone()),
                    ("last", order.last.clone()),
                    ("keyword", order.keyword.clone()),
                    ("product", order.product.then(|| "true".into())),
                ],
            )
        }
    };
    let seed = args.seed.or_new();
    let order = order(kind, args, own, seed)?;
    let pool = ThreadPoolBuilder::new()
        .num_threads(args.jobs.count())
        .stack_size(STACK_BYTES)
        .use_current_thread()
        .build();
    pool.map_err(|error| Failure::new(format_args!("cannot start the threads: {error}")))?.install(
        || {
            let generator = Generator::new(&order).map_err(|error| match &words {
                // Of the parts of an order, only the word list has lines.
                Some(words) if error.line().is_some() => words.fault(&error),
                _ => Failure::new(error),
            })?;
            if !args.all && !args.count {
                args.seed.tell(seed);
            }
            if args.count { count(generator, args) } else { list(generator, args) }
        },
    )
}

fn order(
    kind: Kind,
    args: &OrderArgs,
    own: Vec<(&str, Option<String>)>,
    seed: u64,
) -> Result<Order, Failure> {
    let is_census = args.all || args.count;
    if args.shard.is_some() && !is_census && args.seed.seed.is_none() {
        return Err(Failure::new("--shard needs --seed, so that the parts belong to one set"));
    }
    let mut order = Order::new(kind);
    order.rules = args.rules.to_overlay()?.alone;
    let common = [
        ("all", Some(is_census.to_string())),
        ("n", (!is_census).then(|| args.n.unwrap_or(DEFAULT_N).to_string())),
        ("difficulty", args.difficulty.clone()),
        ("any_answers", args.any_answers.then(|| "true".into())),
        ("shard", args.shard.clone()),
    ];
    for (option, value) in own.into_iter().chain(common) {
        value.map_or(Ok(()), |value| order.set(option, &value)).map_err(Failure::new)?;
    }
    if !is_census {
        order.set("seed", &seed.to_string()).map_err(Failure::new)?;
    }
    Ok(order)
}

fn search<'a>(args: &OrderArgs, stop: &'a (dyn Fn() -> bool + Sync)) -> Search<'a> {
    let mut search = Search::default();
    (search.parallel, search.stop) = (args.jobs.count() > 1, Some(stop));
    search
}

fn count(generator: Generator, args: &OrderArgs) -> Result<Exit, Failure> {
    let progress = Progress::for_search();
    let stop = timer(args, &progress);
    let Some(count) = generator.count(&search(args, &stop)).map_err(Failure::new)? else {
        progress.suspend(|| {
            output::write_stderr("unfinished: time ran out before the count was complete\n")
        });
        return Ok(Exit::Unfinished);
    };
    let line = if args.json { format!("{{\"count\":{count}}}\n") } else { format!("{count}\n") };
    progress.suspend(|| output::write_stdout(line.as_bytes())).map(|()| Exit::Success)
}

fn list(generator: Generator, args: &OrderArgs) -> Result<Exit, Failure> {
    let mut generator = if args.json { generator } else { generator.ungraded() };
    let progress = Progress::for_order();
    let stop = timer(args, &progress);
    let (search, mut printer) = (search(args, &stop), Printer::new(&progress));
    let (mut made, mut flushed, mut names_rules) = (0, Instant::now(), false);
    while let Some(puzzle) = generator.next(&search).map_err(Failure::new)? {
        let mut record = if args.json {
            Record::json(&puzzle, Exit::Success)
        } else {
            Record::text(plain(&puzzle, made == 0), Exit::Success)
        };
        names_rules |= made == 0 && record.text.starts_with(RULES_LINE);
        made += 1;
        record.input_end = (generator.progress() * Progress::WHOLE as f64) as u64;
        printer.push(record)?;
        if made == 1 || flushed.elapsed() >= PAUSE {
            printer.flush()?;
            flushed = Instant::now();
        }
    }
    // Whatever is appended to this output must not fall under its rules.
    if names_rules {
        printer.push(Record::text(format!("{RULES_LINE} {{}}\n"), Exit::Success))?;
    }
    printer.finish()?;
    let asked = args.n.unwrap_or(DEFAULT_N);
    let made_here = if args.shard.is_some() {
        format!("this shard has {made}")
    } else {
        format!("only {made}")
    };
    let (remark, exit) = match generator.finish() {
        Some(Finish::Exhausted) if !args.all => (
            format!("note: fewer such puzzles exist than the {asked} asked for: {made_here}"),
            Exit::Success,
        ),
        Some(Finish::Exhausted) if made == 0 && args.shard.is_none() => {
            ("note: no such puzzle exists".into(), Exit::Success)
        }
        Some(Finish::GaveUp) => (
            format!(
                "unfinished: random draws found no more than {made}; fewer than {asked} such puzzles may exist"
            ),
            Exit::Unfinished,
        ),
        None => (format!("unfinished: time ran out after {made} puzzles"), Exit::Unfinished),
        Some(_) => return Ok(Exit::Success),
    };
    progress.suspend(|| output::write_stderr(&(remark + "\n")));
    Ok(exit)
}

/// The first puzzle names the rules, unless `solve` finds the same answers without them.
fn plain(puzzle: &Generated, is_first: bool) -> String {
    let mut text = String::new();
    if is_first && !is_self_evident(puzzle.rules()) {
        text = format!("{RULES_LINE} {}", Record::json(puzzle.rules(), Exit::Success).text);
    }
    puzzle.report.puzzle.lines().for_each(|line| text.extend([&*printable(line), "\n"]));
    text + if puzzle.report.kind == Kind::Skeleton { "\n" } else { "" }
}

/// The answers at one move are those at the fewest.
fn is_self_evident(rules: &Rules) -> bool {
    let mut rules = rules.clone();
    rules.sticks.moves = rules.sticks.moves.filter(|moves| moves.range() != (1..=1));
    rules == Rules::default()
}

/// Says when the time is up, and keeps the progress line moving meanwhile.
fn timer<'a>(args: &'a OrderArgs, progress: &'a Progress) -> impl Fn() -> bool + Sync + 'a {
    let start = Instant::now();
    move || {
        progress.tick();
        args.timeout.is_some_and(|timeout| start.elapsed() >= timeout)
    }
}
