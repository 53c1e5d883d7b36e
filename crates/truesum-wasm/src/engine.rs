//! Solving, explaining, checking, generating and drawing.

use serde::Deserialize;
use truesum::{Generated, Generator, Lang, Order, Rules, Search, Wanted};

use crate::fault::{Fault, json};
use crate::search;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Request {
    Solve { puzzle: String, rules: Rules, limit: usize },
    Explain { puzzle: String, rules: Rules, lang: Lang },
    Check { puzzle: String, answer: String, rules: Rules, lang: Lang },
    Generate { order: Order },
    Picture { puzzle: String, rules: Rules, solution: Option<usize> },
    Board { puzzle: String, rules: Rules },
    ReadBoard { puzzle: String, rules: Rules, filled: Vec<usize> },
    Grid { puzzle: String, rules: Rules },
}

pub fn answer(request: Request) -> Result<String, Fault> {
    let mut search = search(Wanted::UpTo(1));
    Ok(match request {
        Request::Solve { puzzle, rules, limit } => {
            (search.wanted, search.suggest) = (Wanted::UpTo(limit), true);
            json(&truesum::solve(&puzzle, &rules, &search)?)
        }
        Request::Explain { puzzle, rules, lang } => {
            json(&truesum::explain(&puzzle, &rules, lang, &search)?)
        }
        Request::Check { puzzle, answer, rules, lang } => {
            json(&truesum::check(&puzzle, &answer, &rules, lang, &search)?)
        }
        Request::Generate { order } => {
            let mut generator = Generator::new(&order)?;
            let puzzles = std::iter::from_fn(|| generator.next(&search).transpose());
            json(&puzzles.collect::<Result<Vec<Generated>, _>>()?)
        }
        Request::Picture { puzzle, rules, solution } => {
            let mut options = truesum_draw::Options::default();
            options.solution = solution.map(|index| index.saturating_add(1));
            json(&truesum_draw::draw_svg(&puzzle, &rules, &options, &search)?)
        }
        Request::Board { puzzle, rules } => json(&truesum_draw::board(&puzzle, &rules)?),
        Request::ReadBoard { puzzle, rules, filled } => {
            json(&read_board(&puzzle, &rules, &filled, &search)?)
        }
        Request::Grid { puzzle, rules } => json(&truesum_draw::grid(&puzzle, &rules)?),
    })
}

/// Where the rules let a board be read from both sides, the side that is right counts.
fn read_board(
    puzzle: &str,
    rules: &Rules,
    filled: &[usize],
    search: &Search,
) -> Result<String, Fault> {
    let board = truesum_draw::board(puzzle, rules)?;
    let upright = board.read(filled);
    if rules.sticks.upside_down
        && let Ok(turned) = board.read_upside_down(filled)
        && (upright.is_err() || truesum::check(puzzle, &turned, rules, Lang::En, search)?.correct)
    {
        return Ok(turned);
    }
    upright.map_err(|at| Fault::new(format_args!("cell {} shows no digit and no sign", at.cell)))
}
