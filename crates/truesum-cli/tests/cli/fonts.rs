use std::fs;

use truesum::Font;

use super::{Run, command, run, saved_forms};

const SEVEN: &str = include_str!("../../../../docs/fonts/four-stick-seven.toml");
const ELEVEN: &str = include_str!("../../../../docs/fonts/eleven.toml");

/// Runs in a folder that holds the font as `my.toml`.
fn with_font(arguments: &str, font: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.toml"), font).unwrap();
    Run::of(command(arguments).current_dir(&folder))
}

fn extending(glyph: &str) -> String {
    format!("format = 1\nextends = 'classic'\n[[glyph]]\n{glyph}\n")
}

#[test]
fn a_font_file_is_read_however_it_is_saved() {
    for saved in saved_forms(SEVEN).into_iter().chain([SEVEN.replace('\n', "\r").into()]) {
        let solved = with_font("solve 7-7=7 --add 2 --font my.toml", saved);
        assert!(solved.stdout.contains("\n7-0=7\n"), "{}", solved.stderr);
    }
}

#[test]
fn a_font_writes_itself_back_and_knows_its_name() {
    for name in ["classic", "either-one", "loose"] {
        let font = Font::from_toml(&run(&format!("font {name} --toml")).stdout).unwrap();
        assert_eq!(font.name(), Some(name));
    }
    for file in
        [SEVEN, ELEVEN, &SEVEN.replace("replace", "laid"), &SEVEN.replace("classic", "loose")]
    {
        let font = Font::from_toml(file).unwrap();
        assert_eq!(font.name(), None);
        assert_eq!(Font::from_toml(&font.to_toml()).unwrap(), font);
    }
}

#[test]
fn laid_chooses_the_shape_of_the_puzzle() {
    let has_zero = |font: String| {
        with_font("solve 7-7=7 --add 2 --all --font my.toml", font).stdout.contains("\n7-0=7\n")
    };
    assert!(has_zero(SEVEN.replace("replace", "laid")));
    assert!(!has_zero(SEVEN.replace("replace = true", "")));
}

#[test]
fn a_bad_font_is_refused_with_place_and_cause() {
    let seven = |shapes: &str| extending(&format!("text = '7'\nshapes = {shapes}"));
    let cases = [
        (String::new(), "1, column 1", "format = 1"),
        ("format = 2\nnovel = 1".into(), "1, column 10", "newer truesum"),
        ("format = 1\nextend = 'classic'".into(), "2, column 1", "unknown key `extend`"),
        ("format = 1\nextends = 'bold'".into(), "2, column 11", "unknown font"),
        ("format = 1".into(), "1, column 10", "cannot lay 0 1 2"),
        (seven("[['tip']]"), "5, column 12", "unknown stick"),
        (seven("['top']"), "5, column 11", "expected a list"),
        (seven("[]"), "5, column 10", "needs a shape"),
        (seven("[[]]"), "5, column 11", "needs a stick"),
        (seven("[['top', 'top']]"), "5, column 19", "twice"),
        (seven("[['top', 'bar']]"), "5, column 19", "sign's cell"),
        (seven("[['top'], ['slant']]"), "5, column 20", "another kind of cell"),
        (seven("[['top'], ['top', 'middle']]"), "5, column 20", "equally many"),
        (seven("[['upper-right', 'lower-right']]"), "5, column 11", "both 1 and 7"),
        (seven("[['slant']]\nreplace = true"), "2, column 11", "cannot lay 7"),
        (seven("[['slant']]\nlaid = true"), "4, column 8", "cannot be laid"),
        (extending("text = 'A'\nshapes = [['top']]"), "4, column 8", "one or two digits"),
    ];
    for (font, place, cause) in cases {
        let Run { code, stderr, .. } = with_font("font my.toml", &font);
        assert_eq!(code, 2, "{font}");
        assert!(stderr.starts_with(&format!("error: my.toml, line {place}: ")), "{stderr}");
        assert!(stderr.contains(cause), "{stderr}");
    }
}
