//! The characters that layouts are typed in.

/// Whether a line of text is a rule of a column layout, such as `-----`, `___`, `= = =` or `───`.
pub fn is_rule_line(line: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || "\u{feff}+|┌├│".contains(c);
    line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || is_filler(c))
}

fn is_stroke(c: char) -> bool {
    "-_=─━═—–―−‾¯－＿＝￣".contains(c)
}
