//! The many ways that keyboards, books and web pages spell one character.

/// Spaces of any width, and the marks of direction and joining that pasting brings along.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

pub(crate) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII twin of a full-width character.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

/// The character that the one-line language uses for this one.
pub(crate) fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '−' | '‐'..='―' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '﹦' => '=',
        '□' | '☐' | '▢' => '?',
        _ => narrow(c),
    }
}

/// The text with spaces in place of the characters that `is_blanked` picks, by place and character.
/// Every byte keeps its offset, so errors keep their places.
pub(crate) fn blanked(text: &str, is_blanked: impl Fn(usize, char) -> bool) -> String {
    let space = |c: char| match c.len_utf8() {
        1 => " ",
        2 => "\u{a0}",
        3 if c >= '\u{3000}' => "\u{3000}",
        3 => "\u{2002}",
        _ => "    ",
    };
    let piece = |(at, c): (usize, char)| match is_blanked(at, c) {
        true => space(c),
        false => &text[at..at + c.len_utf8()],
    };
    text.char_indices().map(piece).collect()
}
