//! A puzzle as people paste it is the puzzle in its clean form.

use truesum::{Error, Lang, Report, Rules, Search, check, solve};

fn solved(text: &str) -> Result<Report, Error> {
    solve(text, &Rules::default(), &Search::default())
}

fn under(option: &str, value: &str, text: &str) -> Report {
    let mut rules = Rules::default();
    rules.set(option, value).unwrap();
    solve(text, &rules, &Search::default()).unwrap()
}

fn assert_same(clean: &str, forms: &[&str]) {
    let expected = solved(clean).unwrap();
    assert_eq!(expected.puzzle, clean);
    for form in forms {
        let found = solved(form).unwrap_or_else(|error| panic!("{form}: {error}"));
        assert_eq!(
            (&found.puzzle, &found.solutions),
            (&expected.puzzle, &expected.solutions),
            "{form}"
        );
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
    assert_same("ABCD*4=DCBA", &[" ABCD\nx 4\n= DCBA"]);
    assert_same("1*?+3=12", &["1x*+3=12"]);
    assert_eq!(under("roman", "true", "Ⅹ+Ⅰ=Ⅸ").puzzle, "X+I=IX");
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
        ("  4?7\n+ 12\n-----\n  439", "add or remove spaces"),
        ("1\t6+4=4", "number in a list"),
        ("T A X I + A = B U S", "letter or times"),
    ] {
        assert!(solved(text).unwrap_err().cause().contains(cause), "{text}");
    }
    assert_eq!(solved("3. 6+§=4").unwrap_err().column(), Some(6));
}

#[test]
fn shapes_and_emoji_are_letters() {
    for (text, equation) in [
        ("○4+19=63", "44+19=63"),
        ("○ - 2 = 6", "8-2=6"),
        ("☆ x 3 = 21", "7*3=21"),
        ("○ ○4+19=63", "44+19=63"),
        ("•○4+19=63", "44+19=63"),
        ("■ 5 + 1 ■ = 4 8", "35+13=48"),
        ("🍎+🍎+🍎=2🍎+3-2🍎+3*2+🍎-1", "4+4+4=24+3-24+3*2+4-1"),
        ("❤️+❤=8", "4+4=8"),
        ("👩‍🚀+👩=3; 👩‍🚀>👩; 👩>0", "2+1=3;2>1;1>0"),
        ("🇫🇷🇩🇪+1=43", "42+1=43"),
        ("□+□+△=11，□+△=8", "3+3+5=11;3+5=8"),
    ] {
        let report = solved(text).unwrap();
        assert!(report.is_unique(), "{text}");
        assert_eq!(report.solutions[0].equation, equation);
        assert_eq!(solved(&report.puzzle).unwrap().solutions, report.solutions, "{text}");
    }
    assert_eq!(solved("□+□=4").unwrap().count, 5);
    assert_same("6+4=4", &["○ 6+4=4", "✅ 6+4=4", "▪6+4=4"]);
}

#[test]
fn the_rules_name_other_blanks() {
    for (named, text, clean) in [
        ("x", "xx+X=1x7", "??+?=1?7"),
        ("x", "2ˣ=x6", "2^?=?6"),
        ("x", "xx x 3 = x1", "??*3=?1"),
        ("口", "口口+口=107", "??+?=107"),
        ("#", "## + # = ##7", "??+?=??7"),
        ("#", "# + # = 17", "?+?=17"),
        ("○☆", "○ ○ + ☆ = 1 0 7", "??+?=107"),
        ("□", "□+△=17", "?+△=17"),
        ("*", "1*3×2=2*6", "1?3×2=2?6"),
        (".", "..+.=10.", "??+?=10?"),
    ] {
        assert_eq!(under("blanks", named, text).puzzle, clean);
        assert_eq!(under("blanks", named, clean).puzzle, clean);
    }
    assert_eq!(Rules::default().set("blanks", "x7").unwrap_err().code(), "not-a-blank");
}

#[test]
fn a_star_is_a_blank_where_no_sign_can_stand() {
    assert_same("??+?=??7", &["**+*=**7", "** + * = **7", "__+_=__7"]);
    assert_same("??+?=??", &["* * + * = * *"]);
    assert_same("2?-3=?9", &["2* - 3 = *9"]);
    assert_same("??*?=?1", &["** * * = *1", "** × * = *1", "** x * = *1"]);
    assert_same("1?3*2=2?6+?", &["1*3×2=2*6+*"]);
    assert_same("AB*C=??8", &["AB*C=**8"]);
    assert_same("A*-B=-12", &["A * -B = -12"]);
    assert_same("AB^C=DEF", &["AB**C=DEF", "AB ** C = DEF", "ABᶜ=DEF"]);
}

