//! Runs the `console` examples of the manual. `TRYCMD=overwrite` updates their output.

#[test]
fn examples_print_what_the_manual_shows() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
