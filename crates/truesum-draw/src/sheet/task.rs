//! The task and the rules of a run of puzzles, as phrases. None depends on an answer.

use truesum::{Kind, Rules};

use super::problem::Problem;
use super::wording::Phrase;

/// Whether one statement of the rules serves both. Given digits stand with their own puzzle.
pub(super) fn is_shared(a: &Problem, b: &Problem) -> bool {
    let general = |problem: &Problem| {
        let mut rules = Rules::default();
        rules.leading_zeros = problem.rules.leading_zeros;
        if problem.report.kind == Kind::Sticks {
            rules.sticks = problem.rules.sticks.clone();
        } else {
            rules.letters = problem.rules.letters.clone();
            rules.letters.given.clear();
        }
        (problem.report.kind, rules)
    };
    general(a) == general(b)
}

/// What to do, and the rules to keep, for puzzles that share them.
pub(super) fn state<'a>(run: &'a [Problem]) -> (Phrase<'a>, Vec<Phrase<'a>>) {
    let rules = &run[0].rules;
    if run[0].report.kind == Kind::Sticks {
        (Phrase::StickTask(&rules.sticks), stick_rules(rules, run))
    } else {
        let letters = run.iter().any(|problem| !problem.letters.is_empty());
        let blanks = run.iter().any(|problem| problem.has_blanks);
        (Phrase::LetterTask { letters, blanks }, letter_rules(rules, letters, blanks))
    }
}

fn stick_rules<'a>(rules: &Rules, run: &[Problem]) -> Vec<Phrase<'a>> {
    let sticks = &rules.sticks;
    let mut phrases = Vec::new();
    if sticks.roman {
        phrases.push(Phrase::RomanNumerals);
    } else {
        phrases.push(Phrase::StickCells { new_digits: sticks.new_digits });
        phrases.push(Phrase::LeadingZeros(rules.leading_zeros));
    }
    if sticks.extreme.is_none() {
        let products = run.iter().filter(|one| one.has_products()).count();
        let usual = if products == run.len() { "+-*/=" } else { "+-=" };
        phrases.push(match sticks.signs.map_or(usual.into(), |signs| signs.to_string()).as_str() {
            "none" => Phrase::SignsFixed,
            signs => Phrase::SignsMayBecome(printed(signs)),
        });
        if sticks.signs.is_none() && (1..run.len()).contains(&products) {
            phrases.push(Phrase::SignsOfProducts);
        }
        phrases.push(Phrase::OneEqualsSign);
        phrases.push(Phrase::LeadingSign { plus: sticks.leading_plus });
    }
    phrases.extend(sticks.upside_down.then_some(Phrase::UpsideDown));
    phrases.push(Phrase::DigitShapes);
    phrases
}

fn letter_rules<'a>(rules: &Rules, letters: bool, blanks: bool) -> Vec<Phrase<'a>> {
    let own = &rules.letters;
    let phrases = [
        letters.then_some(Phrase::Letters),
        (letters && own.case_sensitive).then_some(Phrase::CaseMatters),
        blanks.then_some(Phrase::Blanks),
        (own.base != 10).then_some(Phrase::Base(own.base)),
        (own.base > 10).then_some(Phrase::DigitsAboveNine(own.base)),
        Some(Phrase::LeadingZeros(rules.leading_zeros)),
        own.no_zero_words.then_some(Phrase::NoZeroWords),
        own.digits.clone().map(Phrase::OnlyDigits),
        own.exclude_given.then_some(Phrase::ExcludeGiven),
        (letters && blanks && own.exclude_letters).then_some(Phrase::ExcludeLetters),
    ];
    phrases.into_iter().flatten().collect()
}

/// With the signs as a printer sets them.
pub(super) fn printed(equation: &str) -> String {
    let signs = [("-", "−"), ("*", "×"), ("!=", "≠"), ("<=", "≤"), (">=", "≥")];
    signs.iter().fold(equation.into(), |text, (typed, set)| text.replace(typed, set))
}
