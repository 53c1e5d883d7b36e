//! Turns moves into points: each with its reason, its conclusion and what is known after it.

use super::argument::{Argument, End};
use super::laws::Scene;
use super::model::Model;
use super::plan::Cut;
use super::point::{Claim, Fact, Name, Point, Reason};
use super::proof::{MOST_LETTERS_A_STEP, Move, Player};
use super::state::{State, Var};
use crate::letters::digits::Digits;

/// A fork shows a solution for no more digits than this.
const MOST_BRANCHES: usize = 6;

pub(super) struct Told {
    pub point: Point,
    pub depth: usize,
    /// The digits that each variable can be after it.
    pub domains: Vec<Digits>,
}

/// The solutions that the argument ends in.
pub(super) struct Ending<'a> {
    pub solutions: &'a [Vec<u8>],
    pub are_all: bool,
    pub equation: &'a dyn Fn(&[u8]) -> String,
}

/// What is so, and what of it the reader has been told.
#[derive(Clone)]
struct Knowledge<'a> {
    state: State<'a>,
    stated: Vec<Digits>,
}

impl Knowledge<'_> {
    fn scene<'a>(&'a self, targets: &'a [(Var, Digits)]) -> Scene<'a> {
        Scene { state: &self.state, targets, stated: &self.stated }
    }

    fn learn(&mut self, narrowings: &[(Var, Digits)]) {
        self.state.narrow_all(narrowings, |_| {});
        narrowings.iter().for_each(|&(var, digits)| self.stated[var] = digits);
    }
}

struct Teller<'a> {
    player: Player<'a>,
    told: Vec<Told>,
}

/// `None` if a move does not follow, which would be a fault in the planner.
pub(super) fn tell(model: &Model, argument: &Argument, ending: &Ending) -> Option<Vec<Told>> {
    let variables = &model.variables;
    if let End::NoDigit(var) = argument.end {
        let domains = variables.domains.clone();
        return Some(vec![Told {
            point: Point::NoDigit(variables.names[var].clone()),
            depth: 0,
            domains,
        }]);
    }
    let mut teller = Teller { player: Player::new(model), told: Vec::new() };
    let mut known = Knowledge { state: State::new(variables), stated: variables.domains.clone() };
    model.preface.iter().for_each(|point| teller.say(point.clone(), 0, &known));
    let clash = teller.moves(&argument.moves, 0, &mut known)?;
    let last = match argument.end {
        End::NoSolution | End::NoDigit(_) => Point::Contradict { reason: clash?, then: None },
        End::Cut(Cut::TooLong) => Point::TooLong,
        End::Cut(Cut::Stopped) => Point::Stopped,
        End::Fork(var) => fork(model, var, ending),
        End::Answer => {
            let solution = ending.solutions.first()?;
            let fills_blanks = (0..variables.unknowns).any(|var| known.state.is_open(var));
            for (var, &digit) in solution.iter().enumerate() {
                known.state.domains[var].contains(digit).then_some(())?;
                known.state.domains[var] = Digits::only(digit);
            }
            Point::Answer { equation: (ending.equation)(solution), fills_blanks }
        }
    };
    teller.say(last, 0, &known);
    Some(teller.told)
}

fn fork(model: &Model, var: Var, ending: &Ending) -> Point {
    let mut branches: Vec<&Vec<u8>> = ending.solutions.iter().collect();
    branches.sort_by_key(|solution| solution[var]);
    branches.dedup_by_key(|solution| solution[var]);
    let branch = |solution: &&Vec<u8>| (solution[var].into(), (ending.equation)(solution));
    Point::Fork {
        name: model.variables.names[var].clone(),
        branches: branches.iter().take(MOST_BRANCHES).map(branch).collect(),
        are_all: ending.are_all && branches.len() <= MOST_BRANCHES,
        count: ending.are_all.then_some(ending.solutions.len()),
    }
}

impl Teller<'_> {
    fn say(&mut self, point: Point, depth: usize, known: &Knowledge) {
        self.told.push(Told { point, depth, domains: known.state.domains.clone() });
    }

    /// A letter that is left with one digit is told in the same breath as the digit that was taken.
    fn infer(&mut self, reason: Reason, facts: Vec<Fact>, depth: usize, known: &Knowledge) {
        if let (Reason::Taken { .. }, Some(last)) = (&reason, self.told.last_mut())
            && let Point::Infer { facts: earlier, leaves, .. } = &mut last.point
            && earlier
                .iter()
                .filter(|fact| !matches!(fact.name, Name::CarryIn | Name::CarryOut))
                .count()
                + leaves.len()
                < MOST_LETTERS_A_STEP
        {
            leaves.extend(facts);
            last.domains.clone_from(&known.state.domains);
        } else {
            self.say(Point::Infer { reason, facts, leaves: Vec::new() }, depth, known);
        }
    }

    /// Returns the reason for the clash that the moves end in, if they do.
    fn moves(
        &mut self,
        moves: &[Move],
        depth: usize,
        known: &mut Knowledge,
    ) -> Option<Option<Reason>> {
        let model = self.player.model;
        for step in moves {
            match *step {
                Move::Infer { law, ref targets } => {
                    let narrowings = self.player.narrowings(law, targets, &known.state)?;
                    let fact = |&(var, digits): &(Var, Digits)| {
                        let mut fact = model.variables.fact(var, known.state.domains[var], digits);
                        model.laws[law].adjust(var, digits, &mut fact);
                        fact
                    };
                    let facts = narrowings.iter().map(fact).collect();
                    let reason = model.laws[law].reason(&known.scene(&narrowings));
                    known.learn(&narrowings);
                    self.infer(reason, facts, depth, known);
                }
                Move::Clash { law } => {
                    self.player.consult(law, &known.state).is_impossible.then_some(())?;
                    return Some(Some(model.laws[law].reason(&known.scene(&[]))));
                }
                Move::Refute { var, bit, ref moves } => {
                    self.refutation(var, bit, moves, depth, known)?
                }
            }
        }
        Some(None)
    }

    fn refutation(
        &mut self,
        var: Var,
        bit: u8,
        moves: &[Move],
        depth: usize,
        known: &mut Knowledge,
    ) -> Option<()> {
        let variables = &self.player.model.variables;
        let (before, assumed) = (known.state.domains[var], Digits::only(bit));
        let (value, left) = (variables.values(var, assumed), before - assumed);
        let mut supposed = known.clone();
        supposed.learn(&[(var, assumed)]);
        self.say(
            Point::Suppose { among: variables.fact(var, before, before), value: value[0] },
            depth + 1,
            &supposed,
        );
        let reason = self.moves(moves, depth + 1, &mut supposed)??;
        known.learn(&[(var, left)]);
        let not = Fact { name: variables.names[var].clone(), claim: Claim::IsNot(value) };
        let instead = (!left.is_open()).then(|| Claim::Is(variables.values(var, left)));
        self.say(Point::Contradict { reason, then: Some((not, instead)) }, depth, known);
        Some(())
    }
}
