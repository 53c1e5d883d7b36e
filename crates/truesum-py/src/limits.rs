//! Runs one search: its clock, its threads and Ctrl-C.
//!
//! The calling thread only waits, without the interpreter lock, and lets Python handle signals.
//! Each search has a pool of its own, since a pool that was kept would have no threads after a fork.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use truesum::Search;
use truesum_cli::host::STACK_BYTES;

/// A search that lasts this long starts again on more threads.
const SLOW: Duration = Duration::from_millis(3);
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(25);

/// The timeout in seconds, and the number of threads.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(Option<f64>, Option<usize>);

impl Limits {
    pub const ALONE: Self = Self(None, Some(1));

    /// `work` may be stopped and called a second time.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        mut work: impl FnMut(Search) -> T + Send,
    ) -> PyResult<T> {
        let (Self(timeout, jobs), start) = (self, Instant::now());
        let is_late = || timeout.is_some_and(|seconds| start.elapsed().as_secs_f64() >= seconds);
        py.detach(|| {
            if jobs == Some(1) {
                return attempt(1, &is_late, &mut work);
            }
            let was_slow = AtomicBool::new(false);
            let is_slow = || {
                was_slow.fetch_or(start.elapsed() >= SLOW, Relaxed);
                was_slow.load(Relaxed)
            };
            let outcome = attempt(1, &|| is_late() || is_slow(), &mut work)?;
            // With no time for a second attempt, the finds of the first are kept.
            if !was_slow.load(Relaxed) || is_late() {
                return Ok(outcome);
            }
            let cores = available_parallelism().map_or(1, usize::from);
            attempt(jobs.map_or(cores, |jobs| jobs.min(cores)), &is_late, &mut work)
        })
    }
}

fn attempt<T: Send>(
    threads: usize,
    is_over: &(dyn Fn() -> bool + Sync),
    work: &mut (impl FnMut(Search) -> T + Send),
) -> PyResult<T> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|e| PyRuntimeError::new_err(format!("cannot start a thread: {e}")))?;
    let interrupted = AtomicBool::new(false);
    let stop = || interrupted.load(Relaxed) || is_over();
    let mut search = Search::default();
    search.parallel = threads > 1;
    search.stop = Some(&stop);
    let (sender, receiver) = channel();
    pool.in_place_scope(|scope| {
        scope.spawn(move |_| drop(sender.send(work(search))));
        loop {
            match receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(outcome) => return Ok(outcome),
                // The work panicked, and the scope passes that on.
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the search ended with no result"));
                }
                // An interpreter that is shutting down cannot be attached to.
                Err(RecvTimeoutError::Timeout) => Python::try_attach(|py| py.check_signals())
                    .unwrap_or(Ok(()))
                    .inspect_err(|_| interrupted.store(true, Relaxed))?,
            }
        }
    })
}
