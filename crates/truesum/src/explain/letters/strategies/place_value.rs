//! Place value: an equation in a few letters, or in runs of letters that always stand together, is
//! solved as algebra. So `1ABCDE × 3 = ABCDE1` becomes `7×ABCDE = 299999`.

use std::rc::Rc;

use num_integer::Integer;
use truesum_model::{Evaluator, Expr, Function, Sign};

use super::relation::Relation;
use super::{Board, Flaw, Part, Survey, linear_text};
use crate::explain::letters::name::Name;
use crate::explain::letters::reason::Topic;
use crate::explain::letters::state::{State, Var, Variables};
use crate::explain::letters::word::Word;

const MOST_RUNS: usize = 3;
/// The factor of each run, and then the constant.
type Form = [i128; MOST_RUNS + 1];

pub(in crate::explain::letters) struct PlaceValue {
    relation: Rc<Relation>,
    /// Its unknowns, each with the one that follows it wherever either stands.
    unknowns: Vec<(Var, Option<Var>)>,
}

struct Algebra {
    /// The one with the most values is the last.
    runs: Vec<Word>,
    sides: [Form; 2],
    /// The left less the right, in its lowest terms.
    balance: Form,
}

impl PlaceValue {
    pub fn of(relation: &Rc<Relation>, variables: &Variables) -> Option<Self> {
        let words = &relation.words;
        let cells = || words.iter().flat_map(|word| &word.cells).copied();
        let is_short = words.iter().all(|word| word.limit.is_some());
        let has_letters = cells().any(|var| matches!(variables.names[var], Name::Letter(_)));
        (relation.sign == Sign::Equal && is_short && has_letters).then_some(())?;
        let pairs = || words.iter().flat_map(|word| word.cells.windows(2));
        let follower = |var: Var| {
            let pair = pairs().find(|pair| pair[0] == var).filter(|pair| pair[1] != var)?;
            let times = pairs().filter(|&other| other == pair).count();
            pair.iter()
                .all(|&own| cells().filter(|&cell| cell == own).count() == times)
                .then_some(pair[1])
        };
        let mut vars: Vec<Var> = cells().filter(|&var| var < variables.unknowns).collect();
        vars.sort_unstable();
        vars.dedup();
        Some(Self {
            relation: relation.clone(),
            unknowns: vars.into_iter().map(|var| (var, follower(var))).collect(),
        })
    }

    fn algebra(&self, state: &State) -> Option<Algebra> {
        let open = || self.unknowns.iter().filter(|&&(var, _)| state.is_open(var));
        let follower =
            |var: &Var| open().find(|own| own.0 == *var)?.1.filter(|&next| state.is_open(next));
        let starts = || open().map(|own| own.0).filter(|&var| open().all(|own| own.1 != Some(var)));
        if starts().count() > MOST_RUNS || open().any(|&(var, _)| state.variables.is_blank(var)) {
            return None;
        }
        let run = |start: Var| {
            let cells: Vec<Var> = std::iter::successors(Some(start), follower).collect();
            let limit = state.base().checked_pow(cells.len() as u32);
            Word { cells, spots: Vec::new(), name: Name::Digit(0), limit, range: None }
        };
        let mut runs: Vec<Word> = starts().map(run).collect();
        tiny_sort::stable::sort_by_key(&mut runs, |run| {
            (run.cells.len(), state.free(run.last()).len())
        });
        let mut forms = Forms { relation: &self.relation, runs: &runs, state };
        let sides = [
            forms.evaluate(&self.relation.sides[0]).ok()?,
            forms.evaluate(&self.relation.sides[1]).ok()?,
        ];
        let balance = forms.apply(sides[0], Sign::Minus, sides[1]).ok()?;
        let common = balance.iter().fold(0, |common, factor| factor.gcd(&common));
        let is_solvable =
            !runs.is_empty() && balance[..runs.len()].iter().all(|&factor| factor != 0);
        is_solvable.then(|| Algebra { runs, sides, balance: balance.map(|factor| factor / common) })
    }
}

impl Algebra {
    /// Finds the last run, once the others are known.
    fn solve(
        &self,
        board: &mut Board,
        patterns: &dyn Fn(usize) -> String,
        first: Result<(), Flaw>,
        values: &[i128],
    ) {
        let last = self.runs.len() - 1;
        let rest = self.balance[MOST_RUNS]
            + values.iter().zip(self.balance).map(|(value, factor)| value * factor).sum::<i128>();
        let (over, under) = (-rest * self.balance[last].signum(), self.balance[last].abs());
        let verdict = first.and_then(|()| match over.div_rem(&under) {
            (value, 0) => board.fit(&self.runs[last], (value, value)),
            _ => Err(Flaw::NotWhole),
        });
        board.report(verdict, &|state| {
            let numeral = |value| state.variables.numeral(value);
            let value = if over % under == 0 {
                numeral(over / under)
            } else {
                format!("{}/{}", numeral(over), numeral(under))
            };
            let known = values
                .iter()
                .enumerate()
                .map(|(run, &value)| format!("{}={} ", patterns(run), numeral(value)));
            known.chain([format!("{}={value}", patterns(last))]).collect()
        });
    }

