//! A puzzle that is read once, and can then be solved, checked, explained and drawn.

use std::fmt;

use truesum_check::Fault;
use truesum_model::message::{BadRules, Note, StoppedBefore, Wording};
use truesum_model::{Ending, Error, Extreme, Kind, Reading, Rules, Search, Status, Wanted};
use truesum_parse::limits::ListLimit;

use crate::explain::{Grade, Guidance};
use crate::kind::{self, PuzzleKind};
use crate::render::drawing::Model;
use crate::render::{Explanation, Report, Solution, Verdict, worded};

/// A puzzle of any kind, read under some rules. It displays in its clean form.
///
/// Its methods take a [`Lang`](crate::Lang) for the words of their results.
///
/// ```
/// use truesum::{Lang, Puzzle, Rules, Search};
///
/// let (rules, search) = (Rules::default(), Search::default());
/// let puzzle = Puzzle::parse("send + more = money", &rules, &search)?;
/// assert_eq!(puzzle.to_string(), "SEND+MORE=MONEY");
/// assert!(puzzle.solve(Lang::En, &search)?.is_unique());
/// assert!(puzzle.check("9567+1085=10652", Lang::Zh, &search)?.correct);
/// # Ok::<(), truesum::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    reading: Reading,
    rules: &'a Rules,
    room: ListLimit,
    /// As it was given, for trying other readings.
    text: Box<str>,
    /// If not, the search was stopped before a layout's other readings were ruled out.
    is_settled: bool,
}

impl<'a> Puzzle<'a> {
    /// Where the columns of a layout leave several readings, a search tells which has a solution.
    /// `search` is there to stop it, and every result is then unfinished.
    ///
    /// # Errors
    /// If the text is no puzzle or the rules cannot apply to it.
    pub fn parse(text: &str, rules: &'a Rules, search: &Search) -> Result<Self, Error> {
        let chosen = truesum_parse::read(text, rules).and_then(|all| kind::choose(all, search));
        let (mut reading, is_settled) = chosen.map_err(|error| error.locate(text))?;
        reading.notes.extend(rules.unused(reading.puzzle.kind()));

        Ok(Self {
            reading,
            rules,
            room: ListLimit::for_puzzle(text),
            text: text.into(),
            is_settled,
        })
    }

    /// The kind that it was read as.
    pub fn kind(&self) -> Kind {
        self.reading.puzzle.kind()
    }

    /// The rules that it was read under.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// As [`solve`](crate::solve()).
    ///
    /// # Errors
    /// If the search or its list of solutions is past a limit.
    pub fn solve(&self, lang: impl Into<Wording>, search: &Search) -> Result<Report, Error> {
        if search.wanted == Wanted::UpTo(0) {
            return Err(Error::new(BadRules::ZeroLimit));
        }
        let (wording, mut report) = (
            lang.into(),
            match self.settled() {
                Some(puzzle) => puzzle.solve(self.rules, &self.room.bound(search))?,
                None => Report::stopped(self.to_string(), self.kind()),
            },
        );
        self.room.check(report.solutions.len())?;
        if search.suggest && report.status == Status::Unsolvable {
            report.suggestions =
                kind::suggestions(&self.reading.puzzle, &self.text, self.rules, wording, search);
        }
        let kind = kind::of(&self.reading.puzzle);
        let closing = match report.status {
            Status::Unsolvable => kind.doubt(),
            Status::Solved if report.values == Some(Vec::new()) => Some(Note::QuestionUndefined),
            Status::Solved if self.is_zero_the_smallest(&report) => Some(Note::ZeroIsSmallest),
            Status::Solved if self.is_nine_the_largest(&report) => kind.doubt(),
            Status::Solved if self.may_lack_dividends(&report) => kind.doubt(),
            _ => (report.ending == Ending::Undecided).then(|| kind.undecided()),
        };
        (report.notes, report.note_codes) =
            worded(self.reading.notes.iter().chain(&closing), wording);
        Ok(report)
    }

    /// As [`check`](crate::check()).
    ///
    /// # Errors
    /// If a search that the verdict needs is past a limit.
    pub fn check(
        &self,
        answer: &str,
        lang: impl Into<Wording>,
        search: &Search,
    ) -> Result<Verdict, Error> {
        let judged = match self.settled() {
            Some(puzzle) => puzzle.check(answer, self.rules, search)?,
            None => Err(Fault::Stopped),
        };
        let judged = if answer.trim().is_empty() { Err(Fault::Empty) } else { judged };
        let wording = lang.into();
        let mut verdict = Verdict::new(self.to_string(), self.kind(), answer, judged, wording);
        (verdict.notes, verdict.note_codes) = worded(&self.reading.notes, wording);
        Ok(verdict)
    }

