//! What a puzzle asks and the rules that it sets, for worksheets and prompts. Nothing here depends
//! on an answer.

mod clause;
mod en;
mod zh;

use truesum_model::spelling::is_shape;
use truesum_model::{Lang, PerLang, Property, Puzzle as Model, Rules, Symbol};

pub(crate) use self::clause::each;
pub use self::clause::{Clause, Names, is_largest, paragraph};
use crate::puzzle::Puzzle;

/// What to do, and the rules to keep, for puzzles that share them.
pub fn state<'a>(run: &[&Puzzle<'a>]) -> (Clause<'a>, Vec<Clause<'a>>) {
    match run[0].model() {
        Model::Sticks(_) | Model::Pattern(_) => of_sticks(run),
        Model::Letters(_) | Model::Skeleton(_) => of_letters(run),
        Model::Signs(_) => of_signs(run),
    }
}

fn of_sticks<'a>(run: &[&Puzzle<'a>]) -> (Clause<'a>, Vec<Clause<'a>>) {
    let rules = run[0].rules();
    if rules.sticks.total.is_none() {
        return (Clause::StickTask(&rules.sticks), stick_rules(rules, run));
    }
    let clauses = [
        Some(Clause::PatternLetters),
        Some(Clause::LeadingZeros(rules.leading_zeros)),
        rules.letters.no_zero_words.then_some(Clause::PatternZero),
        Some(Clause::DigitShapes),
    ];
    (
        Clause::PatternTask { rules: &rules.sticks, wants_all: true },
        clauses.into_iter().flatten().collect(),
    )
}

fn of_letters<'a>(run: &[&Puzzle<'a>]) -> (Clause<'a>, Vec<Clause<'a>>) {
    let letters = names(run);
    let blanks = run.iter().any(|one| symbols(one).any(Symbol::is_blank));
    let mut clauses = letter_rules(run[0].rules(), letters, blanks);
    let is_stated = |own: &Property| {
        run.iter().any(|one| one.to_string().contains(&format!("{}(", own.name())))
    };
    let properties: Vec<_> = Property::ALL.into_iter().filter(is_stated).collect();
    clauses.extend((!properties.is_empty()).then_some(Clause::Properties(properties)));
    clauses
        .extend(run.iter().any(|one| one.to_string().contains('⋮')).then_some(Clause::DivisibleBy));
    let is_grid = |one: &&Puzzle| matches!(one.model(), Model::Letters(own) if own.grid.is_some());
    let are_grids = run.iter().all(is_grid);
    clauses.extend((!are_grids && run.iter().any(is_grid)).then_some(Clause::Grids));
    (Clause::LetterTask { letters, blanks, are_grids }, clauses)
}

fn names(run: &[&Puzzle]) -> Option<Names> {
    let all = run.iter().flat_map(|one| match one.model() {
        Model::Letters(own) => &own.line.letters[..],
        Model::Skeleton(own) => &own.layout.letters,
        _ => &[],
    });
    let is_chinese = |c: char| matches!(c, '〇' | '㐀'..='鿿' | '𠀀'..='\u{3ffff}');
    let has = |is_sort: &dyn Fn(char) -> bool| all.clone().any(|name| name.starts_with(is_sort));
    has(&|_| true).then(|| Names {
        letters: has(&|c| !is_chinese(c) && !is_shape(c)),
        chinese: has(&is_chinese),
        shapes: has(&is_shape),
    })
}

fn of_signs<'a>(run: &[&Puzzle<'a>]) -> (Clause<'a>, Vec<Clause<'a>>) {
    let rules = run[0].rules();
    let signs =
        rules.sticks.signs.map_or("+-*/".into(), |signs| signs.to_string().replace("none", ""));
    let clauses = [
        rules.gaps.join.then_some(Clause::Join),
        rules.gaps.join.then_some(Clause::LeadingZeros(rules.leading_zeros)),
        Some(Clause::Brackets(rules.gaps.brackets)),
        signs.contains(['*', '/']).then_some(Clause::Precedence),
    ];
    (Clause::SignTask(printed(&signs).replace('/', "÷")), clauses.into_iter().flatten().collect())
}