    fn text(&self, state: &State, sides: [Form; 2]) -> String {
        let numeral = |value: i128| state.variables.numeral(value);
        let side = |form: Form| {
            let terms = self.runs.iter().zip(form).filter(|&(_, factor)| factor != 0);
            linear_text(
                terms.map(|(run, factor)| (numeral(factor), state.spell(&run.cells))),
                numeral(form[MOST_RUNS]),
            )
            .replace("+ -", "- ")
        };
        sides.map(side).join(" = ")
    }
}

struct Forms<'a> {
    relation: &'a Relation,
    runs: &'a [Word],
    state: &'a State<'a>,
}

/// Factors stay below this, so that no sum of their multiples overflows.
const MOST_FACTOR: i128 = 1 << 60;

impl Evaluator for Forms<'_> {
    type Value = Form;
    type Failure = ();

    fn zero(&mut self) -> Form {
        Form::default()
    }

    fn word(&mut self, word: usize) -> Result<Form, ()> {
        let (mut form, mut unit) = (Form::default(), 1);
        for &var in self.relation.words[word].cells.iter().rev() {
            if !self.state.is_open(var) {
                form[MOST_RUNS] += unit * i128::from(self.state.value(var));
            } else if let Some(run) = self.runs.iter().position(|run| run.last() == var) {
                form[run] += unit;
            }
            unit *= i128::from(self.state.base());
        }
        Ok(form)
    }

    fn apply(&mut self, left: Form, sign: Sign, right: Form) -> Result<Form, ()> {
        let is_constant = |form: Form| form[..MOST_RUNS] == [0; MOST_RUNS];
        let form: Form = match sign {
            Sign::Plus => std::array::from_fn(|at| left[at] + right[at]),
            Sign::Minus => std::array::from_fn(|at| left[at] - right[at]),
            Sign::Times if is_constant(left) => right.map(|factor| factor * left[MOST_RUNS]),
            Sign::Times if is_constant(right) => left.map(|factor| factor * right[MOST_RUNS]),
            _ => return Err(()),
        };
        form.iter().all(|factor| factor.abs() < MOST_FACTOR).then_some(form).ok_or(())
    }

    fn power(&mut self, _: Form, _: &Expr) -> Result<Form, ()> {
        Err(())
    }

    fn function(&mut self, _: Function, _: Form) -> Result<Form, ()> {
        Err(())
    }
}

impl Part for PlaceValue {
    fn words(&self) -> &[Word] {
        &self.relation.words
    }
}

impl Survey for PlaceValue {
    fn try_all(&self, board: &mut Board) -> Option<()> {
        let algebra = self.algebra(board.state)?;
        let variables = board.state.variables;
        let patterns = |run: usize| State::new(variables).spell(&algebra.runs[run].cells);
        match &algebra.runs[..algebra.runs.len() - 1] {
            letters if letters.iter().all(|run| run.cells.len() == 1) => {
                let tried: Vec<Var> = letters.iter().map(Word::last).collect();
                (board.ways(&tried) <= board.most).then_some(())?;
                board.each(&tried, &mut |board| {
                    let values: Vec<i128> =
                        tried.iter().map(|&var| board.state.value(var).into()).collect();
                    algebra.solve(board, &patterns, Ok(()), &values);
                });
            }
            // The two factors have no common divisor, so each run is a multiple of the other's factor.
            [run] if algebra.balance[MOST_RUNS] == 0 => {
                let (step, (least, most)) = (algebra.balance[1].abs(), run.span(board.state)?);
                let multiples = Integer::div_ceil(&least.into(), &step)..=i128::from(most) / step;
                (!multiples.is_empty()).then_some(())?;
                for value in multiples.take(board.most as usize + 1).map(|times| times * step) {
                    board.each(&[], &mut |board| {
                        let first = board.fit(run, (value, value));
                        algebra.solve(board, &patterns, first, &[value]);
                    });
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn names_letters(&self) -> bool {
        true
    }

    fn topic(&self, state: &State) -> Topic {
        let forms = self.algebra(state).map(|algebra| {
            let collected =
                [1, -1].map(|sign| algebra.balance.map(|factor| (sign * factor).max(0)));
            [algebra.sides, collected].map(|sides| algebra.text(state, sides))
        });
        let has_places = |word: &Word| word.cells.len() > 1 && word.is_open(state);
        Topic::PlaceValue {
            has_places: self.relation.words.iter().any(has_places),
            equation: self.relation.equation(state),
            forms: forms.unwrap_or_default(),
        }
    }
}
