//! Turns moves into deductions: each with its reason, its conclusion, its premises and what is known after it.

mod phrase;
mod premises;

use truesum_model::Digits;

use self::premises::{Entry, premises};
use super::deduction::{Claim, Deduction, Fact, Name, Reason, Site, Spot, Then, Topic};
use super::model::Model;
use super::proof::{Branch, Move};
use super::state::{Case, Narrowing, State, Var};
use super::strategies::{Method, survey};

const MOST_LETTERS_A_STEP: usize = 3;

pub(crate) struct Told {
    pub deduction: Deduction,
    pub depth: usize,
    /// The digits that each unknown can be after it.
    pub domains: Vec<Digits>,
    /// The indices of the steps that it rests on.
    pub uses: Vec<usize>,
    pub spots: Vec<Spot>,
}

/// What is so, and which steps have said it.
#[derive(Clone)]
pub(super) struct Knowledge<'a> {
    pub state: State<'a>,
    /// As the state, but a letter keeps two digits until a step settles it.
    shown: Vec<Digits>,
    ledger: Vec<Entry>,
}

impl Knowledge<'_> {
    fn learn(&mut self, narrowing: Narrowing) {
        self.state.narrow(narrowing);
        for (var, shown) in self.shown.iter_mut().enumerate() {
            let digits = self.state.digits(var);
            if digits.is_open() || !self.state.is_open(var) {
                *shown = digits;
            }
        }
    }
}

/// A reason, with what it rests on and speaks of.
pub(super) struct Grounds {
    pub reason: Reason,
    pub uses: Vec<usize>,
    pub spots: Vec<Spot>,
}

/// Gives the solution that a state has reached: its equation, and the digit of each unknown.
type Reached<'a> = &'a dyn Fn(&State) -> Option<(String, Vec<Digits>)>;

pub(super) struct Teller<'a> {
    model: &'a Model,
    start: &'a State<'a>,
    reached: Reached<'a>,
    pub told: Vec<Told>,
}

/// Its methods give `None` if a move does not follow, which would be a fault in the planner.
impl<'a> Teller<'a> {
    pub fn new(
        model: &'a Model,
        start: &'a State<'a>,
        reached: Reached<'a>,
    ) -> (Self, Knowledge<'a>) {
        let shown = start.stated[..model.variables.unknowns].to_vec();
        let mut known = Knowledge { state: start.clone(), shown, ledger: Vec::new() };
        known.learn(Narrowing::Digits(0, start.stated[0]));
        (Self { model, start, reached, told: Vec::new() }, known)
    }

    pub fn say(
        &mut self,
        deduction: Deduction,
        depth: usize,
        known: &Knowledge,
        mut uses: Vec<usize>,
        spots: Vec<Spot>,
    ) {
        uses.sort_unstable();
        uses.dedup();
        self.told.push(Told { deduction, depth, domains: self.domains(known), uses, spots });
    }

    fn domains(&self, known: &Knowledge) -> Vec<Digits> {
        let digits = |&var: &Var| known.shown.get(var).copied().unwrap_or(known.state.stated[var]);
        self.model.variables.originals.iter().map(digits).collect()
    }

    pub fn introduce(&mut self, deduction: &Deduction, known: &Knowledge) {
        let variables = &self.model.variables;
        let is_named = |&var: &Var| match deduction {
            Deduction::NoRow(names) => names.contains(&variables.names[var]),
            Deduction::BroughtDown => {
                !variables.is_blank(variables.originals[var]) && variables.originals[var] != var
            }
            _ => false,
        };
        let spots = (0..variables.unknowns)
            .filter(is_named)
            .flat_map(|var| self.model.own_spots(var))
            .collect();
        self.say(deduction.clone(), 0, known, Vec::new(), spots);
    }

    /// The steps that give these variables their digits.
    pub fn sources(&self, known: &Knowledge, vars: &[Var]) -> Vec<usize> {
        let mut is_read = vec![false; self.model.variables.slots()];
        vars.iter().for_each(|&var| is_read[var] = true);
        let same = |state: &mut State| agree(state, &known.state, &is_read);
        premises(self.start, &known.ledger, &is_read, same).map_or_else(Vec::new, |(_, uses)| uses)
    }

