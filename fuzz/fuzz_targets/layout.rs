#![no_main]

use truesum_fuzz::{exercise, rules_for};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (puzzle, mut rules) = rules_for(text);
    rules.kind = Some(truesum::Kind::Skeleton);
    exercise(puzzle, &rules);
});
