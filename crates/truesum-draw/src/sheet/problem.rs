//! A puzzle with all that a sheet shows of it.

use truesum::drawing::{CellKind, GridCell, Model};
use truesum::host::{BadPicture, Cause, StoppedBefore};
use truesum::{Inference, Kind, Puzzle, Report, Rules, Search, Status, Wanted};

use super::{SheetOptions, signs};
use crate::Fault;
use crate::picture;
use crate::scene::Scene;

/// The most answers that the key lists for one puzzle.
pub(super) const MOST_ANSWERS: usize = 200;

pub(super) struct Problem<'a> {
    /// Its place on the sheet, from 0.
    pub index: usize,
    pub puzzle: Puzzle<'a>,
    pub rules: &'a Rules,
    pub picture: Scene,
    /// In alphabetical order, which tells nothing of their digits.
    pub letters: Vec<String>,
    /// It has at least one solution.
    pub report: Report,
    /// Empty unless they were asked for.
    pub steps: Vec<Inference>,
    /// The difficulty, if it is to be shown.
    pub stars: Option<u8>,
}

impl<'a> Problem<'a> {
    pub fn new(
        index: usize,
        text: &str,
        rules: &'a Rules,
        options: &SheetOptions,
        search: &Search,
    ) -> Result<Self, Fault> {
        let puzzle = picture::read(text, rules, search)?;
        let search =
            search.wanting(Wanted::UpTo(if options.no_key { 2 } else { MOST_ANSWERS + 1 }));
        let report = puzzle.solve(options.lang, &search)?;
        match (report.is_undecided(), options.no_key && !report.solutions.is_empty()) {
            (false, _) => check(report.status)?,
            (true, false) => return Err(Fault::new(Cause::Undecided)),
            // Without a key, one answer is enough.
            (true, true) => {}
        }
        let (mut steps, mut difficulty) = (Vec::new(), None);
        if options.worked && !options.no_key {
            let explanation = puzzle.explain(options.lang, &search)?;
            check(explanation.status)?;
            (steps, difficulty) = (explanation.steps, Some(explanation.difficulty));
        }
        let grade = || difficulty.map_or_else(|| puzzle.difficulty(&search), Ok);
        let stars = options.stars.then(grade).transpose()?;
        let cells = match puzzle.drawing(None)? {
            Model::Grid(grid) => grid.cells,
            Model::Sticks(_) => Vec::new(),
        };
        Ok(Self {
            index,
            rules,
            picture: picture::scene(&puzzle, None)?,
            puzzle,
            letters: alphabetical_letters(cells),
            report,
            steps,
            stars,
        })
    }

    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Where there is a question, its values are the answers.
    pub fn has_several_answers(&self) -> bool {
        let values = self.report.values.as_ref().filter(|_| self.report.question.is_some());
        values.map_or(self.report.solutions.len(), Vec::len) > 1
    }

    /// A text about this puzzle, with the signs that a printer sets.
    pub fn printed(&self, text: &str) -> String {
        let set = signs::printed(text, self.report.kind, self.rules);
        // A blank is drawn as a box, but a box may also be one of the letters.
        let has_boxes =
            self.report.kind != Kind::Sticks && !self.letters.iter().any(|own| own == "□");
        if has_boxes { set.replace('?', "□") } else { set }
    }
}

fn check(status: Status) -> Result<(), Fault> {
    match status {
        Status::Solved => Ok(()),
        Status::Unsolvable => Err(Fault::new(BadPicture::TooFewSolutions(0))),
        _ => Err(Fault::new(StoppedBefore::Drawing)),
    }
}

fn alphabetical_letters(cells: Vec<GridCell>) -> Vec<String> {
    let letters = cells.into_iter().filter(|cell| cell.kind == CellKind::Letter);
    let mut letters: Vec<_> = letters.map(|cell| cell.text).collect();
    letters.sort_by_cached_key(|letter| (letter.to_lowercase(), letter.clone()));
    letters.dedup();
    letters
}

/// Such as `E = 5, M = 1`, with no line break inside a pair.
pub(super) fn pairs<'a>(digits: impl IntoIterator<Item = &'a (String, u8)>) -> String {
    let pair = |(letter, digit): &(String, u8)| format!("{letter}\u{a0}=\u{a0}{digit}");
    signs::left_to_right(&digits.into_iter().map(pair).collect::<Vec<_>>().join(", "))
}
