//! A puzzle as a question for a language model. It is made from the puzzle and its rules alone, so
//! it tells nothing of the answer, or of whether there is one.

mod en;
mod remark;
mod zh;

use truesum_model::layout::Layout;
use truesum_model::message::StoppedBefore;
use truesum_model::{
    Cryptarithm, Error, Glyph, Kind, Lang, PerLang, Puzzle as Model, Question, Role, Sign,
    StickRules, Subject, Symbol, digit_symbol,
};

use self::remark::Remark;
use crate::puzzle::Puzzle;
use crate::task::{self, Clause};

/// How the solver is shown the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// The prompt gives it.
    #[default]
    Text,
    /// The prompt goes with a picture, and leaves out the puzzle's text.
    Picture,
}

/// The signs that a reader may not know, or may take otherwise.
const EXPLAINED: [Sign; 9] = [
    Sign::Power,
    Sign::FloorDivide,
    Sign::Remainder,
    Sign::Root,
    Sign::CubeRoot,
    Sign::Factorial,
    Sign::NotEqual,
    Sign::Leaves,
    Sign::And,
];

impl Puzzle<'_> {
    /// States the task, all its rules and the form of the answer. [`Self::score_reply`] judges what
    /// comes back.
    ///
    /// ```
    /// use truesum::{Lang, Medium, Puzzle, Rules, Search};
    ///
    /// let rules = Rules::default();
    /// let puzzle = Puzzle::parse("I+BB=ILL", &rules, &Search::default())?;
    /// assert!(puzzle.prompt(Medium::Text, Lang::En)?.contains("I+BB=ILL"));
    /// assert!(!puzzle.prompt(Medium::Picture, Lang::Zh)?.contains("ILL"));
    /// # Ok::<(), truesum::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search was stopped while the puzzle was read.
    pub fn prompt(&self, medium: Medium, lang: Lang) -> Result<String, Error> {
        if !self.is_settled() {
            return Err(Error::new(StoppedBefore::Reading));
        }
        let (mut goal, clauses) = task::state(&[self]);
        if let Clause::PatternTask { wants_all, .. } = &mut goal {
            *wants_all = false;
        }
        let Parts { notation, rules, question, answer } = Parts::of(self, medium);
        let paragraph = |remarks: Vec<Remark>| {
            task::paragraph(remarks.iter().map(|remark| remark.say(lang)), lang)
        };
        // The shapes are spelt out among the other rules.
        let clauses = clauses.into_iter().filter(|clause| *clause != Clause::DigitShapes);
        let rules = notation.into_iter().chain(clauses.map(Remark::Task)).chain(rules);
        let rules: String = rules.map(|rule| format!("\n- {}", rule.say(lang))).collect();
        let parts = [
            paragraph([Remark::Task(goal)].into_iter().chain(question).collect()),
            match medium {
                Medium::Text => format!("```\n{self}\n```"),
                Medium::Picture => Remark::InPicture.say(lang),
            },
            Remark::Rules.say(lang) + &rules,
            paragraph(answer.into_iter().chain([Remark::Closing]).collect()),
        ];
        Ok(parts.join("\n\n"))
    }
}

/// What a prompt says besides the task's own clauses.
#[derive(Default)]
struct Parts<'a> {
    /// How to read the puzzle.
    notation: Vec<Remark<'a>>,
    /// What a worksheet leaves to its pictures, or to the teacher.
    rules: Vec<Remark<'a>>,
    question: Option<Remark<'a>>,
    answer: Vec<Remark<'a>>,
}

