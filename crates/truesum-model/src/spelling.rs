//! The many ways that keyboards, books and web pages spell one character.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Spaces of any width, and the marks of direction and joining that pasting brings along.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

pub fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII twin of a full-width character.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

/// The character that the one-line language uses for this one.
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '−' | '‐'..='―' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '﹦' | '🟰' => '=',
        '□' | '☐' | '▢' | '❓' | '❔' => '?',
        _ => narrow(c),
    }
}

/// A geometric shape, a dingbat or an emoji, unless it spells a sign, a blank or a list's number.
pub fn is_shape(c: char) -> bool {
    let is_pictured = matches!(c,
        '∆' | '∇' | '⊙' | '⊚' | '⌚' | '⌛' | '⏩'..='⏺' | '■'..='❵' | '➔'..='➿' | '⬀'..='⯿' | '🀀'..='🃿' | '🇦'..='🫿');
    is_pictured && plain(c) == c && !c.is_alphanumeric()
}

pub fn is_square_bracket(c: char) -> bool {
    "[]【】〔〕".contains(narrow(c))
}

pub fn is_relation(c: char) -> bool {
    matches!(plain(c), '=' | '<' | '>' | '≠' | '≤' | '≥' | '⋮')
}

/// The text with spaces in place of the characters that `is_blanked` picks, by place and character.
/// Every byte keeps its offset, so errors keep their places.
pub fn blanked(text: &str, is_blanked: impl Fn(usize, char) -> bool) -> String {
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

pub const QUOTES: &str = "\"'`“”„‘’‚«»‹›「」『』＂＇";

pub fn is_quote(c: char) -> bool {
    !c.is_ascii_alphanumeric() && QUOTES.contains(c)
}

pub fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(is_invisible);
    let inside = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inside.map_or(text, |inside| inside.trim_matches(is_invisible))
}

/// An accent, or the vowel or last consonant of a Korean syllable that is spelt in parts.
pub fn joins_letter(c: char) -> bool {
    !c.is_ascii() && (is_combining_mark(c) || matches!(c, '\u{1160}'..='\u{11ff}'))
}

/// The name of a letter with its marks: composed, and a capital unless case matters.
pub fn letter_name(typed: &str, case_sensitive: bool) -> String {
    if typed.starts_with(is_shape) {
        // The joiner makes one emoji of several.
        let name: String =
            typed.chars().filter(|&c| c == '\u{200d}' || !is_zero_width(c)).collect();
        return name.trim_end_matches(is_zero_width).into();
    }
    let fold = |c| if case_sensitive { c } else { capital(c) };
    typed.chars().filter(|&c| !is_zero_width(c)).map(narrow).nfc().map(fold).nfc().collect()
}

/// A letter whose capital is two letters, such as `ß`, stays as it is.
fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    match (letter, upper.next(), upper.next()) {
        ('ẞ', ..) => 'ß',
        (_, Some(single), None) => single,
        _ => letter,
    }
}
