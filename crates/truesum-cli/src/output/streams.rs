//! Standard output and standard error, under one lock that Ctrl-C waits for.

use std::io::{self, Write};
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::escape::printable_lines;
use super::progress;
use crate::exit::Failure;
use crate::interrupt;

/// A signal does not cut a write of this size short.
const ATOMIC_BYTES: usize = 4096;

/// Whole records that standard output has yet to get. Every write holds this lock.
static PENDING: Mutex<String> = Mutex::new(String::new());

/// Keeps Ctrl-C waiting while it is held.
pub(super) fn hold() -> MutexGuard<'static, String> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds a record to those that wait for the next write, and gives the size of them all.
pub(super) fn queue(record: String) -> usize {
    let mut pending = hold();
    if pending.is_empty() {
        *pending = record;
    } else {
        *pending += &record;
    }
    pending.len()
}

/// Writes the records that wait, then these bytes.
pub fn write_stdout(bytes: &[u8]) -> Result<(), Failure> {
    let mut pending = hold();
    let records = mem::take(&mut *pending);
    write(records.as_bytes()).and_then(|()| write(bytes)).map_err(Failure::from_stdout)
}

fn write(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > ATOMIC_BYTES {
        interrupt::watch();
    }
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush())
}

/// Where standard error fails too, the exit status is all that can tell.
pub fn write_stderr(text: &str) {
    let _held = hold();
    let _ = io::stderr().write_all(printable_lines(text).as_bytes());
}

/// Takes the progress line away, writes the records that wait, and lets nothing more be written
/// until `end` returns.
pub fn wind_up(end: impl FnOnce()) {
    let _no_new_line = progress::clear();
    let pending = hold();
    let _ = write(pending.as_bytes());
    end();
}
