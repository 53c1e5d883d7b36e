//! Turns the rules into levels of effort, and gives each to the best method.

use super::answers::{Answers, Level};
use super::columns::{MOST_EDGES, Table};
use super::effort::{Effort, Goal};
use super::puzzle::Puzzle;
use super::watch::{Halt, Watch};
use super::{layouts, one_move};
use crate::report::Ending;
use crate::{Error, Report, Rules, Search};

/// Up to this many signs that may change, a table for each layout is cheaper than deepening.
const FEW_SIGNS: usize = 4;
/// Up to this many moves on the board, a table is small with no ceiling at all.
const FEW_MOVES: i32 = 40;

pub(super) fn solve(puzzle: &Puzzle, rules: &Rules, search: &Search) -> Result<Report, Error> {
    let mut plan = Plan {
        puzzle,
        most: puzzle.joint_reach(puzzle.digit_cells().chain(puzzle.loose_signs())).most,
        watch: Watch::new(search),
        answers: Answers::new(puzzle, search.wanted),
    };
    let outcome = match Level::budgeted(&rules.sticks, plan.most) {
        None => plan.fewest(),
        Some(mut levels) => levels.try_for_each(|level| plan.level(level)),
    };
    let ending = match outcome {
        Ok(()) => Ending::Exhausted,
        Err(Halt::Satisfied) => Ending::Satisfied,
        Err(Halt::Stopped) => Ending::Stopped,
        Err(Halt::TableTooLarge) => {
            return Err(Error::new(format!(
                "too many moves in too long an equation: the search needs a table of over \
                 {MOST_EDGES} entries"
            )));
        }
    };
    Ok(plan.answers.report(ending))
}

struct Plan<'a> {
    puzzle: &'a Puzzle,
    /// No board is further away than this, so a search that gets there has covered them all.
    most: Effort,
    watch: Watch<'a>,
    answers: Answers<'a>,
}

impl Plan<'_> {
    fn fewest(&mut self) -> Result<(), Halt> {
        let most_moves = self.most.taken.min(self.most.put);
        for moves in 0..=most_moves {
            if moves == 2 && self.puzzle.loose_signs().count() <= FEW_SIGNS {
                return self.fewest_by_tables(most_moves);
            }
            self.level(Level::moves(moves))?;
            if self.answers.any() {
                break;
            }
        }
        Ok(())
    }

    /// The ceiling doubles, so that a long equation that is nearly true keeps a narrow table.
    fn fewest_by_tables(&mut self, most_moves: i32) -> Result<(), Halt> {
        let mut ceiling = if most_moves <= FEW_MOVES { most_moves } else { 2 };
        let mut best: Vec<Table> = Vec::new();
        loop {
            let goal = Goal::Fewest { ceiling };
            layouts::for_each(self.puzzle, goal, &mut self.watch, |layout, spent, watch| {
                let goal = Goal::Fewest { ceiling };
                if let Some(table) = Table::build(self.puzzle, layout, spent, goal, watch)? {
                    ceiling = table.effort().taken;
                    best.retain(|earlier| earlier.effort() == table.effort());
                    best.push(table);
                }
                Ok(())
            })?;
            if !best.is_empty() || ceiling >= most_moves {
                break;
            }
            ceiling = most_moves.min(ceiling * 2);
        }
        best.into_iter().try_for_each(|table| {
            table.deliver(Level::moves(ceiling), &mut self.watch, &mut self.answers)
        })
    }

    fn level(&mut self, level: Level) -> Result<(), Halt> {
        let Self { puzzle, watch, answers, .. } = self;
        answers.want_more()?;
        watch.tick(puzzle.text.len())?;
        if level.effort == Effort::NONE {
            if puzzle.accepts(&puzzle.text) {
                answers.add(level, &puzzle.text);
            }
            return Ok(());
        }
        if one_move::applies(level.effort) {
            return one_move::search(puzzle, level, watch, answers);
        }
        let goal = Goal::Exactly(level.effort);
        layouts::for_each(puzzle, goal, watch, |layout, spent, watch| {
            answers.want_more()?;
            let table = Table::build(puzzle, layout, spent, goal, watch)?;
            table.map_or(Ok(()), |table| table.deliver(level, watch, answers))
        })
    }
}
