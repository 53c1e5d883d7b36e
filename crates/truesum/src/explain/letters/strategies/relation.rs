//! A comparison of whole numbers, which the rules on sizes, factors and last digits look at.

use smallvec::SmallVec;
use truesum_model::{Expr, Function, Sign};

use crate::explain::letters::name::{Equation, Site};
use crate::explain::letters::state::{Span, State};
use crate::explain::letters::word::Word;

/// How a word enters its side.
#[derive(Clone, Copy)]
pub(in crate::explain::letters) struct Use {
    pub side: usize,
    /// The side grows with it.
    pub is_rising: bool,
    pub is_exponent: bool,
}

pub(in crate::explain::letters) struct Relation {
    pub site: Site,
    /// One for each time that a side uses one.
    pub words: Vec<Word>,
    pub uses: Vec<Use>,
    pub sides: [Expr; 2],
    pub sign: Sign,
    /// Of an equation, the word that is a side by itself, and the other side.
    pub result: Option<(usize, usize)>,
    /// The two factors and the result, if that is all that it says.
    pub product: Option<[usize; 3]>,
}

impl Relation {
    pub fn new(site: Site, sides: [&Expr; 2], sign: Sign, all_words: &[Word]) -> Self {
        let mut words = Vec::new();
        let mut gather = |word: usize| {
            words.push(all_words[word].clone());
            words.len() - 1
        };
        let sides = sides.map(|side| side.renumbered(&mut gather));
        let mut uses = Vec::new();
        for (side, expr) in sides.iter().enumerate() {
            note_uses(expr, Use { side, is_rising: true, is_exponent: false }, &mut uses);
        }
        let result = match sides {
            _ if sign != Sign::Equal => None,
            [_, Expr::Word(word)] => Some((word, 0)),
            [Expr::Word(word), _] => Some((word, 1)),
            _ => None,
        };
        let product = result.and_then(|(result, side)| match &sides[side] {
            Expr::Product(first, rest) => match (&**first, &rest[..]) {
                (&Expr::Word(first), &[(Sign::Times, Expr::Word(second))]) => {
                    Some([first, second, result])
                }
                _ => None,
            },
            _ => None,
        });
        Self { site, words, uses, sides, sign, result, product }
    }

    /// Whether it only adds, subtracts, multiplies and raises to a word.
    pub fn is_polynomial(&self) -> bool {
        let is_other = |expr: &Expr| match expr {
            Expr::Product(_, rest) => rest.iter().any(|(sign, _)| *sign != Sign::Times),
            Expr::Power(_, exponent) => !matches!(**exponent, Expr::Word(_)),
            _ => matches!(expr, Expr::Function(..)),
        };
        !self.sides.iter().any(|side| side.has(&is_other))
    }

    /// `None` if a word is too long, or has no value left.
    pub fn spans(&self, state: &State) -> Option<SmallVec<[Span; 8]>> {
        let mut spans = SmallVec::new();
        for word in &self.words {
            spans.push(word.span(state)?);
        }
        Some(spans)
    }

    pub fn equation(&self, state: &State) -> Equation {
        Equation { site: self.site, text: self.text(&|word| state.spell(&self.words[word].cells)) }
    }

    /// The comparison, with each word as `spell` writes it.
    pub fn text(&self, spell: &dyn Fn(usize) -> String) -> String {
        let [left, right] = self.sides.each_ref().map(|side| side_text(side, spell));
        match self.sign {
            Sign::Is(property) => format!("{}({left})", property.name()),
            sign => format!("{left} {} {right}", sign.text()),
        }
    }
}

/// In the order of the words.
fn note_uses(expr: &Expr, own: Use, uses: &mut Vec<Use>) {
    let turned = |is_turned: bool| Use { is_rising: own.is_rising != is_turned, ..own };
    match expr {
        Expr::Word(_) => uses.push(own),
        Expr::Sum(terms) => {
            terms
                .iter()
                .for_each(|(is_subtracted, term)| note_uses(term, turned(*is_subtracted), uses));
        }
        Expr::Product(first, rest) => {
            note_uses(first, own, uses);
            rest.iter()
                .for_each(|(sign, factor)| note_uses(factor, turned(*sign != Sign::Times), uses));
        }
        Expr::Power(base, exponent) => {
            note_uses(base, own, uses);
            note_uses(exponent, Use { is_exponent: true, ..own }, uses);
        }
        Expr::Function(_, inner) => note_uses(inner, own, uses),
    }
}

pub(super) fn side_text(expr: &Expr, spell: &dyn Fn(usize) -> String) -> String {
    let inner = |part: &Expr, bare: bool| match side_text(part, spell) {
        text if bare || matches!(part, Expr::Word(_)) => text,
        text => format!("({text})"),
    };
    match expr {
        Expr::Word(word) => spell(*word),
        Expr::Sum(terms) if terms.is_empty() => "0".into(),
        Expr::Sum(terms) => {
            let term = |(index, (is_subtracted, term)): (usize, &(bool, Expr))| {
                let sign = [["", "-"], [" + ", " - "]][index.min(1)][usize::from(*is_subtracted)];
                format!("{sign}{}", inner(term, !matches!(term, Expr::Sum(_))))
            };
            terms.iter().enumerate().map(term).collect()
        }
        Expr::Product(first, rest) => {
            let factor = |part: &Expr| inner(part, matches!(part, Expr::Power(..)));
            rest.iter().fold(factor(first), |text, (sign, part)| {
                let sign = if *sign == Sign::Times { "×" } else { sign.text() };
                format!("{text} {sign} {}", factor(part))
            })
        }
        Expr::Power(base, exponent) => format!("{}^{}", inner(base, false), inner(exponent, false)),
        Expr::Function(function, of) => match function {
            Function::Root(2) => format!("√{}", inner(of, false)),
            Function::Root(3) => format!("∛{}", inner(of, false)),
            Function::Root(degree) => format!("{}^(1/{degree})", inner(of, false)),
            Function::Factorial => format!("{}!", inner(of, false)),
        },
    }
}
