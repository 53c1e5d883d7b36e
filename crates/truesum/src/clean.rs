//! The clean form of a cryptarithm, and where its cells stand in it.

use std::ops::Range;

use truesum_model::layout::print;
use truesum_model::{Property, Symbol, Token, digit_symbol};

use crate::form::Form;

pub(crate) struct Clean {
    pub text: String,
    /// For each word or row, the bytes of each cell.
    pub spans: Vec<Vec<Range<usize>>>,
}

impl Clean {
    pub fn of(form: Form) -> Self {
        let (text, blank) = match form {
            Form::Line(puzzle) => (puzzle.to_string(), '?'),
            Form::Layout(puzzle) => (print::clean(&puzzle.layout), '*'),
        };
        let spelt = |cell: &Token| match cell.symbol {
            Symbol::Digit(digit) => digit_symbol(digit).into(),
            Symbol::Letter(letter) => form.letters()[letter as usize].clone(),
            Symbol::Marked { mark, .. } => mark.into(),
            _ => String::from(blank),
        };
        // Signs that are spelt in small letters must not be taken for cells.
        let masked = Property::ALL.iter().fold(text.replace("\nx ", "\n  "), |text, property| {
            text.replace(&format!("{}(", property.name()), &"(".repeat(property.name().len() + 1))
        });
        let mut end = 0;
        let mut span = |cell: &Token| {
            let symbol = spelt(cell);
            let Some(skipped) = masked[end..].find(&symbol) else { return end..end };
            end += skipped + symbol.len();
            end - symbol.len()..end
        };
        let spans = form.words().iter().map(|word| word.iter().map(&mut span).collect()).collect();
        Self { text, spans }
    }
}