#[test]
fn books_and_programs_spell_signs_in_their_own_ways() {
    assert_same("AB/C=D", &["AB:C=D.", "AB : C = D。", "AB: C=D", "AB：C=D", r"$AB \div C=D$"]);
    assert_same("12/4=3", &["12: 4=3"]);
    assert_same("A^2+B^-1=C^10", &["A^2+B^-1=C¹⁰", "A^{2}+B^-1=C^{10}"]);
    assert_same("ABCD+1000=2345", &["A,BCD + 1,000 = 2,345"]);
    assert_same(
        "A+B=10;A>7",
        &["A+B='10' && A>'7'", "A+B=10 &&\nA>7 ## the larger", "## Two\nA+B=10, A>7"],
    );
    assert_same("1+A=B+2", &["'1'+A=B+'2'", "=\"1+A=B+2\"", "'1+A=B+2"]);
    assert_same("?*?=12", &[r"$\square\times\square=12$", r"\(\Box \cdot \Box = 12\)"]);
    assert_same("(AB/C)=△", &[r"$$\frac{\overline{AB}}{C}=\triangle$$"]);
    assert_eq!(solved("A+-B=8").unwrap().count, 2);
}

#[test]
fn a_remainder_is_less_than_its_divisor() {
    assert_same(
        "??/6=7……?",
        &["□□÷6=7…□", "??/6=7...?", "??÷6=7 R ?", "??/6=7r?", "□□÷6=7余□", "??/6=7 remainder ?"],
    );
    let report = solved("??/6=7……?").unwrap();
    let found: Vec<_> = report.solutions.iter().map(|found| found.equation.clone()).collect();
    assert_eq!(found, (0..6).map(|left| format!("{}/6=7……{left}", 42 + left)).collect::<Vec<_>>());
    assert_eq!(solved("AB/C=DRE").unwrap().puzzle, "AB/C=DRE");
}

#[test]
fn empty_brackets_of_any_shape_are_a_box() {
    assert_same(
        "4?7+12=439",
        &["4[]7 + 12 = 439", "4[ ]7+12=439", "4【】7+12=439", "4［　］7+12=439"],
    );
    assert!(solved("[A+B]*2=8").unwrap_err().cause().contains("write ( )"));
    assert!(solved(" 4[]7\n+  12\n-----\n  439").unwrap_err().cause().contains("for a box"));
}