impl<'a> Parts<'a> {
    fn of(puzzle: &'a Puzzle<'a>, medium: Medium) -> Self {
        let (mut parts, rules) = (Self::default(), puzzle.rules());
        if medium == Medium::Text {
            parts.name_boxes(puzzle);
        }
        match puzzle.model() {
            Model::Sticks(own) => parts.add_sticks(&rules.sticks, &own.0),
            Model::Pattern(pattern) => {
                parts.rules.extend(rules.leading_zeros.then_some(Remark::LettersHaveNoZeros));
                parts.rules.push(Remark::StickCounts(&rules.sticks.font));
                parts.rules.extend(task::has_products(puzzle).then_some(Remark::Arithmetic));
                parts.answer.push(Remark::AnswerLaid { is_number: !pattern.is_equation() });
            }
            Model::Letters(own) => {
                parts.add_line(own);
                parts.add_digits(puzzle, own.question.as_ref(), medium);
            }
            Model::Skeleton(own) => {
                parts.add_layout(&own.layout, rules.letters.each_digit.is_some());
                parts.add_digits(puzzle, own.question.as_ref(), medium);
            }
            Model::Signs(_) => {
                parts.rules.push(Remark::NumbersStay);
                parts.answer.push(Remark::AnswerSigns);
            }
        }
        parts
    }

    /// The task speaks of boxes, as a picture shows them.
    fn name_boxes(&mut self, puzzle: &Puzzle) {
        if puzzle.kind() == Kind::Signs {
            return self.notation.push(Remark::SpacesAreBoxes);
        }
        let mut marks = String::new();
        for symbol in task::symbols(puzzle) {
            let mark = match symbol {
                Symbol::Blank if puzzle.kind() == Kind::Skeleton => '*',
                Symbol::Blank => '?',
                Symbol::Marked { mark, .. } => mark,
                _ => continue,
            };
            marks.extend((!marks.contains(mark)).then_some(mark));
        }
        self.notation.extend((!marks.is_empty()).then_some(Remark::Boxes(marks)));
    }

    fn add_sticks(&mut self, rules: &'a StickRules, board: &str) {
        let is_number = rules.extreme.is_some();
        let may_multiply = board.contains(['*', '/'])
            || rules.signs.is_some_and(|signs| signs.to_string().contains(['*', '/']));
        let has_signs = !is_number || rules.new_digits || board.starts_with(['+', '-']);
        let is_shown = |text: &str| match text {
            "*" | "/" => may_multiply && !is_number,
            "=" => !is_number,
            "+" | "-" => has_signs,
            _ => !rules.roman,
        };
        let glyphs = rules.font.glyphs().iter().filter(|glyph| is_shown(&glyph.text));
        let is_laid = |glyph: &&Glyph| {
            glyph.text.len() == 1 && rules.font.laid(glyph.text.as_bytes()[0]) == *glyph
        };
        let (laid, others): (Vec<_>, Vec<_>) = glyphs.partition(is_laid);
        let (digits, signs): (Vec<_>, Vec<_>) =
            laid.into_iter().partition(|glyph| glyph.is_in_digit_cell());
        let has_choice = digits.iter().chain(&signs).any(|glyph| glyph.shapes.len() > 1);
        self.notation.push(Remark::LaidInSticks);
        self.rules.extend(
            [
                Some(if rules.roman { Remark::RomanShapes } else { Remark::DigitShapes(digits) }),
                has_signs.then_some(Remark::SignShapes(signs)),
                (is_number && has_signs)
                    .then_some(Remark::Task(Clause::LeadingSign { plus: rules.leading_plus })),
                has_choice.then_some(Remark::CheapestShape),
                (!others.is_empty()).then_some(Remark::OtherShapes(others)),
                Some(Remark::CellsStay),
                rules.upside_down.then_some(Remark::Turned),
                Some(Remark::Moving { keeps_total: rules.add.or(rules.remove).is_none() }),
                (may_multiply && !is_number).then_some(Remark::Arithmetic),
            ]
            .into_iter()
            .flatten(),
        );
        self.answer.push(Remark::AnswerLaid { is_number });
    }

