//! The many ways that keyboards, books and web pages spell one character.

/// Spaces of any width, and the marks of direction and joining that pasting brings along.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

pub(crate) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII twin of a full-width character.
pub(crate) fn narrow(c: char) -> char {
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
