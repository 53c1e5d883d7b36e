//! Puzzles whose answers are published, or follow from a short argument.

use truesum::Rules;

use crate::{count, equations};

/// From github.com/norvig/pytudes and github.com/arnaud-m/cryptator.
#[test]
fn published_puzzles_have_their_counts() {
    let mut rules = Rules::default();
    rules.letters.no_zero_words = true;
    for (puzzle, base, solutions, one) in [
        ("ODD*ODD=FREAKY", 10, 2, "677*677=458329"),
        ("SIN^2+COS^2=UNITY", 10, 1, "235^2+142^2=75389"),
        ("WRIGHT+WRIGHT=TO*FLY+FLIGHT", 10, 2, "413058+413058=82*769+763058"),
        ("GOLD*IRON=LEAD*TIN", 10, 1, "2754*1678=5034*918"),
        ("FARES=FEE*FEE", 6, 1, "15324=122*122"),
        ("AA+B=CD;A*A=A", 10, 1, "11+9=20;1*1=1"),
    ] {
        rules.letters.base = base;
        let found = equations(puzzle, &rules);
        assert!(found.len() == solutions && found.contains(&one.into()), "{puzzle}: {found:?}");
    }
}

#[test]
fn millions_of_solutions_are_counted() {
    let mut rules = Rules::default();
    rules.leading_zeros = true;
    // Swapping the two words pairs off the 10! ways to place the digits.
    assert_eq!(count("ABCDE<FGHIJ", &rules), 3_628_800 / 2);
    // Each pair of factors has one product.
    assert_eq!(count("???*???=??????", &rules), 1_000_000);
}

#[test]
fn huge_powers_are_decided() {
    let rules = Rules::default();
    // A power of 0 or 1 has one digit, and any other has over a hundred.
    assert_eq!(count("A^BCDB=EF", &rules), 0);
    // A is 2 or more, or else A is 1 and D is 0. B is not 0.
    assert_eq!(count("A^BCCCCCC>D", &rules), 8 * 8 * 8 * 7 + 8 * 7);
    // The exponent is odd, and 10^odd is -1 modulo 11.
    assert_eq!(equations("10^A0000000000001%11=B0;A<3", &rules), ["10^20000000000001%11=10;2<3"]);
    assert_eq!(equations("A^999999999=8^333333333", &rules), ["2^999999999=8^333333333"]);
}