    /// Returns the grounds of the clash that the moves end in, if they do.
    pub fn moves(
        &mut self,
        moves: &[Move],
        depth: usize,
        known: &mut Knowledge<'a>,
    ) -> Option<Option<Grounds>> {
        for step in moves {
            let (narrowings, _) = self.model.follow(step, &mut known.state)?;
            let said = self.model.said(step, &known.state, &narrowings);
            let blocks = self.blocks(step, &mut known.state)?;
            let (grounds, mut view) = self.grounds(step, &said, &blocks, known)?;
            if step.is_last() && !step.solves() {
                return Some(Some(grounds));
            }
            let (first, further) = said.split_at(self.first_breath(&said));
            let facts = self.model.facts(step, &mut view, first);
            let rule = grounds.reason.rule();
            if blocks.is_empty() && !step.solves() {
                narrowings[..first.len()].iter().for_each(|&narrowing| known.learn(narrowing));
                self.infer(grounds, facts, first, depth, known);
            } else {
                self.go_through(step, grounds, &blocks, &view, depth, known)?;
                narrowings[..first.len()].iter().for_each(|&narrowing| known.learn(narrowing));
                let domains = self.domains(known);
                if let Some(Told {
                    deduction:
                        Deduction::Contradict { then: Then::CaseFails { facts: left, .. }, .. },
                    domains: shown,
                    ..
                }) = self.told.last_mut()
                {
                    (*left, *shown) = (facts, domains);
                }
            }
            self.record(first, known);
            let (source, mut done) = (self.told.len().saturating_sub(1), first.len());
            let mut rest = further;
            while !rest.is_empty() {
                let (next, later) = rest.split_at(self.first_breath(rest));
                narrowings[done..done + next.len()]
                    .iter()
                    .for_each(|&narrowing| known.learn(narrowing));
                let facts = self.model.facts(step, &mut view, next);
                self.say(
                    Deduction::Further { rule, facts },
                    depth,
                    known,
                    vec![source],
                    self.spots_of(next),
                );
                self.record(next, known);
                (rest, done) = (later, done + next.len());
            }
        }
        Some(None)
    }

    /// How many conclusions one step can hold.
    fn first_breath(&self, said: &[(Fact, Narrowing)]) -> usize {
        let mut letters = said
            .iter()
            .enumerate()
            .filter(|(_, (fact, said))| is_letter(fact) && said.settled().is_some());
        letters.nth(MOST_LETTERS_A_STEP).map_or(said.len(), |(index, _)| index)
    }

    fn record(&self, said: &[(Fact, Narrowing)], known: &mut Knowledge) {
        known
            .ledger
            .extend(said.iter().map(|&(_, said)| Entry { step: self.told.len() - 1, said }));
    }

    fn spots_of(&self, said: &[(Fact, Narrowing)]) -> Vec<Spot> {
        let letters = said.iter().filter(|(fact, _)| is_letter(fact));
        letters
            .flat_map(|&(_, said)| self.model.spots_of(self.model.variables.slot(said)))
            .collect()
    }

