//! A question that closes the text of a puzzle, as in `△+○=9，△-○=1，求△×○=？`.
//!
//! Any word of such a question could also be letters, so it counts only if the puzzle lacks it.

use std::ops::Range;

use truesum_model::message::{BadText, Note};
use truesum_model::spelling::{blanked, is_invisible, is_relation, narrow, plain};
use truesum_model::{Error, Extreme, Kind, Rules};

use crate::line::{is_east_asian, letter_length, states_property};
use crate::lines::{is_rule_line, is_sign, is_whole, span_in};
use crate::notes::Notes;

/// Each word of a question is looked for in the whole puzzle, so this keeps the time linear.
const LONGEST: usize = 1000;
const CUES: [&str; 8] = ["求", "问", "则", "那么", "请问", "试求", "find ", "what is "];
/// What may stand before the conditions.
const OPENINGS: [&str; 4] = ["已知", "如果", "若", "if "];
/// These end a question, which then needs no cue.
const ASKING: [&str; 2] = ["多少", "几"];
const VERBS: [&str; 3] = ["等于", "是", "为"];
const FILLERS: [&str; 5] = ["可以", "可能", "分别", "各", "的值"];
const EXTREMES: [(Extreme, &str, [&str; 2]); 2] = [
    (Extreme::Largest, "largest", ["的最大值", "最大"]),
    (Extreme::Smallest, "smallest", ["的最小值", "最小"]),
];

pub(crate) struct Closing<'a> {
    /// The text before the question. Every byte keeps its offset.
    pub puzzle: String,
    /// There is none if it only asks for several letters, which every solution gives.
    pub question: Option<Asked<'a>>,
    pub notes: Vec<Note>,
}

pub(crate) struct Asked<'a> {
    pub cue: &'static str,
    pub text: &'a str,
    /// Of the whole question.
    pub span: Range<usize>,
}

pub(crate) fn split<'a>(text: &'a str, rules: &Rules) -> Result<Option<Closing<'a>>, Error> {
    let may_ask = matches!(rules.kind, None | Some(Kind::Letters))
        && !rules.sticks.roman
        && rules.sticks.total.is_none()
        && (!text.is_ascii() || text.contains(' '));
    if !may_ask {
        return Ok(None);
    }
    let lower = text.to_ascii_lowercase();
    let cued = CUES.into_iter().filter_map(|cue| Some((lower.find(cue)?, Some(cue)))).min();
    let body = text.trim_end_matches(|c| is_separator(c) || is_invisible(c));
    let last = body.rsplit(is_separator).next().map(|last| (body.len() - last.len(), None));
    cued.into_iter()
        .chain(last)
        .find_map(|(start, cue)| split_at(text, start, cue, rules))
        .transpose()
}

fn split_at<'a>(
    text: &'a str,
    start: usize,
    cue: Option<&'static str>,
    rules: &Rules,
) -> Option<Result<Closing<'a>, Error>> {
    let (before, tail) = text.split_at(start);
    let head = before.trim_end_matches(|c| is_separator(c) || is_invisible(c));
    if head.is_empty() || tail.len() > LONGEST {
        return None;
    }
    let Wording { text: inside, is_question, extreme } = Wording::of(tail, head);
    let (parts, is_open) = parts(inside, head)?;
    let is_apart = before[head.len()..].contains(is_separator);
    let is_meant = match cue {
        Some(cue) => {
            is_apart || is_open || is_question || !(cue.is_ascii() || head.contains(is_east_asian))
        }
        // `△=? ○=?` would be no condition.
        None => {
            is_question || (parts.len() > 1 && inside.matches(is_relation).count() == parts.len())
        }
    };
    let is_condition =
        |line: &str| (is_whole(line) && !is_rule_line(line)) || states_property(line);
    if !is_meant
        || head.ends_with(|c| is_sign(c) || c == '…')
        || !head.split(['\n', '\r']).any(is_condition)
        || states_property(tail)
    {
        return None;
    }
    let span = span_in(text, tail.trim_matches(is_invisible), 0);
    let fault = |cause| Some(Err(Error::at(span.clone(), cause)));
    if let Some((_, option)) = extreme.filter(|&(way, _)| rules.sticks.extreme != Some(way)) {
        return fault(BadText::ExtremeInWords(option));
    }
    let mut notes = Notes::default();
    let opening = opening(head).unwrap_or_default();
    if !opening.is_empty() {
        notes.quote(Note::Dropped, head[opening.clone()].trim());
    }
    let is_letter = |part: &&str| letter_length(part) == part.len() && head.contains(part);
    let question = match parts[..] {
        [text] => Some(Asked { cue: cue.unwrap_or(CUES[0]), text, span }),
        _ if extreme.is_none() && parts.iter().all(is_letter) => {
            notes.quote(Note::Dropped, &text[span]);
            None
        }
        _ => return fault(BadText::SeveralQuestions),
    };
    let puzzle = blanked(head, |at, _| opening.contains(&at));
    Some(Ok(Closing { puzzle, question, notes: notes.into() }))
}