    /// As [`explain`](crate::explain()).
    ///
    /// # Errors
    /// If the search is past a limit.
    pub fn explain(&self, lang: impl Into<Wording>, search: &Search) -> Result<Explanation, Error> {
        self.guide(&Guidance::default(), lang, search)
    }

    /// As [`Self::explain`], from a player's position or through every solution.
    ///
    /// ```
    /// use truesum::{Guidance, Lang, Puzzle, Rules, Search};
    ///
    /// let (rules, search, mut guidance) = (Rules::default(), Search::default(), Guidance::default());
    /// guidance.so_far = Some("M=2".into());
    /// let hint = Puzzle::parse("SEND+MORE=MONEY", &rules, &search)?.guide(&guidance, Lang::En, &search)?;
    /// assert_eq!(hint.steps[0].rule, "mistake");
    /// # Ok::<(), truesum::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position is not one of this puzzle, or the search is past a limit.
    pub fn guide(
        &self,
        guidance: &Guidance,
        lang: impl Into<Wording>,
        search: &Search,
    ) -> Result<Explanation, Error> {
        let (wording, kind) = (lang.into(), self.kind());
        let mut explanation = match self.is_settled {
            true => {
                kind::explain(&self.reading.puzzle, guidance, self.rules, wording.lang, search)?
            }
            false => Explanation::stopped(self.to_string(), kind, wording.lang),
        };
        let has_digits = matches!(kind, Kind::Letters | Kind::Skeleton);
        let asked = [("so_far", guidance.so_far.is_some()), ("every", guidance.every)];
        let unused: Vec<Note> = asked
            .into_iter()
            .filter(|&(_, is_asked)| is_asked && !has_digits)
            .map(|(option, _)| Note::UnusedOption { option, kind })
            .collect();
        (explanation.notes, explanation.note_codes) =
            worded(self.reading.notes.iter().chain(&unused), wording);
        Ok(explanation)
    }

    /// As [`difficulty`](crate::difficulty()).
    ///
    /// # Errors
    /// If the search is unfinished, or past a limit.
    pub fn difficulty(&self, search: &Search) -> Result<u8, Error> {
        self.grade(search).map(|grade| grade.difficulty)
    }

    /// The difficulty and the effort that [`Self::explain`] gives, without the cost of its words.
    ///
    /// # Errors
    /// If the search is unfinished, or past a limit.
    pub fn grade(&self, search: &Search) -> Result<Grade, Error> {
        self.settled().ok_or_else(|| Error::new(StoppedBefore::Grading))?;
        kind::grade(&self.reading.puzzle, self.rules, search)
    }

    #[doc(hidden)]
    pub fn drawing(&self, solution: Option<&Solution>) -> Result<Model, Error> {
        let puzzle = self.settled().ok_or_else(|| Error::new(StoppedBefore::Reading))?;
        puzzle.drawing(self.rules, solution)
    }

    /// How many equations, joined by `;`, an answer has.
    #[doc(hidden)]
    pub fn equations(&self) -> usize {
        kind::of(&self.reading.puzzle).equations()
    }

    /// What was dropped, guessed or ignored in reading it.
    #[doc(hidden)]
    pub fn notes(&self) -> &[Note] {
        &self.reading.notes
    }

    pub(crate) fn model(&self) -> &truesum_model::Puzzle {
        &self.reading.puzzle
    }

    /// Whether the search that chooses among a layout's readings was left to end.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Contests that ask for the smallest number of some sticks often mean a positive one.
    fn is_zero_the_smallest(&self, report: &Report) -> bool {
        self.rules.sticks.total.is_some()
            && report.kind == Kind::Sticks
            && report.values.iter().flatten().eq(["0"])
    }

    /// In `?*4<60` only the size of a digit keeps the answer from 14.
    fn is_nine_the_largest(&self, report: &Report) -> bool {
        self.rules.sticks.extreme == Some(Extreme::Largest)
            && report.values.iter().flatten().eq(["9"])
    }

    /// A list of the ways to fill in `□÷5=□……3` stops at a dividend of one digit.
    fn may_lack_dividends(&self, report: &Report) -> bool {
        (report.count != 1 || self.rules.sticks.extreme.is_some())
            && matches!(&self.reading.puzzle, truesum_model::Puzzle::Letters(line) if line.has_remainder())
    }

    fn settled(&self) -> Option<&dyn PuzzleKind> {
        self.is_settled.then(|| kind::of(&self.reading.puzzle))
    }
}

impl fmt::Display for Puzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.settled() {
            Some(puzzle) => f.write_str(&puzzle.clean()),
            None => f.write_str(self.text.trim_end()),
        }
    }
}
