//! Cryptarithms, of one line or in a grid.

use truesum_model::message::Note;
use truesum_model::{Cryptarithm, Error, Kind, Lang, Rules, Search, Symbol, Token};

use super::{PuzzleKind, Trials, cryptarithms, suggest, widen};
use crate::confirmed;
use crate::explain::letters::Subject;
use crate::explain::{Grade, Guidance};
use crate::form::Form;
use crate::render::drawing::Model;
use crate::render::{Explanation, Judged, Report, Solution, Suggestion};

impl PuzzleKind for Cryptarithm {
    fn clean(&self) -> String {
        self.text()
    }

    fn equations(&self) -> usize {
        self.equation(&vec![0; self.constraints.unknowns.domains.len()])
            .split_terminator(';')
            .count()
    }

    fn solve(&self, rules: &Rules, search: &Search) -> Result<Report, Error> {
        Ok(Report::of_form(Form::Line(self), confirmed::answer(Form::Line(self), rules, search)?))
    }

    fn check(&self, answer: &str, rules: &Rules, search: &Search) -> Result<Judged, Error> {
        cryptarithms::check(Form::Line(self), answer, rules, search)
    }

    fn explain(
        &self,
        guidance: &Guidance,
        rules: &Rules,
        lang: Lang,
        search: &Search,
    ) -> Result<Explanation, Error> {
        let subject = Subject::solve(Form::Line(self), rules, search)?;
        Ok(Explanation::of_letters(&subject, &subject.explain(guidance, rules, search)?, lang))
    }

    fn grade(&self, rules: &Rules, search: &Search) -> Result<Grade, Error> {
        Subject::solve(Form::Line(self), rules, search)?.grade(search)
    }

    fn drawing(&self, _: &Rules, solution: Option<&Solution>) -> Result<Model, Error> {
        Model::of_letters(self, solution)
    }

    /// In `🍎+🍎+🍎=30` the shape is a whole number, and so are the boxes in `□÷□=6……5`.
    fn doubt(&self) -> Option<Note> {
        let is_written = |cell: &Token| matches!(cell.symbol, Symbol::Digit(_));
        let mut long = self.words().filter(|word| word.len() > 1).peekable();
        let has_unknowns = !self.constraints.unknowns.domains.is_empty();
        let may_be_numbers = has_unknowns
            && (long.peek().is_some() || self.has_remainder())
            && long.flatten().all(is_written);
        cryptarithms::miscount(Form::Line(self)).or(may_be_numbers.then_some(Note::OneDigitEach))
    }

    fn undecided(&self) -> Note {
        cryptarithms::undecided(Form::Line(self))
    }

    fn suggest(&self, trials: &Trials) -> Vec<Suggestion> {
        let others = suggest::for_cryptarithm(Kind::Letters, &self.line.letters, trials);
        widen::suggestion(self, trials).into_iter().chain(others).collect()
    }
}
