#![no_main]

use truesum::{Rules, judge};
use truesum_fuzz::{briefly, require_placed};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rules = Rules::default();
    let alpha = briefly(|search| judge::alpha(text, search));
    for answer in [judge::game(text, &rules), judge::fewest(text, &rules), alpha] {
        answer.err().inspect(|error| require_placed(error, text));
    }
});
