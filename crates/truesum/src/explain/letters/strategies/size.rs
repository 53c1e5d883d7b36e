//! Sizes: a number or a digit that would make one side too large for the other.

use std::rc::Rc;

use truesum_model::{Digits, Expr, Sign};

use super::relation::{Relation, side_text};
use super::spans::span_of;
use super::{Argument, Findings, Part};
use crate::explain::letters::fact::Fact;
use crate::explain::letters::reason::{Comparison, Excess, Reason};
use crate::explain::letters::state::{Narrowing, Span, State};
use crate::explain::letters::word::{Towards, Word};

/// A new bound is worth a step if it takes one in this many of a number's values away.
const LEAST_GAIN: i64 = 8;

/// The strategy bounds one word of a relation.
pub(in crate::explain::letters) struct Size {
    relation: Rc<Relation>,
    word: usize,
    /// Each place where it stands.
    copies: Vec<usize>,
}

impl Size {
    pub fn all(relation: &Rc<Relation>) -> impl Iterator<Item = Self> {
        let words = &relation.words;
        let is_first =
            |&word: &usize| words[..word].iter().all(|other| other.cells != words[word].cells);
        let copies = |word: usize| {
            (0..words.len()).filter(|&other| words[other].cells == words[word].cells).collect()
        };
        let size = move |word| Self { relation: relation.clone(), word, copies: copies(word) };
        (0..words.len()).filter(is_first).map(size)
    }

    fn own(&self) -> &Word {
        &self.relation.words[self.word]
    }

    /// The side whose least is too much for the other, if there is one.
    fn too_large(&self, spans: &[Span]) -> Option<usize> {
        let sign = self.relation.sign;
        let [left, right] = &self.relation.sides;
        let ((low, high), (least, most)) = (span_of(left, spans)?, span_of(right, spans)?);
        match sign {
            Sign::Equal | Sign::LessOrEqual if low > most => Some(0),
            Sign::Equal | Sign::GreaterOrEqual if least > high => Some(1),
            Sign::Less if low >= most => Some(0),
            Sign::Greater if least >= high => Some(1),
            _ => None,
        }
    }

    /// Gives the word another span, wherever it stands.
    fn suppose(&self, spans: &mut [Span], span: Span) {
        self.copies.iter().for_each(|&copy| spans[copy] = span);
    }

    /// The furthest value in one direction that does not clash, if that is a real gain.
    fn furthest(&self, spans: &mut [Span], (least, most): Span, towards: Towards) -> Option<i64> {
        let is_up = towards == Towards::Larger;
        // How far from the end a value lies, such that all up to that end clash.
        let mut clashes = |distance: i64| {
            self.suppose(
                spans,
                if is_up { (most - distance, most) } else { (least, least + distance) },
            );
            self.too_large(spans).is_some()
        };
        let mut out = if self.own().range.is_some() { (most - least) / LEAST_GAIN } else { 0 };
        let mut kept = most - least;
        clashes(out).then_some(())?;
        while kept - out > 1 {
            let middle = out + (kept - out) / 2;
            if clashes(middle) { out = middle } else { kept = middle }
        }
        Some(if is_up { most - kept } else { least + kept })
    }

    /// The spans of the word that these narrowings rule out.
    fn ruled_out(&self, state: &State, (least, most): Span, narrowings: &[Narrowing]) -> Vec<Span> {
        let unit = self.own().range.map_or(1, |(_, unit)| unit);
        let spans = |&narrowing: &Narrowing| match narrowing {
            Narrowing::AtLeast(_, bound) => vec![(least, bound / unit - 1)],
            Narrowing::AtMost(_, bound) => vec![(bound / unit + 1, most)],
            Narrowing::Digits(var, kept) => {
                let ends = [(0, i64::from(kept.lowest()) - 1), (i64::from(kept.highest()) + 1, 63)];
                let gone = ends.map(|(low, high)| state.digits(var) & Digits::between(low, high));
                let gone = gone.into_iter().filter(|digits| !digits.is_empty());
                gone.map(|digits| (digits.lowest().into(), digits.highest().into())).collect()
            }
        };
        narrowings.iter().flat_map(spans).collect()
    }

