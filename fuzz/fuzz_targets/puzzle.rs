#![no_main]

use truesum_fuzz::{exercise, rules_for};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (puzzle, rules) = rules_for(text);
    exercise(puzzle, &rules);
});
