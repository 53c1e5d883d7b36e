//! NOI 2003, "game": move one stick between digits.

use crate::{Error, Kind, Rules, Search, Wanted, solve};

/// Answers "game": the true equation that is one move away, with its `#`, or `No`. Of several it
/// gives the first in byte order. It uses only the font of `rules`.
///
/// # Errors
/// If the input is not an equation of `+` and `-` that ends with `#`.
pub fn game(input: &str, rules: &Rules) -> Result<String, Error> {
    answer(input, rules).map_err(|error| error.locate(input))
}

fn answer(input: &str, rules: &Rules) -> Result<String, Error> {
    let Some((equation, _)) = input.split_once('#') else {
        let end = input.trim_end().len();
        return Err(Error::at(end..end, "the equation must end with #"));
    };
    if let Some(at) = equation.find(['*', '/']) {
        return Err(Error::at(at..at + 1, "this problem has only the signs +, - and ="));
    }
    let mut contest = Rules::named("noi2003")?;
    contest.kind = Some(Kind::Sticks);
    contest.sticks.font = rules.sticks.font.clone();
    // One move in a sum is listed in byte order, so the first answer is the one to print.
    let report = solve(equation, &contest, &Search::new(Wanted::UpTo(1)))?;
    Ok(report.solutions.first().map_or("No".into(), |first| format!("{}#", first.equation)))
}
