//! The oracle's own geometry and fonts. A place is a letter, and a shape is a set of places.
//!
//! A digit has `a` to `f` clockwise from the top, and `g` in the middle. A sign has the bar `h`, the
//! upright `i`, the second bar `j`, the diagonals `k` and `l`, and `m`, which makes a 4 of a `+`.
//! A capital is where a stick lands that has no twin when the board is turned round.

pub type Shape = u128;

pub const DIGIT_PLACES: &str = "abcdefg";
pub const SIGN_PLACES: &str = "hijklmM";

pub fn shape(places: &str) -> Shape {
    places.bytes().fold(0, |shape, place| shape | 1 << place)
}

/// Every way to fill some of these places.
pub fn fillings(places: &str) -> Vec<Shape> {
    places.bytes().fold(vec![0], |shapes, place| {
        shapes.iter().flat_map(|shape| [*shape, shape | 1 << place]).collect()
    })
}

pub fn turned(shape: Shape) -> Shape {
    let opposite = |place: u8| match place {
        b'a'..=b'c' => place + 3,
        b'd'..=b'f' => place - 3,
        b'g'..=b'l' | b'n'..=b'q' => place,
        _ => place ^ b'a' ^ b'A',
    };
    (0..128).filter(|place| shape >> place & 1 == 1).map(|place| 1 << opposite(place)).sum()
}

/// Uprights `n` and `o` and diagonals `p` and `q` look the same from both sides of the table.
pub fn roman(letter: char) -> Shape {
    shape(["n", "pr", "pq", "ns", "nst", "nuv", "nwxo"]["IVXLCDM".find(letter).unwrap()])
}

/// A text, and the shapes that stand for it alike.
pub struct Glyph {
    pub text: &'static str,
    pub shapes: Vec<Shape>,
}

const CLASSIC: &str = "0:abcdef 2:abdeg 3:abcdg 4:bcfg 5:acdfg 6:acdefg 8:abcdefg 9:abcdfg \
                       -:h +:hi =:hj /:k *:kl";

/// The first glyph of each symbol lays the puzzle.
pub fn font(name: &str) -> Vec<Glyph> {
    let own = match name {
        "classic" => "1:bc 7:abc",
        "either-one" => "1:bc,ef 7:abc",
        "loose" => "1:bc,ef 7:abc 6:cdefg 9:abcfg 7:abcf 1:b,c,e,f 11:bcef 4:him",
        "tall-seven" => "1:bc 7:abcf",
        "small-zero" => "1:bc 7:abc 0:cdeg,abfg 11:bcef",
        _ => panic!("the oracle has no font {name}"),
    };
    let glyph = |entry: &'static str| {
        let (text, shapes) = entry.split_once(':').unwrap();
        Glyph { text, shapes: shapes.split(',').map(shape).collect() }
    };
    CLASSIC.split(' ').chain(own.split(' ')).map(glyph).collect()
}
