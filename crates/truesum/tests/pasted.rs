//! A puzzle as people paste it is the puzzle in its clean form.

use truesum::{Error, Report, Rules, Search, solve};

fn solved(text: &str) -> Result<Report, Error> {
    solve(text, &Rules::default(), &Search::default())
}

fn assert_same(clean: &str, forms: &[&str]) {
    let expected = solved(clean).unwrap();
    assert_eq!(expected.puzzle, clean);
    for form in forms {
        assert_eq!(solved(form).as_ref(), Ok(&expected), "{form}");
    }
}

#[test]
fn signs_digits_and_letters_have_many_spellings() {
    assert_same(
        "SEND+MORE=MONEY",
        &["Send + more = MONEY", "ＳＥＮＤ＋ｍｏｒｅ＝ＭＯＮＥＹ", "S E N D + M O R E = M O N E Y"],
    );
    assert_same("6*4=21", &["6×4=21", "6 · 4 ＝ ２１", "6x4=21", "6 X 4 = 21", "６ｘ４=21"]);
    assert_same("8/2-1=5", &["8÷2−1=5", "8 ÷ 2 – 1 = 5"]);
    assert_same("A+B!=C;A<=1;B>=9", &["A+B≠C；A≤1；B≥9", "A+B=\u{338}C;A＜＝1;B>=9"]);
    assert_same("MAß+É=ÉAA", &["maß+e\u{301}=éaa", "MAẞ+E\u{301}=ÉAA"]);
    assert_same("가+가=나", &["\u{1100}\u{1161}+가=나"]);
}

#[test]
fn spaces_of_any_width_mean_nothing() {
    assert_same(
        "16+4=14",
        &["1\u{200b}6\u{a0}+\u{202f}4\t=\t14\u{200e}", "\u{feff}16\u{3000}+4=14\r\n"],
    );
}

#[test]
fn bullets_numbers_and_quotes_are_left_out() {
    let marks =
        ["• ", "* ", "·", "3. ", "12) ", "(3) ", "（3）", "3、", "３．", "③", "b) ", "3: ", "3.\t"];
    for clean in ["6+4=4", "-1+2=7", "AB+A=BCC"] {
        for mark in marks.into_iter().filter(|&mark| mark != "（3）" || !clean.starts_with('-')) {
            assert_same(
                clean,
                &[
                    &format!("{mark}{clean}"),
                    &format!("{mark}“{clean}”"),
                    &format!("\"{mark}{clean}\""),
                ],
            );
        }
    }
    assert_same("-6+4=4", &["- 6+4=4", "– 6+4=4"]);
    assert_same("(1)-A=B", &["(1) - A = B"]);
    assert_same("(A)*B=AB", &["(A) x B = AB"]);
}

#[test]
fn an_x_is_times_only_between_operands() {
    assert_same("AB*C=DE", &["AB x C = DE", "ab x c = de", "A B x C = D E"]);
    assert_same("A*X*B=CD", &["A x X x B = CD"]);
    assert_same("?*?=12", &["?x?=12"]);
    assert_same("SIX+X=TEN", &["six + x = ten", "S I X + X = T E N"]);
    assert_same("1X2+A=145", &["1x2+a=145"]);
    assert_same("1X2+X=145", &["1x2+x=145"]);
}

#[test]
fn what_is_ambiguous_names_its_cause() {
    for (text, cause) in [
        ("1.5+2=3", "decimal point"),
        ("1\t6+4=4", "number in a list"),
        ("T A X I + A = B U S", "letter or times"),
    ] {
        assert!(solved(text).unwrap_err().cause().contains(cause), "{text}");
    }
    assert_eq!(solved("3. 6+§=4").unwrap_err().column(), Some(6));
}
