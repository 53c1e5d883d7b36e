//! The order of a stick explanation: what anyone can see, the ways that fail, hints, and the
//! ways that are left.

use truesum_model::{Budget, Effort, Ending, Error, Place, Rules, Search, Signs, Status};
use truesum_solve::sticks::arithmetic::leading_zeros;
use truesum_solve::sticks::{Answer, one_stick};

use super::deduction::{Deduction, Spot};
use super::edit::{self, Edit};
use super::grade::{is_untouched, most_sticks, near_misses};
use super::subject::Subject;
use super::trials::{Trial, effort_of};
use super::worth::{self, Unreadable};
use super::{MOST_CELLS, MOST_STICKS};

const NEAR_MISSES_SHOWN: usize = 2;
const NEARBY_SHOWN: usize = 12;
const OTHERS_SHOWN: usize = 5;

impl Subject<'_> {
    pub fn deductions(&self, search: &Search) -> Result<Vec<Deduction>, Error> {
        let Self { puzzle, rules, .. } = *self;
        let mut builder = Builder {
            puzzle,
            subject: self,
            rules,
            deductions: Vec::new(),
            left: None,
            is_shown: false,
        };
        let answer = self.easiest().filter(|_| self.outcome.status() == Status::Solved);
        let is_short = builder.read();
        if rules.sticks.extreme.is_none() && answer.is_some_and(is_untouched) {
            builder.deductions.push(Deduction::AlreadyTrue);
        } else {
            if matches!(&builder.deductions[..], [Deduction::Sides(sides)] if sides.gap.above == 0)
            {
                builder.deductions.push(Deduction::MustChange);
            }
            builder.budget(answer);
            if is_short && answer.is_none_or(|answer| !answer.figure.changes.is_empty()) {
                builder.explore(answer);
                builder.rule_out(answer, search)?;
            }
            answer.inspect(|answer| builder.reveal(answer, is_short));
        }
        builder.conclude(answer);
        Ok(builder.deductions)
    }
}

struct Builder<'a> {
    puzzle: &'a str,
    subject: &'a Subject<'a>,
    rules: &'a Rules,
    deductions: Vec<Deduction>,
    /// The ways that work. They give the answer away, so they wait for the hints.
    left: Option<Deduction>,
    /// The trials hold every way that the budget allows.
    is_shown: bool,
}

