use super::feed;

fn brief(puzzle: &str, options: &str) -> String {
    feed(&format!("solve --file - {options}"), puzzle).stdout
}

#[test]
fn an_answer_from_the_other_side_is_not_already_true() {
    assert_eq!(
        brief("6=8+1", "--upside-down"),
        "6=8+1: a unique solution in 0 moves: 1+8=9 (read upside down)\n"
    );
    assert_eq!(brief("1+8=9", "--upside-down"), "1+8=9: already true\n");
}

#[test]
fn a_range_of_moves_names_the_shortest() {
    assert!(brief("6+4=4", "--move 1..2").contains("solutions, the shortest in 1 move: "));
}
