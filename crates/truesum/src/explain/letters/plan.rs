//! Finds an argument: the simplest law that applies, and an assumption only when none does.

use super::model::Model;
use super::proof::{Move, Player, length};
use super::state::{State, Var};
use super::trim::{Goal, trim};
use crate::Search;
use crate::letters::digits::Digits;

/// No person follows an argument that is longer than this.
pub(super) const MOST_STEPS: usize = 1000;
const MOST_LETTERS_A_STEP: usize = 3;
/// How many variables are weighed against each other for an assumption.
const MOST_WEIGHED: usize = 10;
/// How often laws are consulted before the argument is given up as too long.
const FUEL: u64 = 12_000_000;

/// Why an argument was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    TooLong,
    Stopped,
}

pub(super) struct Planner<'a> {
    pub player: Player<'a>,
    search: &'a Search<'a>,
    spent: u64,
}

/// A state, the moves that led to it, and a bit for each law that may have something new to say.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub state: State<'a>,
    pub moves: Vec<Move>,
    awake: Vec<u64>,
}

impl<'a> Line<'a> {
    pub fn new(model: &'a Model) -> Self {
        let laws = model.laws.len();
        let awake = (0..laws.div_ceil(64))
            .map(|word| u64::MAX >> (64 - (laws - 64 * word).min(64)))
            .collect();
        Self { state: State::new(&model.variables), moves: Vec::new(), awake }
    }

    pub fn has_clashed(&self) -> bool {
        matches!(self.moves.last(), Some(Move::Clash { .. }))
    }

    fn narrow(&mut self, model: &Model, narrowings: &[(Var, Digits)]) {
        self.state.narrow_all(narrowings, |var| {
            self.awake
                .iter_mut()
                .zip(&model.watchers[var])
                .for_each(|(awake, watchers)| *awake |= watchers);
        });
    }

    fn supposing(&self, model: &Model, var: Var, bit: u8) -> Self {
        let mut line =
            Self { state: self.state.clone(), moves: Vec::new(), awake: self.awake.clone() };
        line.narrow(model, &[(var, Digits::only(bit))]);
        line
    }

    fn next_law(&mut self) -> Option<usize> {
        let (index, word) = self.awake.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let law = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(law)
    }
}

impl<'a> Planner<'a> {
    pub fn new(model: &'a Model, search: &'a Search<'a>) -> Self {
        Self { player: Player::new(model), search, spent: 0 }
    }

    /// Applies laws until they clash or have nothing more to say.
    pub fn infer(&mut self, line: &mut Line<'a>) -> Result<(), Cut> {
        let model = self.player.model;
        while let Some(law) = line.next_law() {
            self.spend()?;
            let findings = self.player.consult(law, &line.state);
            if findings.is_impossible {
                line.moves.push(Move::Clash { law });
                line.awake.fill(0);
            } else if !findings.narrowed.is_empty() {
                let mut narrowed = findings.narrowed.clone();
                narrowed.sort_by_key(|&(var, digits)| (digits.is_open(), var));
                let mut letters = 0;
                narrowed.retain(|&(var, _)| {
                    letters += usize::from(line.state.is_letter(var));
                    letters <= MOST_LETTERS_A_STEP
                });
                narrowed.truncate(model.laws[law].breadth());
                line.narrow(model, &narrowed);
                let targets =
                    narrowed.iter().map(|&(var, digits)| (var, !digits.is_open())).collect();
                line.moves.push(Move::Infer { law, targets });
            }
        }
        Ok(())
    }

    /// Argues until the line clashes, or every key is down to the digits that solutions give it.
    /// With no `support`, the line is known to have no solution.
    pub fn argue(
        &mut self,
        line: &mut Line<'a>,
        support: Option<&[Digits]>,
        room: usize,
    ) -> Result<(), Cut> {
        self.infer(line)?;
        while !line.has_clashed() {
            let keys = &self.player.model.keys;
            if support.is_some() && keys.iter().all(|&key| !line.state.is_open(key)) {
                break;
            }
            let (var, bits) = self.choose(line, support)?;
            self.refute(line, var, &bits, room)?;
        }
        Ok(())
    }