    /// The cases that get an assumption of their own.
    fn blocks<'m>(&self, step: &'m Move, state: &mut State) -> Option<Vec<(Case, &'m Branch)>> {
        let Method::Survey(survey, most) = &self.model.strategies[step.strategy].method else {
            return Some(Vec::new());
        };
        let cases = if step.branches.is_empty() {
            Vec::new()
        } else {
            survey::cases(&**survey, state, *most)?.0
        };
        let block = |case: Case| {
            let branch = step.branch_of(&case)?;
            (!branch.moves.is_empty() && !self.model.is_row(branch, &case, state))
                .then_some((case, branch))
        };
        Some(cases.into_iter().filter_map(block).collect())
    }

    /// A move's reason, as a reader sees it who has only the premises that it needs, and what he knows.
    fn grounds(
        &self,
        step: &Move,
        said: &[(Fact, Narrowing)],
        blocks: &[(Case, &Branch)],
        known: &mut Knowledge<'a>,
    ) -> Option<(Grounds, State<'a>)> {
        let (model, mut is_read) = (self.model, vec![false; self.model.variables.slots()]);
        let mut table = step.clone();
        table
            .branches
            .retain(|own| !own.solves && blocks.iter().all(|(_, block)| block.case != own.case));
        table.reads(model, &mut |slot| is_read[slot] = true);
        let is_whole = table.branches.len() == step.branches.len();
        let work = if is_whole { Some(model.follow(step, &mut known.state)?.1) } else { None };
        let real = &known.state;
        let suffices = |state: &mut State| {
            let mut vars = (0..real.stated.len()).filter(|&var| is_read[var]);
            vars.all(|var| real.is_open(var) || !state.is_open(var))
                && match work {
                    Some(work) => model.follow(step, state).is_some_and(|(found, own)| {
                        own == work
                            && found.iter().zip(said).all(|(found, &(_, said))| found.implies(said))
                    }),
                    None => {
                        agree(state, real, &is_read)
                            && table.branches.iter().all(|row| model.is_row(row, &row.case, state))
                    }
                }
        };
        let told = |listed: &[Var]| {
            let suffices = |state: &mut State| {
                listed.iter().all(|&var| state.digits(var) == real.digits(var)) && suffices(state)
            };
            let all = || (real.clone(), known.ledger.iter().map(|entry| entry.step).collect());
            let (mut view, uses): (_, Vec<usize>) =
                premises(self.start, &known.ledger, &is_read, suffices).unwrap_or_else(all);
            Some((model.reason(&table, &mut view, false)?, view, uses))
        };
        let (mut reason, mut view, mut uses) = told(&[])?;
        // A list of candidates must not name one that the reader has already struck out.
        if let Reason::Cases(cases) = &reason {
            let own = if let Topic::Digits(own) = &cases.topic { Some(own) } else { None };
            let is_listed = |&var: &Var| {
                let mut lists = cases.among.iter().chain(own);
                lists.any(|fact| {
                    fact.name == model.variables.names[var] && matches!(fact.claim, Claim::Is(_))
                })
            };
            let listed: Vec<Var> = (0..model.variables.unknowns).filter(is_listed).collect();
            if listed.iter().any(|&var| view.digits(var) != real.digits(var)) {
                (reason, view, uses) = told(&listed)?;
            }
        }
        let mut spots = model.strategies[step.strategy].part().spots();
        if spots.is_empty() {
            spots.extend(model.reads[step.strategy].iter().flat_map(|&var| model.spots_of(var)));
        }
        uses.extend(self.prefaces(&reason, &spots));
        spots.extend(self.spots_of(said));
        Some((Grounds { reason, uses, spots }, view))
    }

    /// The opening steps that a reason leans on.
    fn prefaces(&self, reason: &Reason, spots: &[Spot]) -> Vec<usize> {
        let parts = reason.parts();
        let is_used = |told: &Told| match told.deduction {
            Deduction::NoRow(_) | Deduction::BroughtDown => {
                told.spots.iter().any(|spot| spots.contains(spot))
            }
            Deduction::Better(_) => parts.iter().any(|&(site, _)| site == Site::Better),
            Deduction::DigitRules(_) | Deduction::Mistake { .. } => true,
            _ => told.deduction.rule() == "restate" && !parts.is_empty(),
        };
        let opening = self.told.iter().take(self.model.preface.len() + 1).enumerate();
        opening.filter(|(_, told)| is_used(told)).map(|(index, _)| index).collect()
    }

    /// What a range says of digits, and a letter that is left with one, are told in the same breath as their cause.
    fn infer(
        &mut self,
        grounds: Grounds,
        facts: Vec<Fact>,
        said: &[(Fact, Narrowing)],
        depth: usize,
        known: &Knowledge,
    ) {
        let (Grounds { reason, uses, spots }, domains) = (grounds, self.domains(known));
        let index = self.told.len().wrapping_sub(1);
        if let Some(last) = self.told.last_mut().filter(|_| uses.contains(&index))
            && let Deduction::Infer { facts: earlier, readings, leaves, .. } = &mut last.deduction
            && [&*earlier, readings, leaves]
                .into_iter()
                .flatten()
                .chain(said.iter().map(|(fact, _)| fact))
                .filter(|fact| settles_letter(fact))
                .count()
                <= MOST_LETTERS_A_STEP
            && let Some(list) = match reason {
                Reason::Reading { .. } if leaves.is_empty() && readings.is_empty() => {
                    Some(readings)
                }
                Reason::Taken { .. } => Some(leaves),
                _ => None,
            }
        {
            list.extend(facts);
            last.domains = domains;
            last.uses.extend(uses.into_iter().filter(|&used| used != index));
            last.uses.sort_unstable();
            last.uses.dedup();
            last.spots.extend(spots);
        } else {
            self.say(
                Deduction::Infer { reason, facts, readings: Vec::new(), leaves: Vec::new() },
                depth,
                known,
                uses,
                spots,
            );
        }
    }

    /// Lists the cases, unless they are just some digits, and makes an assumption of each long one.
    fn go_through(
        &mut self,
        step: &Move,
        grounds: Grounds,
        blocks: &[(Case, &Branch)],
        view: &State,
        depth: usize,
        known: &Knowledge<'a>,
    ) -> Option<()> {
        let Grounds { reason, mut uses, spots } = grounds;
        let Reason::Cases(cases) = &reason else { return None };
        let among = match &cases.topic {
            Topic::Digits(among) => Some(among.clone()),
            _ => None,
        };
        let tries = cases.tries.clone();
        if among.is_none() || cases.consequences().next().is_some() {
            self.say(
                Deduction::Infer {
                    reason,
                    facts: Vec::new(),
                    readings: Vec::new(),
                    leaves: Vec::new(),
                },
                depth,
                known,
                uses.clone(),
                spots.clone(),
            );
            uses = vec![self.told.len() - 1];
        }
        let list = self.told.len().saturating_sub(1);
        for (case, branch) in blocks {
            let (mut supposed, narrowings) = (
                known.clone(),
                case.iter().map(|&(var, bit)| Narrowing::Digits(var, Digits::only(bit))),
            );
            let said = self.model.said(step, &known.state, &narrowings.collect::<Vec<_>>());
            said.iter().for_each(|&(_, said)| supposed.learn(said));
            let facts = self.model.facts(step, &mut view.clone(), &said);
            let (deduction, not) = match (among.clone(), case.first()) {
                (Some(among), Some(&(var, bit))) => {
                    let (name, value) =
                        (among.name.clone(), self.model.variables.values(var, Digits::only(bit)));
                    let [assumed, not] = [Claim::Is(value.clone()), Claim::IsNot(value)]
                        .map(|claim| Fact { name: name.clone(), claim });
                    (Deduction::Suppose { among, assumed }, Some(not))
                }
                _ => (
                    Deduction::TakeCase {
                        working: tries.iter().find(|one| one.case == *case)?.working.clone(),
                        facts,
                    },
                    None,
                ),
            };
            let listed = if not.is_some() { uses.clone() } else { vec![list] };
            self.say(deduction, depth + 1, &supposed, listed, spots.clone());
            self.record(&said, &mut supposed);
            let assumption = self.told.len() - 1;
            match self.moves(&branch.moves, depth + 1, &mut supposed)? {
                Some(clash) => {
                    let (then, all) = (
                        Then::CaseFails { not, facts: Vec::new() },
                        [&clash.uses[..], &uses, &[assumption]].concat(),
                    );
                    self.say(
                        Deduction::Contradict { reason: clash.reason, then },
                        depth,
                        known,
                        all,
                        clash.spots,
                    );
                    uses.push(self.told.len() - 1);
                }
                None if branch.moves.last().is_some_and(Move::is_last) => {}
                None => self.answer(depth + 1, &supposed, false)?,
            }
        }
        Some(())
    }

    pub fn answer(&mut self, depth: usize, known: &Knowledge, is_only: bool) -> Option<()> {
        let fills_blanks = self.domains(known).iter().any(|digits| digits.is_open());
        let (equation, solution) = (self.reached)(&known.state)?;
        let deduction = Deduction::Answer { equation, fills_blanks, is_only };
        self.say(deduction, depth, known, self.sources(known, &self.model.keys), Vec::new());
        self.told.last_mut()?.domains = solution;
        Some(())
    }
}

fn is_letter(fact: &Fact) -> bool {
    matches!(fact.name, Name::Letter(_))
}

fn settles_letter(fact: &Fact) -> bool {
    is_letter(fact) && matches!(&fact.claim, Claim::Is(digits) if digits.len() == 1)
}

/// Whether two states say the same of the slots that are read.
fn agree(state: &State, other: &State, is_read: &[bool]) -> bool {
    let (vars, ranges) = is_read.split_at(state.stated.len());
    let same_digits =
        |var| state.is_open(var) == other.is_open(var) && state.digits(var) == other.digits(var);
    (0..vars.len()).all(|var| !vars[var] || same_digits(var))
        && (0..ranges.len())
            .all(|range| !ranges[range] || state.ranges[range] == other.ranges[range])
}
