//! A baseline: tries every board that is exactly three moves from a puzzle.
//!
//! Reads equations of digits, `+`, `-` and `=`, one a line. Prints each one's answers on a line.

use std::io::stdin;

const MOVES: usize = 3;
const SEGMENTS: u8 = 7;
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
/// A sign has three places: the bar, the upright and the second bar. Its top bit marks the cell.
const SIGN_PLACES: u8 = 3;
const SIGNS: [(u8, u8); 3] = [(b'-', 0x81), (b'+', 0x83), (b'=', 0x85)];

/// A cell, and the bit of one stick in it.
type Place = (usize, u8);
/// The symbol that each shape shows, or 0.
type Symbols = [u8; 256];

/// Calls `visit` with each choice of `count` places flipped.
fn flip(board: &mut [u8], places: &[Place], count: usize, visit: &mut impl FnMut(&mut [u8])) {
    for (index, &(cell, bit)) in places.iter().enumerate() {
        board[cell] ^= bit;
        if count == 1 {
            visit(board);
        } else {
            flip(board, &places[index + 1..], count - 1, visit);
        }
        board[cell] ^= bit;
    }
}

/// Gives up at the first cell that shows nothing.
fn is_true(board: &[u8], symbols: &Symbols) -> bool {
    let (mut balance, mut number, mut side, mut sign) = (0_i64, None, 1, 1);
    for &shape in board {
        match (symbols[usize::from(shape)], number) {
            (0, _) | (b'0'..=b'9', Some(0)) => return false,
            (digit @ b'0'..=b'9', _) => {
                number = Some(number.unwrap_or(0) * 10 + i64::from(digit - b'0'));
            }
            (b'=', _) if side < 0 => return false,
            (symbol, _) => {
                balance += side * sign * number.take().expect("a sign lies between two numbers");
                sign = if symbol == b'-' { -1 } else { 1 };
                side = if symbol == b'=' { -1 } else { side };
            }
        }
    }
    side < 0 && number.is_some_and(|number| balance == sign * number)
}

fn answers(puzzle: &str, symbols: &Symbols) -> Vec<String> {
    let shape = |symbol| symbols.iter().position(|&shown| shown == symbol).expect("a symbol") as u8;
    let mut board: Vec<u8> = puzzle.bytes().map(shape).collect();
    let places = puzzle.bytes().enumerate().flat_map(|(cell, symbol)| {
        let count = if symbol.is_ascii_digit() { SEGMENTS } else { SIGN_PLACES };
        (0..count).map(move |place| (cell, 1 << place))
    });
    let (filled, empty): (Vec<Place>, Vec<Place>) =
        places.partition(|&(cell, bit)| board[cell] & bit != 0);
    let mut answers = Vec::new();
    flip(&mut board, &filled, MOVES, &mut |board| {
        flip(board, &empty, MOVES, &mut |board| {
            if is_true(board, symbols) {
                answers
                    .push(board.iter().map(|&at| char::from(symbols[usize::from(at)])).collect());
            }
        });
    });
    answers
}

fn main() {
    let mut symbols = [0; 256];
    for (symbol, shape) in (b'0'..).zip(DIGITS).chain(SIGNS) {
        symbols[usize::from(shape)] = symbol;
    }
    for line in stdin().lines() {
        println!("{}", answers(&line.expect("a line of text"), &symbols).join(" "));
    }
}
