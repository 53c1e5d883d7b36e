//! The options that bound a search.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};
use truesum::{Search, Wanted};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// List every solution
    #[arg(long, conflicts_with_all = ["limit", "count"])]
    all: bool,
    /// List N solutions at most [default: 10]
    #[arg(long, value_name = "N", conflicts_with = "count", value_parser = limit)]
    limit: Option<usize>,
    /// Count every solution and list none
    #[arg(long)]
    count: bool,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Say which rules would give an unsolvable stick puzzle an answer [default: unless --file]
    #[arg(long, overrides_with = "no_suggest")]
    pub suggest: bool,
    /// Do not look for such rules
    #[arg(long)]
    pub no_suggest: bool,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl SearchArgs {
    pub fn wanted(&self) -> Wanted {
        match self.limit {
            Some(limit) => Wanted::UpTo(limit),
            None if self.all => Wanted::All,
            None if self.count => Wanted::Count,
            None => Search::default().wanted,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    /// Use N threads at most [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Counting the cores reads several system files, so ask only when threads are wanted.
    pub fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(cores, usize::from)
    }
}

fn limit(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "give a whole number from 1, or use --all")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds, such as 30 or 0.5"),
    }
}
