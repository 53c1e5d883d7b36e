//! Solving, checking and drawing.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use truesum::host::{BadPicture, RULE_OPTIONS, Takes, Wording, find};
use truesum::{Error, Puzzle, Rules, Search, Solution, Suggestion, Wanted};
use truesum_draw::host::{self as draw, Fault};

use crate::{json, search};

/// Rules and orders stay JSON here, since serde would drop the code of an error in them.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Solve { puzzle: String, rules: Box<RawValue>, limit: usize },
    Check { puzzle: String, rules: Box<RawValue>, answer: String },

    Picture { puzzle: String, rules: Box<RawValue> },
    Illustrations { puzzle: String, rules: Box<RawValue>, limit: usize },
    Board { puzzle: String, rules: Box<RawValue> },
    ReadBoard { puzzle: String, rules: Box<RawValue>, filled: Vec<usize> },
    StrayCells { puzzle: String, rules: Box<RawValue>, filled: Vec<usize> },
    Grid { puzzle: String, rules: Box<RawValue> },
}

pub fn answer(call: Call, wording: Wording) -> Result<String, Fault> {
    let read = |rules: Box<RawValue>| Rules::from_json(rules.get());
    let mut search = search(Wanted::UpTo(1));
    Ok(match call {
        Call::Solve { puzzle, rules, limit } => {
            (search.wanted, search.suggest) = (Wanted::UpTo(limit), true);
            let rules = read(rules)?;
            let mut report = Puzzle::parse(&puzzle, &rules, &search)?.solve(wording, &search)?;
            for suggestion in &mut report.suggestions {
                // One that only rewrites the puzzle sets no control.
                suggestion.option = match suggestion.rules == rules {
                    true => String::new(),
                    false => control(suggestion, wording),
                };
            }
            json(&report)
        }
        Call::Check { puzzle, rules, answer } => json(
            &Puzzle::parse(&puzzle, &read(rules)?, &search)?.check(&answer, wording, &search)?,
        ),

        Call::Picture { puzzle, rules } => {
            let options = truesum_draw::Options::default();
            json(&draw::draw_svg(&puzzle, &read(rules)?, &options, &search)?)
        }
        Call::Illustrations { puzzle, rules, limit } => {
            search.wanted = Wanted::UpTo(limit);
            json(&illustrations(
                &Puzzle::parse(&puzzle, &read(rules)?, &search)?,
                wording,
                &search,
            )?)
        }
        Call::Board { puzzle, rules } => {
            json(&draw::board(&draw::read(&puzzle, &read(rules)?, &search)?)?)
        }
        Call::ReadBoard { puzzle, rules, filled } => {
            json(&read_board(&draw::read(&puzzle, &read(rules)?, &search)?, &filled, &search)?)
        }
        Call::StrayCells { puzzle, rules, filled } => {
            json(&draw::board(&draw::read(&puzzle, &read(rules)?, &search)?)?.stray_cells(&filled))
        }
        Call::Grid { puzzle, rules } => {
            json(&draw::grid(&draw::read(&puzzle, &read(rules)?, &search)?)?)
        }
    })
}

#[derive(Serialize)]
struct Illustration {
    picture: Option<String>,
    moves: Vec<String>,
}

/// One search gives them all, since a shorter list need not be the start of a longer one.
fn illustrations(
    puzzle: &Puzzle,
    wording: Wording,
    search: &Search,
) -> Result<Vec<Illustration>, Error> {
    let illustrate = |solution: &Solution| Illustration {
        picture: draw::solution_svg(puzzle, solution).ok(),
        moves: solution.steps.iter().flatten().map(|step| wording.step(step)).collect(),
    };
    Ok(puzzle.solve(wording, search)?.solutions.iter().map(illustrate).collect())
}

/// What to set on the page to follow a suggestion. The engine gives a flag of the command line.
fn control(Suggestion { key, value, .. }: &Suggestion, wording: Wording) -> String {
    match find(RULE_OPTIONS, key).map(|option| option.takes) {
        Some(Takes::Switch) => wording.option(key),
        _ => wording.setting(key, value),
    }
}

/// Where the rules let a board be read from both sides, the side that is right counts.
fn read_board(puzzle: &Puzzle, filled: &[usize], search: &Search) -> Result<String, Fault> {
    let board = draw::board(puzzle)?;
    let upright = board.read(filled);
    if puzzle.rules().sticks.upside_down
        && let Ok(turned) = board.read_upside_down(filled)
        && (upright.is_err() || puzzle.check(&turned, Wording::default(), search)?.correct)
    {
        return Ok(turned);
    }
    upright.map_err(|at| Error::new(BadPicture::NoSymbol(at.cell)).into())
}