    fn add_line(&mut self, puzzle: &Cryptarithm) {
        let has = |sign| puzzle.line.tokens.iter().any(|token| token.symbol == Symbol::Sign(sign));
        self.notation.push(Remark::Words);
        if puzzle.grid.is_some() {
            self.notation.extend([Remark::Grid, Remark::Arithmetic]);
            return self.answer.push(Remark::AnswerGrid);
        }
        self.notation.extend(EXPLAINED.into_iter().filter(|&sign| has(sign)).map(Remark::Sign));
        self.notation.extend((has(Sign::Times) || has(Sign::Divide)).then_some(Remark::Arithmetic));
        self.answer.push(Remark::AnswerLine { is_system: has(Sign::And) });
    }

    fn add_layout(&mut self, layout: &Layout, counts_digits: bool) {
        let (operation, has_remainder) = (layout.operation, layout.remainder().is_some());
        let remarks = [
            Some(Remark::Layout(operation)),
            layout.all(Role::Partial).next().map(|_| Remark::Work(operation)),
            layout.rows.iter().any(|row| row.padding > 0).then_some(Remark::Padding),
            layout.subtracts().then_some(Remark::Remainder(has_remainder)),
            layout.has_points().then_some(Remark::Decimals),
            Some(Remark::RowLengths),
        ];
        self.notation.extend(remarks.into_iter().flatten());
        let ends_in_zero = !has_remainder && layout.all(Role::Remainder).next().is_some();
        self.rules.extend((counts_digits && ends_in_zero).then_some(Remark::LastZeroUncounted));
        self.answer.push(Remark::AnswerLayout { operation, has_remainder });
    }

    /// What letters and layouts share.
    fn add_digits(&mut self, puzzle: &Puzzle, question: Option<&Question>, medium: Medium) {
        let rules = &puzzle.rules().letters;
        let shows_digits = task::symbols(puzzle).any(|symbol| matches!(symbol, Symbol::Digit(_)));
        let has_boxes = task::symbols(puzzle).any(Symbol::is_blank);
        // Elsewhere the task says so itself.
        if has_boxes && rules.each_digit.is_some() && !rules.distinct_blanks {
            self.rules.push(Remark::OneDigitEach);
        }
        if shows_digits && !rules.exclude_given && rules.each_digit.is_none() {
            self.rules.push(Remark::ShownDigitsRecur);
        }
        let pair = |(letter, digit): &(String, u8)| match digit {
            0..10 => format!("{letter} = {digit}"),
            _ => format!("{letter} = {} ({digit})", digit_symbol(*digit)),
        };
        let given: Vec<_> = rules.given.iter().map(pair).collect();
        self.rules
            .extend((!given.is_empty()).then(|| Remark::Task(Clause::Given(given.join(", ")))));
        if let Some(question) = question {
            let is_largest = task::is_largest(&puzzle.rules().sticks);
            // A question that was not typed is a part of the puzzle's text.
            let is_unasked = rules.ask.is_none()
                && !matches!(puzzle.model(), Model::Letters(own) if own.cue.is_some());
            self.question = Some(match (medium, question.subject, puzzle.model()) {
                (_, Subject::Row(_) | Subject::FirstSide | Subject::FirstUnknown, _)
                    if is_unasked =>
                {
                    Remark::BestOf {
                        is_largest: is_largest == Some(true),
                        subject: question.subject,
                    }
                }
                (Medium::Picture, Subject::Result, model) if is_unasked => Remark::BestResult {
                    is_largest: is_largest == Some(true),
                    operation: match model {
                        Model::Skeleton(own) => Some(own.layout.operation),
                        _ => None,
                    },
                },
                _ if is_largest.is_none() => {
                    Remark::Task(Clause::OpenQuestion(question.text.clone()))
                }
                _ => Remark::Task(Clause::Question(question.text.clone(), is_largest)),
            });
            self.answer = vec![Remark::AnswerValue];
        }
        self.answer.extend((rules.base != 10).then_some(Remark::AnswerInBase(rules.base)));
    }
}

impl Remark<'_> {
    fn say(&self, lang: Lang) -> String {
        PerLang { en: en::say as fn(&Remark) -> String, zh: zh::say }.of(lang)(self)
    }
}
