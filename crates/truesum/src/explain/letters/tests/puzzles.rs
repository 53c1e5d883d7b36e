//! Small random puzzles: a true calculation with some of its digits hidden, now and then spoilt.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use truesum_model::Rules;

/// Few enough fillings to try them all.
const MOST_FILLINGS: u32 = 8000;

pub(super) struct Case {
    pub text: String,
    pub rules: Rules,
}

fn below(rng: &mut ChaCha8Rng, limit: u32) -> u32 {
    rng.next_u32() % limit
}

fn spell(number: u32, base: u32) -> String {
    let head = if number < base { String::new() } else { spell(number / base, base) };
    format!("{head}{}", number % base)
}

pub(super) fn random_case(rng: &mut ChaCha8Rng) -> Case {
    let base = 3 + below(rng, 4);
    let [a, b, c] = [4, 3, 2].map(|length| base + below(rng, base.pow(length) - base));
    let show = |number: u32| spell(number, base);
    let text = match below(rng, 12) {
        0..4 => format!("{}+{}={}", show(a), show(b), show(a + b)),
        4 => format!("{}+{}+{}={}", show(a), show(b), show(c), show(a + b + c)),
        5 => format!("{}-{}={}", show(a + b), show(b), show(a)),
        6 => format!("{}+{}={}+{}", show(a + c), show(b), show(b + c), show(a)),
        7 => format!("{}*{}={}", show(b), show(c / 2), show(b * (c / 2))),
        8 => format!("{}/{}={};{}%{}<{}", show(b * c), show(c), show(b), show(a), show(c), show(c)),
        9 if below(rng, 4) == 0 => {
            format!("{}%{}={}", show(c * c), show(base - 1), show(c * c % (base - 1)))
        }
        9 if below(rng, 3) == 0 => format!("{}//{}={}", show(a * c), show(c), show(a)),
        9 => multiplication(b, c, base),
        _ => division(a * (1 + below(rng, base)), c, base),
    };
    let mut rules = Rules::default();
    rules.letters.base = base as u8;
    rules.leading_zeros = below(rng, 6) == 0;
    rules.letters.exclude_letters = below(rng, 8) == 0;
    Case { text: hide(&text, base, rng), rules }
}

/// Sums of single digits, now and then with a product, an inequality or a wrong total.
pub(super) fn random_sums(rng: &mut ChaCha8Rng) -> Case {
    let (base, letters) = [(10, 2), (10, 3), (6, 4)][below(rng, 3) as usize];
    let (first, step) = (below(rng, base), base - 1);
    let value = |letter: u32| i64::from((first + letter * step) % base);
    let lines = letters - 1 + below(rng, 3).min(1) + below(rng, 8) / 7;
    let line = |_| {
        let [a, b] = [(); 2].map(|()| below(rng, letters));
        let name = |letter: u32| char::from(b'A' + letter as u8);
        let (mut text, mut total) = match below(rng, 12) {
            0 => return format!("{}<={}", name(a), spell(value(a) as u32, base)),
            1 => (format!("{}*{}", name(a), name(b)), value(a) * value(b)),
            _ => (name(a).to_string(), value(a)),
        };
        for _ in 0..=below(rng, 3) {
            let letter = below(rng, letters);
            let is_taken = below(rng, 4) == 0 && value(letter) <= total;
            text += &format!("{}{}", if is_taken { '-' } else { '+' }, name(letter));
            total += if is_taken { -value(letter) } else { value(letter) };
        }
        let total = total as u32 + below(rng, 12) / 11;
        let letter = (0..letters).find(|&letter| value(letter) == i64::from(total));
        let total = letter.map_or(spell(total, base), |letter| name(letter).into());
        if below(rng, 5) == 0 { format!("{total}={text}") } else { format!("{text}={total}") }
    };
    let text = Vec::from_iter((0..lines).map(line)).join(";");
    let mut rules = Rules::default();
    rules.letters.base = base as u8;
    Case { text, rules }
}

fn hide(text: &str, base: u32, rng: &mut ChaCha8Rng) -> String {
    let most = MOST_FILLINGS.ilog(base);
    let letters = if below(rng, 2) == 0 { base.min(most) } else { below(rng, 3) };
    let (shift, mut blanks) = (below(rng, base), most - letters);
    let digits = text.chars().filter(char::is_ascii_digit).count() as u32;
    let cover = |symbol: char| {
        let Some(digit) = symbol.to_digit(10) else { return symbol };
        let digit = if below(rng, 80) == 0 { below(rng, base) } else { digit };
        if (digit + shift) % base < letters {
            char::from(b'A' + digit as u8)
        } else if blanks > 0 && below(rng, digits) < most {
            blanks -= 1;
            '?'
        } else {
            char::from(b'0' + digit as u8)
        }
    };
    text.chars().map(cover).collect()
}

fn row(number: u32, place: usize, base: u32) -> String {
    format!("{:>1$}\n", spell(number, base), 12 - place)
}

const RULE: &str = "------------\n";

fn multiplication(a: u32, b: u32, base: u32) -> String {
    let partial = |place: usize| b / base.pow(place as u32) % base * a;
    let rows: String = (0..2)
        .filter(|&place| partial(place) > 0)
        .map(|place| row(partial(place), place, base))
        .collect();
    format!(
        "{}x{}{RULE}{rows}{RULE}{}",
        row(a, 0, base),
        &row(b, 0, base)[1..],
        row(a * b, 0, base)
    )
}

fn division(dividend: u32, divisor: u32, base: u32) -> String {
    let heading = format!("{}){}", spell(divisor, base), spell(dividend, base));
    let mut text = format!("{}{RULE}{heading:>12}\n", row(dividend / divisor, 0, base));
    let mut left = dividend;
    for place in (0..8).rev() {
        let (unit, is_first) = (base.pow(place as u32), left == dividend);
        let taken = left / unit / divisor * divisor;
        if taken > 0 {
            text += &if is_first { String::new() } else { row(left / unit, place, base) };
            text += &(row(taken, place, base) + RULE);
            left -= taken * unit;
        }
    }
    text + &row(left, 0, base)
}
