//! Known puzzles, spellings, verdicts and limits.

use truesum::{Kind, Lang, Order, Search, Status, Wanted, check, solve};

use crate::support::{fault, rules, solved};

fn code(text: &str, options: &str) -> &'static str {
    solve(text, &rules(options), &Search::default()).expect_err(text).code()
}

#[test]
fn published_puzzles_have_their_counts() {
    for (text, options, count) in [
        ("√RESPECT = MATH", "", 1),
        ("(TO)! = KNOW*TITANS", "", 1),
        ("TAB^2=ABACUS", "shared_digits", 1),
        ("???+???=???", "digits=123456789 distinct_blanks", 336),
        ("  ***\nx ***\n-----\n  ***\n ***\n***\n-----\n*****", "each_digit=2", 1),
        ("1 2 3 4 5 6 7 8 9=100", "kind=signs join", 101),
        ("1 2 3 4 5 6 7 8 9=100", "kind=signs join signs=+-", 11),
        ("A+B=C", "sticks=14", 2),
        ("A+B=C", "sticks=24", 128),
    ] {
        assert_eq!(solved(text, options, Wanted::Count).count, count, "{text}");
    }
}

#[test]
fn functions_and_properties_have_many_spellings() {
    for (clean, forms) in [
        (
            "prime(AB)",
            &["is_prime(AB)", "AB is prime", "ab IS A PRIME NUMBER", "AB是质数", "isprime( AB )"][..],
        ),
        (
            "A+B=9;square(A*B)",
            &["A+B=9, A*B is a perfect square", "A+B=9 and square(A*B)", "A+B=9\nsquare(A*B)"],
        ),
        (
            "A+B⋮3;AB⋮A+B",
            &["A+B is divisible by 3; AB is a multiple of A+B", "A+B能被3整除，AB是A+B的倍数"],
        ),
        ("√(AB)=C", &["sqrt(AB) = C"]),
        ("∛AB=C", &[r"$\sqrt[3]{AB}=C$"]),
        ("A! =BC", &["A ！ = BC"]),
        ("THIS+IS=ODD", &["THIS + IS = ODD"]),
    ] {
        for form in forms.iter().chain([&clean]) {
            assert_eq!(solved(form, "", Wanted::Count).puzzle, clean, "{form}");
        }
    }
    assert_eq!(solved("A!=BC", "", Wanted::Count).note_codes, ["differs"]);
    assert_eq!(solved("BC=A!", "", Wanted::Count).note_codes, ["closing-factorial"]);
    // Only a written fraction is a root.
    assert_eq!(solved("4^(A/B)=2", "", Wanted::Count).count, 0);
    assert_eq!(solved("A^(-1/2)=1/B", "", Wanted::Count).count, 2);
    assert_eq!(solved("1○2 □ 3 ( ) 4 = 10", "kind=signs", Wanted::Count).puzzle, "1 2 3 4=10");
}

#[test]
fn a_prime_is_proved_or_left_undecided() {
    // The least strong pseudoprime to the first twelve primes, and the prime 2^89 - 1.
    assert_eq!(
        solved("prime(318665857834031151167460+A);A=1", "", Wanted::All).status,
        Status::Unsolvable
    );
    assert_eq!(solved("prime(2^61-A);A=1", "", Wanted::All).count, 1);
    assert_eq!(solved("prime(2^101-A);A=1", "", Wanted::All).status, Status::Unsolvable);
    let report = solved("prime(2^89-A);A=1", "", Wanted::All);
    assert!(report.is_undecided());
    assert_eq!(report.note_codes, ["too-large-to-decide"]);
    assert_eq!(fault("prime(2^89-A)", "", "A=1"), Some("too-large"));
    assert_eq!(fault("prime(318665857834031151167460+A)", "", "A=1"), Some("false"));
}

