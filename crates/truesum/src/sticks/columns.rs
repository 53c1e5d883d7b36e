//! The table over columns, for a sum with fixed signs and any number of terms.
//!
//! The digits are chosen one by one, from the units upwards. All that matters about those chosen
//! so far is the running sum of the current column and the effort spent, so equal states merge
//! into one node. The paths from the first node to the last are exactly the answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::answers::{Answers, Level};
use super::arithmetic::terms;
use super::effort::{Effort, Goal, Reach};
use super::hash::QuickMap;
use super::puzzle::Puzzle;
use super::watch::{Halt, Watch};

/// Keeps a table within a few hundred megabytes.
pub(super) const MOST_EDGES: usize = 1 << 24;

/// One digit to choose.
struct Stage {
    cell: usize,
    weight: i32,
    ends_column: bool,
}

#[derive(Clone, Copy)]
struct State {
    node: u32,
    sum: i32,
    spent: Effort,
}

/// A way into a node. The ways into one node form a list.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    next: u32,
    symbol: u8,
}

const END_OF_LIST: u32 = u32::MAX;

/// All answers of one layout, as a graph.
pub(super) struct Table {
    layout: Vec<u8>,
    stages: Vec<Stage>,
    /// By node. Node 0 is the start, and every edge comes from a lower node.
    first_edge: Vec<u32>,
    edges: Vec<Edge>,
    last: State,
}

impl Table {
    /// The table for the signs of `layout`, which took `spent`, if it has an answer.
    pub fn build(
        puzzle: &Puzzle,
        layout: &[u8],
        spent: Effort,
        goal: Goal,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Halt> {
        let stages = stages(layout);
        let reach = stages.iter().map(|stage| puzzle.reach(stage.cell));
        let reach = Reach::onwards(reach, Reach::default());
        let (mut first_edge, mut edges) = (vec![END_OF_LIST], Vec::new());
        let mut states = vec![State { node: 0, sum: 0, spent }];
        let mut next_states: Vec<State> = Vec::new();
        let mut index = QuickMap::default();

        for (stage, &reach) in stages.iter().zip(&reach[1..]) {
            let choices = puzzle.choices(stage.cell);
            for state in &states {
                watch.tick(choices.len())?;
                if edges.len() > MOST_EDGES {
                    return Err(Halt::TableTooLarge);
                }
                for choice in choices {
                    let Some(sum) = stage.advance(state.sum, choice.symbol) else { continue };
                    let spent = state.spent + choice.effort;
                    if !goal.is_open(spent, reach) {
                        continue;
                    }
                    // For the fewest moves, the cheaper of two states with one hand replaces the other.
                    let taken = if matches!(goal, Goal::Exactly(_)) { spent.taken } else { 0 };
                    let slot = *index.entry((sum, spent.in_hand(), taken)).or_insert_with(|| {
                        next_states.push(State { node: first_edge.len() as u32, sum, spent });
                        first_edge.push(END_OF_LIST);
                        next_states.len() - 1
                    });
                    let known = &mut next_states[slot];
                    let list = &mut first_edge[known.node as usize];
                    if spent.taken < known.spent.taken {
                        (known.spent, *list) = (spent, END_OF_LIST);
                    }
                    if spent.taken == known.spent.taken {
                        edges.push(Edge { from: state.node, next: *list, symbol: choice.symbol });
                        *list = edges.len() as u32 - 1;
                    }
                }
            }
            if next_states.is_empty() {
                return Ok(None);
            }
            std::mem::swap(&mut states, &mut next_states);
            next_states.clear();
            index.clear();
        }
        // Every state left meets the goal, so only the carry out of the top tells them apart.
        let last = states.into_iter().find(|state| state.sum == 0);
        Ok(last.map(|last| Self { layout: layout.to_vec(), stages, first_edge, edges, last }))
    }

    /// The effort of each of its answers.
    pub fn effort(&self) -> Effort {
        self.last.spent
    }

    /// Counts its answers, and lists as many as there is room for.
    pub fn deliver(
        mut self,
        level: Level,
        watch: &mut Watch,
        answers: &mut Answers,
    ) -> Result<(), Halt> {
        answers.count(level, self.count(watch)?);
        // A path runs backwards from the last node, where no turn is a dead end.
        let mut path = Vec::new();
        let mut next = self.first_edge[self.last.node as usize];
        while answers.has_room() {
            if let Some(&edge) = self.edge(next) {
                path.push(edge);
                self.layout[self.stages[self.stages.len() - path.len()].cell] = edge.symbol;
                next = self.first_edge[edge.from as usize];
                if edge.from == 0 {
                    watch.tick(self.layout.len())?;
                    answers.list(level, &self.layout);
                }
            } else {
                let Some(edge) = path.pop() else { break };
                next = edge.next;
            }
        }
        Ok(())
    }

    fn edge(&self, index: u32) -> Option<&Edge> {
        self.edges.get(index as usize)
    }

    /// Counts backwards, so that only nodes on a path to an answer get a big integer.
    fn count(&self, watch: &mut Watch) -> Result<BigUint, Halt> {
        let mut paths = BTreeMap::from([(self.last.node, BigUint::from(1_u8))]);
        while let Some((node, count)) = paths.pop_last() {
            if node == 0 {
                return Ok(count);
            }
            let mut next = self.first_edge[node as usize];
            while let Some(edge) = self.edge(next) {
                watch.tick(1 + count.bits() as usize / 64)?;
                *paths.entry(edge.from).or_default() += &count;
                next = edge.next;
            }
        }
        Ok(BigUint::ZERO)
    }
}

impl Stage {
    /// The running sum after this digit. A column must end on a multiple of ten, and carries.
    fn advance(&self, sum: i32, digit: u8) -> Option<i32> {
        let sum = sum + self.weight * i32::from(digit - b'0');
        if self.ends_column { (sum % 10 == 0).then_some(sum / 10) } else { Some(sum) }
    }
}

fn stages(layout: &[u8]) -> Vec<Stage> {
    let mut terms: Vec<_> = terms(layout).collect();
    terms.sort_by_key(|term| Reverse(term.cells.len()));
    let mut stages = Vec::with_capacity(layout.len());
    for place in 0..terms[0].cells.len() {
        let column = &terms[..terms.partition_point(|term| term.cells.len() > place)];
        stages.extend(column.iter().enumerate().map(|(row, term)| Stage {
            cell: term.cells.end - 1 - place,
            weight: term.weight.into(),
            ends_column: row + 1 == column.len(),
        }));
    }
    stages
}
