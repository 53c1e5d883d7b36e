//! Rewrites a puzzle whose symbols are meant as whole numbers, as in `🍎+🍎+🍎=30`, with a cell for
//! each digit.
//!
//! Every solution of a rewritten puzzle is one in whole numbers. It is offered only if it has as many
//! as there are in all, so it never looks more certain than the puzzle that was meant.

use truesum_model::message::Change;
use truesum_model::{
    Cell, Cryptarithm, Kind, LetterRules, PerLang, Puzzle, Rules, Subject, Wanted,
};
use truesum_solve::letters::ceilings;

use super::trials::Trials;
use crate::confirmed;
use crate::form::Form;
use crate::render::Suggestion;

/// Without those that may be taken for a sign or a digit.
const NEW_LETTERS: &str = "ABCDEFGHJKLMNPQSTUVWYZ";
const MOST_SOLUTIONS: usize = 1000;

pub(super) fn suggestion(puzzle: &Cryptarithm, trials: &Trials) -> Option<Suggestion> {
    let words = &puzzle.constraints.words;
    let is_written = |word: &[Cell]| word.iter().all(|cell| matches!(cell, Cell::Given(_)));
    if speaks_of_digits(&trials.rules.letters)
        || words.iter().any(|word| word.len() > 1 && !is_written(word))
    {
        return None;
    }
    let (widths, count) = widths(puzzle, trials)?;
    let names =
        names(puzzle, &widths, trials.rules).filter(|_| widths.iter().any(|&width| width > 1))?;
    let text = text(puzzle, &names);
    // The first changes nothing. The last is for a number whose length differs between solutions.
    let shared = if trials.rules.letters.shared_digits { "true" } else { "false" };
    let settings =
        [("shared_digits", Some(shared)), ("shared_digits", None), ("leading_zeros", None)];
    settings.into_iter().find_map(|(key, value)| {
        let mut rules = trials.rules.clone();
        rules.set(key, value.unwrap_or("true")).ok()?;
        solutions(&text, &rules, trials).filter(|all| all.len() == count)?;
        let text = text.clone() + &question(puzzle, &names, trials).unwrap_or_default();
        let solution = trials.answer_to(&text, Kind::Letters, &rules)?;
        let found =
            Suggestion::new(Change::WholeNumbers, (key, value), rules, solution, trials.wording);
        Some(found.rewritten(text, trials.rules))
    })
}

/// Whether a rule shows that the symbols are meant as digits.
fn speaks_of_digits(rules: &LetterRules) -> bool {
    let mut usual = LetterRules::default();
    (usual.case_sensitive, usual.shared_digits) = (rules.case_sensitive, rules.shared_digits);
    (usual.blanks, usual.ask) = (rules.blanks.clone(), rules.ask.clone());
    usual != *rules
}

/// The most digits that each unknown has in a solution in whole numbers, and how many those are.
fn widths(puzzle: &Cryptarithm, trials: &Trials) -> Option<(Vec<usize>, usize)> {
    let ceilings = ceilings(&puzzle.constraints)?;
    let roomy: Vec<usize> =
        ceilings.iter().map(|ceiling| ceiling.max(&1).ilog10() as usize + 1).collect();
    let mut loose = trials.rules.clone();
    (loose.leading_zeros, loose.letters.shared_digits) = (true, true);
    let all = solutions(&text(puzzle, &names(puzzle, &roomy, &loose)?), &loose, trials)?;
    let mut widths = vec![1; roomy.len()];
    for (word, number) in
        all.iter().flat_map(|numbers| puzzle.constraints.words.iter().zip(numbers))
    {
        if let [Cell::Unknown(unknown)] = word[..] {
            widths[unknown] = widths[unknown].max(number.trim_start_matches('0').len());
        }
    }
    Some((widths, all.len()))
}

/// The words of every solution, whatever the question, if they are soon found.
fn solutions(text: &str, rules: &Rules, trials: &Trials) -> Option<Vec<Vec<String>>> {
    let mut rules = rules.clone();
    (rules.letters.ask, rules.sticks.extreme) = (None, None);
    let Puzzle::Letters(puzzle) = truesum_parse::read(text, &rules).ok()?.pop()?.puzzle else {
        return None;
    };
    let outcome = trials.briefly(Kind::Letters, |search| {
        confirmed::digits(
            Form::Line(&puzzle),
            &rules,
            &search.wanting(Wanted::UpTo(MOST_SOLUTIONS)),
        )
        .ok()
    })?;
    outcome
        .lists_all()
        .then(|| outcome.assignments.iter().map(|solution| puzzle.numbers(solution)).collect())
}

/// A word for each unknown. A letter of one digit keeps its name, but a box does not, since it would
/// be a blank without the other shapes.
fn names(puzzle: &Cryptarithm, widths: &[usize], rules: &Rules) -> Option<Vec<String>> {
    let letters = &puzzle.line.letters;
    let is_free = |&new: &char| {
        !rules.letters.names_blank(new) && !letters.iter().any(|old| old.starts_with(new))
    };
    let mut free = NEW_LETTERS.chars().filter(is_free);
    let name = |(unknown, &width): (usize, &usize)| match letters.get(unknown) {
        None => Some("?".repeat(width)),
        Some(letter) if width == 1 && letter != "□" => Some(letter.clone()),
        Some(_) => (0..width).map(|_| free.next()).collect(),
    };
    widths.iter().enumerate().map(name).collect()
}

fn text(puzzle: &Cryptarithm, names: &[String]) -> String {
    let cell = |cell: &Cell| match *cell {
        Cell::Given(digit) => digit.to_string(),
        Cell::Unknown(unknown) => names[unknown].clone(),
    };
    let words = puzzle.constraints.words.iter().map(|word| word.iter().map(cell).collect());
    puzzle.text_of(&words.collect::<Vec<_>>())
}

/// The question as the end of the new text, unless the rules can still ask it.
fn question(puzzle: &Cryptarithm, names: &[String], trials: &Trials) -> Option<String> {
    let question = puzzle.question.as_ref()?;
    let (mut rest, mut text) = (question.text.as_str(), String::new());
    while let Some(next) = rest.chars().next() {
        let renamed =
            puzzle.line.letters.iter().zip(names).filter(|_| question.subject == Subject::Typed);
        let (old, new) = match renamed
            .filter(|(old, _)| rest.starts_with(*old))
            .max_by_key(|(old, _)| old.len())
        {
            Some((old, new)) => (old.len(), new.as_str()),
            None => (next.len_utf8(), &rest[..next.len_utf8()]),
        };
        text.push_str(new);
        rest = &rest[old..];
    }
    let usual = PerLang { en: "find ", zh: "求" }.of(trials.wording.lang);
    let cue = puzzle.cue.or((text != question.text).then_some(usual))?;
    Some(format!(";{cue}{text}"))
}