impl Builder<'_> {
    /// Says how the puzzle stands, and whether it is short enough to work through.
    fn read(&mut self) -> bool {
        let (sticks, cells) = (&self.rules.sticks, self.puzzle.len());
        let deduction = match sticks.extreme {
            _ if cells > MOST_CELLS => Deduction::TooLong { cells },
            Some(extreme) => {
                let by_place = !sticks.roman && !self.puzzle.starts_with('-');
                Deduction::Aim { extreme, by_place, may_resize: sticks.new_digits }
            }
            None => match self.sides() {
                Ok(sides) => sides,
                Err(Unreadable::BadNumeral(numeral)) => Deduction::BadNumeral(numeral),
                Err(Unreadable::DividesByZero) => Deduction::DividesByZero,
                Err(Unreadable::TooLong | Unreadable::Malformed) => Deduction::TooLong { cells },
            },
        };
        let is_short = !matches!(deduction, Deduction::TooLong { .. });
        self.deductions.push(deduction);
        if !self.rules.leading_zeros && leading_zeros(self.puzzle.as_bytes()).next().is_some() {
            self.deductions.push(Deduction::LeadingZero);
        }
        is_short
    }

    fn sides(&self) -> Result<Deduction, Unreadable> {
        match self.puzzle.matches('=').count() {
            1 => worth::sides(self.puzzle).map(Deduction::Sides),
            _ => worth::chain(self.puzzle).map(Deduction::Chain),
        }
    }

    fn budgets(&self) -> [Option<Budget>; 3] {
        [self.rules.sticks.moves, self.rules.sticks.add, self.rules.sticks.remove]
    }

    fn budget(&mut self, answer: Option<&Answer>) {
        let budgets = self.budgets();
        self.deductions.extend(match budgets {
            [None, None, None] => {
                answer.map(|answer| answer.moves).filter(|&moves| moves > 0).map(Deduction::Fewest)
            }
            _ => Some(Deduction::Budget(
                budgets.map(|given| given.filter(|at| *at.range().end() > 0)),
            )),
        });
    }

    /// What could close the gap, and what the sticks can do.
    fn explore(&mut self, answer: Option<&Answer>) {
        let (puzzle, sticks) = (self.puzzle, &self.rules.sticks);
        if let Deduction::Sides(sides) = &self.deductions[0]
            && let Some(levers) = worth::levers(sides)
        {
            let signs_may_change = sticks.signs != Some(Signs::NONE) && puzzle.contains(['+', '-']);
            self.deductions.push(Deduction::Gap {
                size: sides.gap.abs(),
                levers,
                signs_may_change,
            });
        }
        let is_free = self.budgets() == [None; 3];
        let [moves, adds, removes] =
            self.budgets().map(|given| is_free || given.is_some_and(|at| *at.range().end() > 0));
        let [within, lose, gain] = one_stick(puzzle.as_bytes(), self.rules);
        if moves || (adds && removes) {
            self.deductions.push(Deduction::Within(within));
        }
        if moves || adds || removes {
            let (lose, gain) =
                ((moves || removes).then_some(lose), (moves || adds).then_some(gain));
            let there_is_more = most_sticks(self.rules)
                .or(answer.map(|answer| answer.moves.into()))
                .is_none_or(|sticks| sticks > 1);
            self.deductions.push(Deduction::Between { lose, gain, there_is_more });
        }
    }

    /// What one stick does, if the budget lets one stick do it all.
    fn one_stick_allowed(&self) -> Option<Effort> {
        let budgets =
            self.budgets().map(|given| given.map(Budget::range).filter(|at| *at.end() > 0));
        match budgets.map(|range| range.map(|range| range.contains(&1))) {
            [None, None, None] if self.budgets() == [None; 3] => Some(Effort { taken: 1, put: 1 }),
            [Some(true), None, None] => Some(Effort { taken: 1, put: 1 }),
            [None, Some(true), None] => Some(Effort { taken: 0, put: 1 }),
            [None, None, Some(true)] => Some(Effort { taken: 1, put: 0 }),
            _ => None,
        }
    }

    /// Goes through every way with one stick, and through the true equations within reach of more.
    fn rule_out(&mut self, answer: Option<&Answer>, search: &Search) -> Result<(), Error> {
        if self.rules.sticks.extreme.is_some() {
            return Ok(());
        }
        let [moves, adds, removes] = self
            .budgets()
            .map(|given| given.map_or(0, |at| *at.range().end()).min(MOST_STICKS as u32) as i32);
        let most = answer.map_or(Effort { taken: moves + removes, put: moves + adds }, effort_of);
        match self.one_stick_allowed().and_then(|one| Some((one, self.subject.trials(one)?))) {
            Some((allowed, trials)) => {
                let (left, failed): (Vec<_>, Vec<_>) =
                    trials.into_iter().partition(Trial::succeeds);
                let are_all = failed.is_empty();
                self.deductions.extend((!are_all).then_some(Deduction::RuledOut(allowed, failed)));
                self.left = (!left.is_empty()).then_some(Deduction::Left {
                    allowed,
                    trials: left,
                    are_all,
                });
                self.is_shown = most_sticks(self.rules).map_or(most == allowed, |most| most == 1);
                if most == allowed {
                    return Ok(());
                }
            }
            None => self.near_misses(),
        }
        if most == Effort::NONE || answer.is_some_and(|answer| answer.figure.turned) {
            return Ok(());
        }
        let Some(ways) = self.subject.nearby(most, search)? else { return Ok(()) };
        let (mut answers, mut ways): (Vec<_>, Vec<_>) =
            ways.into_iter().partition(|way| way.is_answer);
        let others = ways.len().saturating_sub(NEARBY_SHOWN);
        ways.truncate(NEARBY_SHOWN);
        let has_ways = !ways.is_empty();
        self.deductions.extend(has_ways.then_some(Deduction::Nearby { most, ways, others }));
        answers.retain(|way| way.effort != Effort::NONE);
        self.left = (!answers.is_empty()).then_some(Deduction::Balanced(answers));
        Ok(())
    }

    fn near_misses(&mut self) {
        let mut misses = near_misses(self.subject);
        tiny_sort::stable::sort_by_key(&mut misses, |miss| miss.taken + miss.put);
        for edit in misses.into_iter().take(NEAR_MISSES_SHOWN) {
            let (spot, equation) = (self.spot(&edit), edit::applied(self.puzzle, [&edit]));
            self.deductions.push(Deduction::NearMiss { spot, edit, equation });
        }
    }

    fn spot(&self, edit: &Edit) -> Spot {
        Spot::of(self.puzzle, edit.cell, edit.beside)
    }

    fn reveal(&mut self, answer: &Answer, is_short: bool) {
        let steps = &answer.steps;
        let (equation, turned) = (answer.equation.clone(), answer.figure.turned);
        self.deductions.extend(turned.then_some(Deduction::TurnRound));
        if steps.len() > MOST_STICKS {
            self.deductions.push(Deduction::TooManySticks { sticks: steps.len() });
        } else if !steps.is_empty() {
            self.hint(answer, is_short);
            let spot = |at: Place| (Spot::of(self.puzzle, at.cell - 1, at.beside), at.stick);
            let motions = steps.iter().map(|step| [step.from.map(spot), step.to.map(spot)]);
            self.deductions.push(Deduction::Move(motions.collect()));
        }
        self.deductions.extend(is_short.then(|| match self.rules.sticks.extreme {
            Some(extreme) => Deduction::Best { extreme, number: equation, turned },
            None => {
                let sides = worth::sides(&equation).ok().filter(|sides| !sides.has_shortfall());
                let value = sides.map(|sides| sides.values[0]);
                Deduction::Answer { equation, value, turned }
            }
        }));
    }

    fn hint(&mut self, answer: &Answer, is_short: bool) {
        let (puzzle, sticks) = (self.puzzle, &self.rules.sticks);
        let edits = edit::edits(answer, &sticks.font);
        let signs = edits.iter().filter(|edit| edit.is_of_sign(puzzle)).count();
        let (digits, is_only) = (edits.len() - signs, self.subject.outcome.is_unique());
        self.deductions.push(Deduction::Scope { digits, signs, roman: sticks.roman, is_only });
        let mut spots: Vec<_> = edits.iter().map(|edit| self.spot(edit)).collect();
        spots.dedup();
        self.deductions.push(Deduction::Look(spots));
        self.deductions.extend(self.left.take());
        if answer.figure.turned || !is_short {
            return;
        }
        // Signs settle the shape of an equation, so they go first; then the cells that free sticks.
        // In a lone number the leftmost digit matters most.
        let mut order: Vec<_> = (0..edits.len()).collect();
        if sticks.extreme.is_none() {
            tiny_sort::stable::sort_by_key(&mut order, |&at| {
                (!edits[at].is_of_sign(puzzle), edits[at].put - edits[at].taken)
            });
        }
        for (done, &at) in order.iter().enumerate() {
            let made = (0..edits.len()).filter(|at| order[..=done].contains(at));
            let is_last = done + 1 == order.len();
            let then = worth::sides(&edit::applied(puzzle, made.map(|at| &edits[at]))).ok();
            // A cell is picked out on the board as it then lies.
            let earlier = (0..edits.len()).filter(|at| order[..done].contains(at));
            let is_in_place =
                edits.iter().all(|edit| edit.beside.is_none() && edit.into.len() == 1);
            let board = edit::applied(puzzle, earlier.filter(|_| is_in_place).map(|at| &edits[at]));
            let (spot, edit) =
                (Spot::of(&board, edits[at].cell, edits[at].beside), edits[at].clone());
            self.deductions.push(Deduction::Change { spot, edit, then: then.filter(|_| !is_last) });
        }
    }

    fn conclude(&mut self, answer: Option<&Answer>) {
        let (outcome, is_number) = (&self.subject.outcome, self.rules.sticks.extreme.is_some());
        self.deductions.push(match answer {
            None if outcome.status() == Status::Unsolvable => {
                Deduction::NoAnswer { is_number, is_shown: self.is_shown }
            }
            None => Deduction::Stopped,
            Some(answer) if is_number || (outcome.is_unique() && is_untouched(answer)) => return,
            Some(_) if outcome.is_unique() => Deduction::Unique { is_shown: self.is_shown },
            Some(answer) => {
                let others = outcome.answers.iter().filter(|other| {
                    other.equation != answer.equation && self.puzzle.len() <= MOST_CELLS
                });
                let listed: Vec<_> = others
                    .take(OTHERS_SHOWN)
                    .map(|at| (at.equation.clone(), at.figure.turned))
                    .collect();
                let (count, is_exact) =
                    (outcome.count.to_string(), outcome.ending == Ending::Exhausted);
                let lists_all = is_exact && outcome.count == (listed.len() + 1).into();
                Deduction::Others { count, is_exact, listed, lists_all }
            }
        });
    }
}
