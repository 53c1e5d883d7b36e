//! Ctrl-C. It waits for no search and no read, only for a write that has begun.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{mem, process, thread};

use crate::output;

const EXIT: i32 = 130;

static IS_COMMAND: AtomicBool = AtomicBool::new(false);

/// Says that the process is the command's to end. A host that only calls a search keeps its Ctrl-C.
pub fn own_process() {
    IS_COMMAND.store(true, Relaxed);
}

/// Takes over Ctrl-C. That costs a thread, so it waits until the run may last or has output to
/// protect. Until then the system's own way of ending a program leaves nothing behind.
pub fn watch() {
    static WATCHING: Once = Once::new();
    if !IS_COMMAND.load(Relaxed) {
        return;
    }
    WATCHING.call_once(|| {
        let mut is_first = true;
        // Where the system refuses, its own way remains.
        let _ = ctrlc::set_handler(move || {
            // A write may never end, as into a pipe that nobody reads, so this thread stays free.
            let end = || output::wind_up(|| process::exit(EXIT));
            if !mem::take(&mut is_first) || thread::Builder::new().spawn(end).is_err() {
                process::exit(EXIT);
            }
        });
    });
}
