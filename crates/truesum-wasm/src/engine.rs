//! Solving, explaining, checking, generating and drawing.

use serde::Deserialize;
use truesum::{Generated, Generator, Lang, Order, Rules, Wanted};

use crate::fault::{Fault, json};
use crate::search;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Request {
    Solve { puzzle: String, rules: Rules, limit: usize },
    Explain { puzzle: String, rules: Rules, lang: Lang },
    Check { puzzle: String, answer: String, rules: Rules, lang: Lang },
    Generate { order: Order },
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
    })
}