#[test]
fn decimals_on_a_line_are_set_in_columns() {
    for (text, equation) in [
        ("3.?+1.5=?.2", "3.7+1.5=5.2"),
        ("2. ３．□ ＋ １．５ ＝ □．２。", "3.7+1.5=5.2"),
        ("5-0.?5=4.2?", "5-0.75=4.25"),
        ("1.?×3=?.2", "1.4*3=4.2"),
        ("?.?÷2=1.7", "3.4/2=1.7"),
    ] {
        let report = solved(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(report.is_unique() && report.note_codes.contains(&"point-is-decimal"), "{text}");
        assert_eq!(report.solutions[0].equation, equation);
        assert_eq!(solved(&report.puzzle).unwrap().solutions, report.solutions, "{text}");
    }
    assert_eq!(solved("3.?+1=4").unwrap().puzzle, "?+1=4");
}

#[test]
fn an_instruction_in_words_names_its_option() {
    for (text, option) in [
        ("Move 2 matches: 5+5=8", "--move 2"),
        ("move one stick 5+5=8", "--move 1"),
        ("5+5=8 (remove two matchsticks)", "--remove 2"),
        ("移动一根火柴，使等式成立：5+5=8", "--move 1"),
        ("添两根火柴5+5=8", "--add 2"),
        ("Move some matches\n5+5=8", "--move"),
    ] {
        let error = solved(text).unwrap_err();
        assert!(
            error.code() == "budget-in-words" && error.cause().ends_with(option),
            "{text}: {error}"
        );
    }
    assert_same("MOVE+STICK=12345", &["move + stick = 12345"]);
}

#[test]
fn whole_conditions_make_a_system() {
    assert_same(
        "AB+C=DE;ABC>200",
        &[
            "AB+C=DE\nABC>200",
            "AB+C=DE,ABC>200",
            "AB+C=DE，\r\nABC>200.",
            "(1) AB+C=DE\n(2) ABC>200",
            "AB+C=DE and ABC>200",
        ],
    );
    assert_same("A+B=C;-A+7=B", &["A+B=C\n-A+7=B"]);
    assert_same("AB+C=DE", &["AB+\nC=DE", "AB+C\n=DE", "AB\n+C\n=DE"]);
    assert_same("A+B=C=7", &["A+B=C\n=7"]);
}

#[test]
fn whatever_is_dropped_or_guessed_gets_a_note() {
    for (text, code) in [
        ("3. 6+4=4", "list-number"),
        ("○ 6+4=4", "dropped"),
        ("A+A=B.", "dropped"),
        ("Solve AB+A=BC", "closed-up"),
        ("_+_=17", "read-as-blank"),
        ("AB*C=**8", "mixed-stars"),
        ("2x3=5", "x-is-times"),
        ("🍎+🍎+🍎=30", "one-digit-each"),
        ("□+△=17", "box-is-letter"),
        ("xx+x=96", "x-is-letter"),
        ("口口+口=96", "may-be-blank"),
        ("VI+IV=XX", "may-be-roman"),
        ("1,00A+1=1,002", "thousands"),
        ("A+B=12,345+A=349", "comma-joins"),
        ("??/6=7R?", "marks-remainder"),
        ("AB÷7=8余C", "marks-remainder"),
        ("??÷7=8余数?", "marks-remainder"),
        ("ABC/1=8r3", "may-mark-remainder"),
        ("1：2+1:2=1", "colon-divides"),
        ("6+4=1🔥", "one-number"),
        ("已知A+A=已知B", "one-number"),
        ("Ⅵ+Ⅳ=ⅩⅩ", "may-be-roman"),
        ("（ ）+3=7", "brackets-are-blank"),
        ("1*3×2=6", "mixed-stars"),
        ("  9*\n- 1*\n  11\n----\n  88", "unsigned-row-is-added"),
        ("  ○○\n+  □\n----\n  20", "may-be-blank"),
    ] {
        let mut codes = solved(text).unwrap().note_codes;
        codes.dedup();
        assert_eq!(codes, [code], "{text}");
    }
    for text in ["SEND + MORE = MONEY", "S E N D + M O R E = M O N E Y", "AB x C = DE"] {
        assert!(solved(text).unwrap().notes.is_empty(), "{text}");
    }
}

#[test]
fn two_plausible_readings_are_refused_by_name() {
    for (text, code) in [
        ("Puzzle: AB+C=DE", "doubtful-colon"),
        ("AB+C=DE  FG+H=IJ", "doubtful-gap"),
        ("1,000+A=1,00A=1,002", "doubtful-comma"),
        ("* * * + * * = * * * *", "doubtful-star"),
        ("A,5+1=4,5", "stray-comma"),
        ("A²B=C", "missing-sign"),
        ("$2^AB=C$", "missing-sign"),
        (r"$2\overline{AB}=CD$", "missing-sign"),
        ("$AB_7=CD$", "unknown-command"),
        ("A+B=C……D", "misplaced-remainder"),
        ("6+4=4\n5+7=2", "several-stick-puzzles"),
        ("1.5+2.5=5", "decimal-in-line"),
        ("5.2=3.?+1.5", "decimal-in-line"),
        ("?+1.2.3=4", "decimal-in-line"),
        ("Fill in the boxes: 4?+?7=100", "words-before-puzzle"),
        ("Fill in the boxes 4?+?7=100", "words-before-puzzle"),
        ("Use each of 1-9 once, please: ???+???=???", "words-before-puzzle"),
        ("想一想，填一填：4□+□7=100", "words-before-puzzle"),
        ("ABCDEF x GHIJK = L", "too-many-letters"),
    ] {
        assert_eq!(solved(text).map(|report| report.puzzle).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn no_solution_comes_with_the_readings_that_have_one() {
    let mut search = Search::default();
    search.suggest = true;
    for (text, option) in [
        ("VI+II=VI", "--roman"),
        ("xx+x=107", "--blanks x"),
        ("口口+口=107", "--blanks 口"),
        ("☆☆+☆=107", "--blanks ☆"),
        ("AB+C=D", "--leading-zeros"),
        ("AB/C=DE; -C=FB; -FB=0", "--kind skeleton"),
        ("  xx\n+  x\n----\n 107", "--blanks x"),
    ] {
        let report = solve(text, &Rules::default(), &search).unwrap();
        let options: Vec<_> = report.suggestions.iter().map(|found| &*found.option).collect();
        assert!(options.contains(&option), "{text}: {options:?}");
    }
}

#[test]
fn an_answer_is_read_as_a_puzzle_is() {
    for (puzzle, answer) in [
        ("AB/C=D", "56 : 7 = 8。"),
        ("AB^2=CDE", "29**2=841"),
        ("AB^2=CDE", "29²=841"),
        ("A^2=BC", r"$7^{2}=49$"),
        ("A+B=C;A>B", "2+1=3, 2>1"),
        ("A+B=C;A>B", "2+1=3\n2>1"),
        ("??/6=7……?", "45÷6=7 r 3"),
        ("A???+A=A??2", "1,001+1=1,002"),
        ("□+△=17", "□=8, △=9"),
        ("👩‍🚀+❤=3", "👩‍🚀=1, ❤️=2"),
        ("AB*C=DE", "13 x 4 = 52"),
        ("-A+8=7", "'-1+8=7"),
    ] {
        let verdict =
            check(puzzle, answer, &Rules::default(), Lang::En, &Search::default()).unwrap();
        assert!(verdict.correct, "{answer}: {}", verdict.reason);
    }
}
