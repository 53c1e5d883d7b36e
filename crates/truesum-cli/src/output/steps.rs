//! Explanations as people read them.

use truesum::{Explanation, Lang, Status};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const COLUMNS: usize = 80;
/// Deeper assumptions are indented no further, so that their text keeps some room.
const DEEPEST: usize = 12;

/// The puzzle, its numbered steps with their diagrams, and the difficulty.
pub fn describe(explanation: &Explanation, lang: Lang) -> String {
    let mut text = format!("{}\n", explanation.puzzle);
    let digits = explanation.steps.len().to_string().len();
    let mut wants_gap = true;
    for (number, step) in (1..).zip(&explanation.steps) {
        let label = format!("{number:>digits$}. {}", "  ".repeat(step.depth.min(DEEPEST)));
        let margin = " ".repeat(label.len());
        text += if wants_gap { "\n" } else { "" };
        for (index, line) in wrap(&step.text, COLUMNS - label.len()).into_iter().enumerate() {
            text += &format!("{}{line}\n", if index == 0 { &label } else { &margin });
        }
        wants_gap = step.diagram.is_some();
        text += if wants_gap { "\n" } else { "" };
        for line in step.diagram.iter().flat_map(|diagram| diagram.lines()) {
            text += format!("{margin}{line}").trim_end();
            text += "\n";
        }
    }
    if explanation.status != Status::Unfinished {
        text += &format!("\n{}\n", lang.describe_difficulty(explanation.difficulty));
    }
    text
}

/// Breaks at spaces and between Chinese characters, so never inside a word or an equation.
fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let is_wide = |character: char| character.width() == Some(2);
    let may_break = |at: usize| {
        let (before, after) = text.split_at(at);
        !after.starts_with([' ', '，', '。', '、', '；', '：', '？', '！', '）'])
            && (before.ends_with(' ') || (before.ends_with(is_wide) && !before.ends_with('（')))
    };
    let breaks = text.char_indices().map(|(at, _)| at).filter(|&at| may_break(at));
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for next in breaks.chain([text.len()]) {
        if end > start && text[start..next].trim_end().width() > columns {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn lines_keep_equations_whole_and_never_start_with_a_stop() {
        assert_eq!(wrap("so 12-4=8 is it", 5), ["so", "12-4=8", "is it"]);
        assert_eq!(wrap("两边相等。好", 8), ["两边相", "等。好"]);
    }
}