fn stick_rules<'a>(rules: &Rules, run: &[&Puzzle]) -> Vec<Clause<'a>> {
    let sticks = &rules.sticks;
    let mut clauses = Vec::new();
    if sticks.roman {
        clauses
            .extend([Clause::RomanNumerals, Clause::RomanSigns { new_minus: sticks.new_digits }]);
    } else {
        clauses.push(Clause::StickCells {
            new_digits: sticks.new_digits,
            new_signs: sticks.new_signs,
        });
        clauses.extend(sticks.new_signs.then_some(Clause::NewSigns));
        clauses.push(Clause::LeadingZeros(rules.leading_zeros));
    }
    if sticks.extreme.is_none() {
        let products = run.iter().filter(|one| has_products(one)).count();
        let usual = if products == run.len() { "+-*/=" } else { "+-=" };
        clauses.push(match sticks.signs.map_or(usual.into(), |signs| signs.to_string()).as_str() {
            "none" => Clause::SignsFixed,
            signs => Clause::SignsMayBecome(printed(signs)),
        });
        if sticks.signs.is_none() && (1..run.len()).contains(&products) {
            clauses.push(Clause::SignsOfProducts);
        }
        clauses.push(if sticks.chains {
            Clause::SeveralEqualsSigns
        } else {
            Clause::OneEqualsSign
        });
        clauses.push(Clause::LeadingSign { plus: sticks.leading_plus });
    }
    clauses.extend(sticks.upside_down.then_some(Clause::UpsideDown));
    clauses.push(Clause::DigitShapes);
    clauses
}

fn letter_rules<'a>(rules: &Rules, letters: Option<Names>, blanks: bool) -> Vec<Clause<'a>> {
    let own = &rules.letters;
    let clauses = [
        letters.map(if own.shared_digits { Clause::SharedLetters } else { Clause::Letters }),
        (letters.is_some_and(|names| names.letters) && own.case_sensitive)
            .then_some(Clause::CaseMatters),
        (blanks && own.distinct_blanks).then_some(Clause::DistinctBlanks(letters)),
        (blanks && !own.distinct_blanks && own.each_digit.is_none()).then_some(Clause::Blanks),
        own.odd.clone().map(|marks| Clause::Parity(marks, true)),
        own.even.clone().map(|marks| Clause::Parity(marks, false)),
        (own.base != 10).then_some(Clause::Base(own.base)),
        (own.base > 10).then_some(Clause::DigitsAboveNine(own.base)),
        Some(Clause::LeadingZeros(rules.leading_zeros)),
        own.no_zero_words.then_some(Clause::NoZeroWords),
        own.digits.clone().map(Clause::OnlyDigits),
        own.each_digit.map(|times| Clause::EachDigit(own.digits.clone(), times)),
        own.exclude_given.then_some(Clause::ExcludeGiven),
        letters.filter(|_| blanks && own.exclude_letters).map(Clause::ExcludeLetters),
    ];
    clauses.into_iter().flatten().collect()
}

/// With the signs as a printer sets them.
pub fn printed(equation: &str) -> String {
    let signs = [("-", "−"), ("*", "×"), ("!=", "≠"), ("<=", "≤"), (">=", "≥")];
    signs.iter().fold(equation.into(), |text, (typed, set)| text.replace(typed, set))
}

pub fn has_products(puzzle: &Puzzle) -> bool {
    puzzle.to_string().contains(['*', '/'])
}

/// Those of a cryptarithm, a layout or a pattern.
pub(crate) fn symbols(puzzle: &Puzzle) -> impl Iterator<Item = Symbol> + use<> {
    let tokens = match puzzle.model() {
        Model::Letters(own) => own.line.tokens.iter().collect(),
        Model::Pattern(own) => own.line.tokens.iter().collect(),
        Model::Skeleton(own) => own.layout.rows.iter().flat_map(|row| &row.cells).collect(),
        Model::Sticks(_) | Model::Signs(_) => Vec::new(),
    };
    tokens.into_iter().map(|token| token.symbol).collect::<Vec<_>>().into_iter()
}

impl Clause<'_> {
    pub fn say(&self, lang: Lang) -> String {
        PerLang { en: en::say as fn(&Clause) -> String, zh: zh::say }.of(lang)(self)
    }
}