    /// Rules these digits out, one assumption each, as far as the laws do not do so in between.
    pub fn refute(
        &mut self,
        line: &mut Line<'a>,
        var: Var,
        bits: &[u8],
        room: usize,
    ) -> Result<(), Cut> {
        let model = self.player.model;
        for &bit in bits {
            if line.has_clashed() || line.state.supposing(var, bit).is_none() {
                continue;
            }
            let told: usize = line.moves.iter().map(|step| step.length() - 1).sum();
            let mut supposed = line.supposing(model, var, bit);
            let start = supposed.state.clone();
            self.argue(&mut supposed, None, room.checked_sub(told + 2).ok_or(Cut::TooLong)?)?;
            let moves = trim(&mut self.player, &start, supposed.moves, &Goal::new());
            if told + length(&moves) > room {
                return Err(Cut::TooLong);
            }
            line.moves.push(Move::Refute { var, bit, moves });
            line.narrow(model, &[(var, line.state.domains[var] - Digits::only(bit))]);
            self.infer(line)?;
        }
        Ok(())
    }

    /// The variable whose wrong digits take the fewest steps to refute, with those digits from the
    /// shortest refutation up.
    fn choose(
        &mut self,
        line: &Line<'a>,
        support: Option<&[Digits]>,
    ) -> Result<(Var, Vec<u8>), Cut> {
        let (model, state) = (self.player.model, &line.state);
        let carries = model.variables.unknowns..state.domains.len();
        let mut options: Vec<Var> =
            model.keys.iter().copied().filter(|&var| state.is_open(var)).collect();
        options.extend(carries.filter(|&var| {
            state.domains[var].len() == 2 && model.keys.len() == model.variables.unknowns
        }));
        if options.is_empty() {
            options.extend((0..model.variables.unknowns).filter(|&var| state.is_open(var)));
        }
        options.sort_by_key(|&var| state.domains[var].len());
        let mut best: Option<(u64, Var, Vec<(u64, u8)>)> = None;
        'options: for &var in options.iter().take(MOST_WEIGHED) {
            let (mut total, mut wrong) = (0, Vec::new());
            for bit in state.domains[var].iter() {
                let mut supposed = line.supposing(model, var, bit);
                self.infer(&mut supposed)?;
                let cost = estimate(model, &supposed);
                total += cost;
                if best.as_ref().is_some_and(|(least, ..)| total >= *least) {
                    continue 'options;
                }
                if support.is_none_or(|support| !support[var].contains(bit)) {
                    wrong.push((cost, bit));
                }
            }
            best = Some((total, var, wrong));
        }
        let (_, var, mut wrong) = best.ok_or(Cut::TooLong)?;
        wrong.sort_unstable();
        Ok((var, wrong.into_iter().map(|(_, bit)| bit).collect()))
    }

    fn spend(&mut self) -> Result<(), Cut> {
        self.spent += 1;
        match self.spent {
            spent if spent > FUEL => Err(Cut::TooLong),
            spent if spent % 256 == 0 && self.search.stopped() => Err(Cut::Stopped),
            _ => Ok(()),
        }
    }
}

/// About how many steps a line takes to its end. It is in whole numbers, so that every machine
/// makes the same choice.
fn estimate(model: &Model, line: &Line) -> u64 {
    if line.has_clashed() {
        return needed(model, &line.moves);
    }
    let quarter_bits: u32 =
        model.keys.iter().map(|&key| line.state.domains[key].len().pow(4).ilog2()).sum();
    // The steps are taken to double for about every four bits that are left.
    let (doublings, rest) = (quarter_bits / 16, quarter_bits % 16);
    if quarter_bits == 0 { 0 } else { (u64::from(12 * (16 + rest)) << doublings.min(40)) / 16 }
}

/// How many of the moves the last one draws on.
fn needed(model: &Model, moves: &[Move]) -> u64 {
    let (mut is_read, mut count) = (vec![false; model.variables.domains.len()], 1);
    for step in moves.iter().rev() {
        let law = match step {
            Move::Clash { law } => law,
            Move::Infer { law, targets } if targets.iter().any(|&(var, _)| is_read[var]) => law,
            _ => continue,
        };
        model.reads[*law].iter().for_each(|&var| is_read[var] = true);
        count += 1;
    }
    count
}
