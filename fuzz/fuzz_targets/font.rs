#![no_main]

use truesum::{Font, Rules};
use truesum_fuzz::{exercise, require_placed};

libfuzzer_sys::fuzz_target!(|text: &str| match Font::from_toml(text) {
    Err(error) => require_placed(&error, text),
    Ok(font) => {
        assert_eq!(Font::from_toml(&font.to_toml()).as_ref(), Ok(&font));
        font.chart();
        let mut rules = Rules::default();
        rules.sticks.font = font;
        exercise("17+6=4", &rules);
    }
});