/// A question without its words.
struct Wording<'a> {
    text: &'a str,
    /// Whether its last words show it to be one.
    is_question: bool,
    /// With the key of its option.
    extreme: Option<(Extreme, &'static str)>,
}

impl<'a> Wording<'a> {
    fn of(tail: &'a str, head: &str) -> Self {
        let is_pause = |c: char| is_invisible(c) || is_separator(c) || narrow(c) == ':';
        let mut own = Self { text: tail.trim_matches(is_pause), is_question: false, extreme: None };
        while CUES.iter().any(|cue| !head.contains(cue) && own.drop_first(cue)) {
            own.text = own.text.trim_start_matches(is_pause);
        }
        let whole = own.text;
        own.text = whole.trim_end_matches(is_open_mark);
        let has_gap = own.text.len() < whole.len();
        let asks = own.drop_last(&ASKING, head);
        own.is_question = (own.drop_last(&VERBS, head) && has_gap) || asks;
        if !own.is_question {
            own.text = match whole.strip_suffix(|c| plain(c) == '?') {
                Some(rest) if !rest.contains(is_relation) => rest,
                _ => whole,
            };
        }
        while own.drop_last(&FILLERS, head) {}
        let is_asked = |&(_, name, words): &(_, &str, [&str; 2])| {
            own.drop_last(&words, head) || own.drop_first(&format!("the {name} "))
        };
        own.extreme = EXTREMES.into_iter().find(is_asked).map(|(way, name, _)| (way, name));
        let _ = own.drop_first("the value of ") || own.drop_first("value of ");
        own
    }

    fn drop_first(&mut self, word: &str) -> bool {
        let is_first =
            self.text.get(..word.len()).is_some_and(|own| own.eq_ignore_ascii_case(word));
        self.text = &self.text[if is_first { word.len() } else { 0 }..];
        is_first
    }

    fn drop_last(&mut self, words: &[&str], head: &str) -> bool {
        let mut unused = words.iter().filter(|&word| !head.contains(word));
        let rest = unused.find_map(|word| self.text.strip_suffix(word));
        rest.inspect(|rest| self.text = rest.trim_end_matches(is_invisible)).is_some()
    }
}

/// The expressions that are asked for, and whether one ends in `=?`. There are none if the text
/// states anything.
fn parts<'a>(mut text: &'a str, head: &str) -> Option<(Vec<&'a str>, bool)> {
    let ands: Vec<char> = "和与、".chars().filter(|&c| c == '、' || !head.contains(c)).collect();
    let is_joint = |c: char| is_separator(c) || ands.contains(&c);
    let is_gap = {
        let is_box_taken = head.contains('□');
        move |c: char| is_open_mark(c) && !(c == '□' && is_box_taken)
    };
    let (mut parts, mut is_open) = (Vec::new(), false);
    while !text.is_empty() {
        let (part, mut rest) =
            text.split_at(text.find(|c| is_joint(c) || is_relation(c)).unwrap_or(text.len()));
        if rest.starts_with(is_relation) {
            let side = rest.strip_prefix(|c| plain(c) == '=')?;
            rest = side.trim_start_matches(is_gap);
            let gap = &side[..side.len() - rest.len()];
            // In `=?5` and `=(A+B)` the side goes on.
            let is_closed = gap.ends_with(|c| is_invisible(c) || narrow(c) == ')')
                && !gap.chars().all(is_invisible);
            if !(rest.is_empty()
                || rest.starts_with(is_joint)
                || (is_closed && !rest.starts_with(is_sign)))
            {
                return None;
            }
            is_open = true;
        }
        parts.push(part.trim_matches(is_invisible));
        text = rest.trim_start_matches(|c| is_joint(c) || is_invisible(c));
    }
    (!parts.is_empty()).then_some((parts, is_open))
}

/// The bytes of a word such as `已知` before the first condition, with its colon.
fn opening(head: &str) -> Option<Range<usize>> {
    let start = head.find(char::is_alphabetic).filter(|&at| !head[..at].contains(is_sign))?;
    OPENINGS.into_iter().find_map(|word| {
        head[start..].get(..word.len()).filter(|own| own.eq_ignore_ascii_case(word))?;
        let rest =
            head[start + word.len()..].trim_start_matches(|c| is_invisible(c) || narrow(c) == ':');
        let may_go_on = word.chars().count() == 1 && rest.starts_with(is_east_asian);
        let recurs = rest.contains(|c| is_east_asian(c) && word.contains(c));
        let is_operand = rest.starts_with(|c| is_sign(c) || plain(c) == '*');
        (!may_go_on && !recurs && !is_operand).then_some(start..head.len() - rest.len())
    })
}

fn is_separator(c: char) -> bool {
    matches!(narrow(c), ';' | ',' | '.' | '。' | '\n' | '\r')
}

/// A part of the gap that is left for the answer.
fn is_open_mark(c: char) -> bool {
    is_invisible(c) || "?_()".contains(plain(c))
}