#[test]
fn a_verdict_names_what_is_wrong() {
    for (text, options, answer, expected) in [
        ("AA+BB+CC=ABC", "ask=A+B+C=?", "A+B+C = 18", None),
        ("AA+BB+CC=ABC", "ask=A+B+C", "17", Some("wrong-value")),
        ("SEND+MOST=MONEY", "largest", "10875", Some("not-best")),
        ("AB+CD", "largest", "97+86=183", None),
        ("AB+CD", "largest", "97+86=184", Some("false")),
        ("  *.*\n+ *.*\n-----\n  *.*", "largest", "9.9", None),
        ("  A.B\n+ C.D\n-----\n  E.F", "ask=a.b largest", "8.7", None),
        ("√AB=C", "", "sqrt(16)=4", None),
        ("4 4 4 4=5", "kind=signs brackets", "(4×4+4)÷4", None),
        ("?+?=8", "distinct_blanks", "4+4=8", Some("shared-digit")),
        ("o+o=8", "odd=o", "2+6=8", Some("digit-not-allowed")),
        ("?+?=?", "digits=123 each_digit=1", "1+1=2", Some("digit-count")),
        ("√A=B", "", "√8=3", Some("undefined")),
        ("1 2 3=6", "kind=signs", "1+(2+3)=6", Some("other-shape")),
        ("1 2 3=6", "kind=signs signs=+", "1×2×3=6", Some("sign-not-allowed")),
        ("1 2 3=15", "kind=signs", "12+3=15", Some("other-shape")),
        ("12 3=6", "kind=signs", "1+2+3=6", Some("other-shape")),
        ("1 2 3=6", "kind=signs", "3+2+1=6", Some("changed-digit")),
        ("1 2 3=4", "kind=signs", "-1+2+3=4", Some("other-shape")),
        ("(1 2) 3=6", "kind=signs brackets", "1+2+3=6", Some("other-shape")),
        ("A+A=B", "sticks=16", "1+2=3", Some("two-digits")),
        ("A+B=C", "sticks=14", "1+1=2", Some("too-few-sticks")),
        ("A", "sticks=7 largest", "171", Some("not-best")),
    ] {
        assert_eq!(fault(text, options, answer), expected, "{answer} for {text}");
    }
    let rules = rules("kind=signs brackets");
    let verdict =
        check("(1 2) 3 4=2", "((1+2)+(3-4))=2", &rules, Lang::En, &Search::default()).unwrap();
    assert_eq!(verdict.equation.as_deref(), Some("(1+2)+3-4=2"));
}

#[test]
fn written_brackets_stay() {
    let report = solved("(1 2) 3=9", "kind=signs", Wanted::All);
    assert_eq!(
        report.solutions.iter().map(|found| &found.equation).collect::<Vec<_>>(),
        ["(1+2)*3=9"]
    );
    assert_eq!(
        solved("1+2*3=9", "kind=signs brackets", Wanted::All).solutions[0].equation,
        "(1+2)*3=9"
    );
    assert_eq!(solved("1 2 3=-4", "kind=signs", Wanted::All).solutions[0].equation, "1-2-3=-4");
}

#[test]
fn bad_questions_and_large_puzzles_are_refused_by_name() {
    let many = ["1"; 22].join(" ") + "=1";
    for (text, options, expected) in [
        ("A+B=C", "ask=A+Z", "letter-not-in-puzzle"),
        ("?+B=C", "ask=?+B", "blank-in-question"),
        ("A+B=C", "ask=A>B", "not-an-expression"),
        ("A+B=CD is even", "", "misplaced-property"),
        ("A+prime(B)=C", "", "misplaced-property"),
        ("AB is divisible by 3 and 4", "", "prose-in-property"),
        ("A+B=9; AB不是质数", "", "prose-in-property"),
        ("学+习=9; 学习也是质数", "", "prose-in-property"),
        ("AB is not prime", "largest", "unknown-property"),
        ("A+B=9; AB是合数", "", "unknown-property"),
        ("A+B=C", "ask=Z.B", "not-an-expression"),
        ("x+x=8", "odd=x even=x", "odd-and-even"),
        ("123=6", "kind=signs", "no-gap"),
        ("1 A=6", "kind=signs", "not-a-gap"),
        ("-1 2=1", "kind=signs", "leading-minus"),
        (&many, "kind=signs", "too-many-ways"),
        (&["11"; 20].join(" "), "kind=signs", "too-many-digits"),
        ("AB+C=D", "sticks=20", "letter-in-number"),
        ("A+B=C", "sticks=10001", "too-many-sticks"),
        ("A+B=C", "sticks=20 largest", "not-one-number"),
        ("I+I=I", "roman new_signs", "roman-with"),
    ] {
        assert_eq!(code(text, options), expected, "{text}");
    }
    let mut order = Order::new(Kind::Letters);
    order.rules = rules("shared_digits");
    assert_eq!(
        truesum::Generator::new(&order).err().map(|error| error.code()),
        Some("not-for-orders")
    );
}

#[test]
fn a_puzzle_with_no_answer_suggests_the_signs() {
    let mut search = Search::default();
    search.suggest = true;
    for (text, options, option) in [
        ("1 2 3 4 5=10", "", "--kind signs"),
        ("1○2○3○4=10", "", "--kind signs"),
        ("4 4 4 4=3", "kind=signs", "--brackets"),
    ] {
        let report = solve(text, &rules(options), &search).unwrap();
        assert!(report.suggestions.iter().any(|found| found.option == option), "{text}");
    }
    assert_eq!(solved("?+?=?", "each_digit=1", Wanted::All).note_codes, ["places-do-not-fit"]);
    assert_eq!(solved("A+B=10", "smallest", Wanted::All).note_codes, ["constant-question"]);
    assert_eq!(solved("AB is divisible by 7", "largest", Wanted::All).values.unwrap(), ["98"]);
    assert_eq!(solved("ABC⋮4", "exclude_given smallest", Wanted::All).values.unwrap(), ["108"]);
    assert_eq!(solved("A", "sticks=6 smallest", Wanted::All).note_codes, ["zero-is-smallest"]);
    assert_eq!(solved("A", "sticks=6 smallest no_zero_words", Wanted::All).values.unwrap(), ["6"]);
}
