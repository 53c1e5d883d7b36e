//! The two matchstick problems of the olympiads, in their own formats.

use truesum::judge::{fewest, game};
use truesum::{Font, Rules};

#[test]
fn fewest_refuses_a_number_over_999() {
    let error = truesum::judge::fewest("1 1000 1", &Default::default()).unwrap_err();
    assert!(error.column() == Some(3) && error.cause().contains("0 to 999"), "{error}");
}

#[test]
fn game_answers() {
    for (input, output) in [
        ("1+1=3#", "1+1=2#"),
        ("1+1=3+5#", "No"),
        ("11+77=34#", "17+17=34#"),
        ("4=64#", "4=04#"),
        ("-5=9999995#", "No"),
        ("1+1=2#", "No"),
        ("6=0#", "0=0#"),
        ("\u{feff} 1 + 1 = 3 #*anything# é\r\n", "1+1=2#"),
        (
            "1000000000000000000000003=1000000000000000000000001+1#",
            "1000000000000000000000002=1000000000000000000000001+1#",
        ),
    ] {
        assert_eq!(game(input, &Rules::default()).unwrap(), output, "{input}");
    }
}

#[test]
fn fewest_answers_in_both_fonts() {
    let mut either_one = Rules::default();
    either_one.sticks.font = Font::named("either-one").unwrap();
    for (input, classic, either) in [
        ("5 7 7", "1", "1"),
        ("5+7=7", "1", "1"),
        ("\u{feff} 5\r\n7  7\r\n", "1", "1"),
        ("1 1 2", "0", "0"),
        ("1 1 6", "5", "4"),
        ("0 1 62", "7", "5"),
        ("0 0 22", "5", "5"),
        ("1 1 1", "No", "No"),
    ] {
        assert_eq!(fewest(input, &Rules::default()).unwrap(), classic, "{input}");
        assert_eq!(fewest(input, &either_one).unwrap(), either, "{input}");
    }
}

#[test]
fn errors_have_a_place_and_a_cause() {
    let rules = Rules::default();
    for (result, column, cause) in [
        (game("1+1=3\n", &rules), 6, "end with #"),
        (game("1*1=3#", &rules), 2, "only the signs"),
        (game("1+1#", &rules), 4, "no '='"),
        (game("1+x=3#", &rules), 3, "letters"),
        (game("#", &rules), 1, "empty"),
        (fewest("5 07 7", &rules), 3, "start with 0"),
        (fewest("5 7\n", &rules), 4, "input ends"),
        (fewest("5 -7 7", &rules), 3, "'-'"),
        (fewest("5 7 7 7", &rules), 7, "after the third"),
    ] {
        let error = result.unwrap_err();
        assert!(error.column() == Some(column) && error.cause().contains(cause), "{error}");
    }
}