    fn excess(&self, state: &State, spans: &[Span], is_supposed: bool) -> Excess {
        let (relation, variables) = (&*self.relation, state.variables);
        let large = self.too_large(spans).unwrap_or(0);
        let (mut points, mut premises) = (Vec::new(), Vec::new());
        for ((word, span), used) in relation.words.iter().zip(spans).zip(&relation.uses) {
            let is_least = used.is_rising == (used.side == large);
            let (point, evident) = (if is_least { span.0 } else { span.1 }, word.evident(state));
            let is_news = if is_least { point > evident.0 } else { point < evident.1 };
            let premise =
                variables.range(word, is_least.then_some(point), (!is_least).then_some(point));
            if is_news
                && !(is_supposed && word.cells == self.own().cells)
                && !premises.contains(&premise)
            {
                let exact = word.exact(state).unwrap_or_default();
                // A bound in round numbers does not rest on them.
                if point == if is_least { exact.0 } else { exact.1 } {
                    premises.extend(word.inner_limits(state));
                }
                premises.push(premise);
            }
            points.push((point, point));
        }
        let is_bare = |side: usize| matches!(relation.sides[side], Expr::Word(_));
        let value = |side: usize| {
            let (least, most) = span_of(&relation.sides[side], spans).unwrap_or_default();
            if side == large { least } else { most }
        };
        let worked = |side: usize| {
            let (expr, numeral) = (&relation.sides[side], variables.numeral(value(side)));
            let text = side_text(expr, &|word| variables.numeral(points[word].0.into()));
            match span_of(expr, &points) {
                _ if is_bare(side) => numeral,
                Some((least, most)) if least == most && least == value(side) => {
                    format!("{text} = {numeral}")
                }
                _ => {
                    let text = side_text(expr, &|word| state.spell(&relation.words[word].cells));
                    format!("{text} {} {numeral}", if side == large { "≥" } else { "≤" })
                }
            }
        };
        let own = relation.uses[self.word].side;
        let shown = if is_bare(own) && (is_supposed || !is_bare(1 - own)) { 1 - own } else { own };
        if is_supposed && shown != own {
            return Excess {
                premises,
                working: (!is_bare(shown)).then(|| worked(shown)),
                against: None,
            };
        }
        // That a number equals itself goes without saying.
        if is_bare(0) && is_bare(1) && value(0) == value(1) && !is_supposed && !premises.is_empty()
        {
            return Excess { premises, working: None, against: None };
        }
        let comparison = match shown == large {
            _ if value(0) == value(1) => Comparison::Equal,
            true => Comparison::More,
            false => Comparison::Less,
        };
        Excess {
            premises,
            working: Some(worked(shown)),
            against: Some((comparison, worked(1 - shown))),
        }
    }
}

impl Part for Size {
    fn words(&self) -> &[Word] {
        &self.relation.words
    }
}

impl Argument for Size {
    fn breadth(&self) -> usize {
        2
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn apply(&self, state: &State, findings: &mut Findings) {
        let word = self.own();
        // The first strategy of a relation looks for a clash, even if its own word is known.
        if self.word > 0 && !word.is_open(state) {
            return;
        }
        let Some(mut spans) = self.relation.spans(state) else { return };
        findings.is_impossible = self.too_large(&spans).is_some();
        let span = spans[self.word];
        if findings.is_impossible || span.0 == span.1 {
            return;
        }
        let least = self.furthest(&mut spans, span, Towards::Smaller);
        let most = self.furthest(&mut spans, span, Towards::Larger);
        match word.cells[..] {
            [var] if least.or(most).is_some() => {
                let kept =
                    Digits::between(least.unwrap_or(0), most.unwrap_or(63)) & state.digits(var);
                // Where nothing is left, one end at a time shows why.
                findings.keep(
                    state,
                    var,
                    if kept.is_empty() { Digits::between(least.unwrap_or(0), 63) } else { kept },
                );
            }
            _ => findings.narrowed.extend(
                [(Towards::Smaller, least), (Towards::Larger, most)]
                    .into_iter()
                    .filter_map(|(towards, value)| word.bound(towards, value?)),
            ),
        }
    }

    fn reason(&self, state: &State, narrowings: &[Narrowing]) -> Reason {
        let mut spans = self.relation.spans(state).unwrap_or_default();
        let mut excesses =
            Vec::from_iter(narrowings.is_empty().then(|| self.excess(state, &spans, false)));
        for span in self.ruled_out(state, spans[self.word], narrowings) {
            self.suppose(&mut spans, span);
            excesses.push(self.excess(state, &spans, true));
        }
        Reason::Size { equation: self.relation.equation(state), excesses }
    }

    fn fact(&self, state: &State, narrowing: Narrowing) -> Option<Fact> {
        let (word, (_, unit)) = (self.own(), self.own().range?);
        match narrowing {
            Narrowing::AtLeast(_, least) => {
                Some(state.variables.range(word, Some(least / unit), None))
            }
            Narrowing::AtMost(_, most) => {
                Some(state.variables.range(word, None, Some(most / unit)))
            }
            Narrowing::Digits(..) => None,
        }
    }
}
