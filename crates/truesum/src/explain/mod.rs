//! Solutions in steps that a person can follow, and how hard they are.

mod explanation;
pub(crate) mod letters;
pub(crate) mod sticks;

pub use explanation::{Explanation, Inference};

use crate::solve::kind_of;
use crate::{Error, Kind, Lang, Rules, Search};

/// Works a puzzle out in steps. [`Search::wanted`] plays no part.
///
/// ```
/// use truesum::{Lang, Rules, Search, explain};
///
/// let explanation = explain("5+7=2", &Rules::default(), Lang::En, &Search::default())?;
/// assert_eq!(explanation.difficulty, 2);
/// assert!(explanation.steps[0].text.starts_with("The left side is 5+7"));
/// # Ok::<(), truesum::Error>(())
/// ```
///
/// # Errors
/// If the text is no puzzle or the rules cannot apply to it. A puzzle without a solution is not
/// an error: its explanation says why it has none.
pub fn explain(
    puzzle: &str,
    rules: &Rules,
    lang: Lang,
    search: &Search,
) -> Result<Explanation, Error> {
    let explained = kind_of(puzzle, rules).and_then(|kind| match kind {
        Kind::Sticks => sticks::explain(puzzle, rules, lang, search),

        Kind::Letters | Kind::Skeleton => letters::explain(puzzle, kind, rules, lang, search),
    });
    explained.map_err(|error| error.locate(puzzle))
}

/// The difficulty that [`explain`] gives a puzzle, from 1 to 5, without the cost of its words.
///
/// # Errors
/// As for [`explain`].
pub fn difficulty(puzzle: &str, rules: &Rules, search: &Search) -> Result<u8, Error> {
    let graded = kind_of(puzzle, rules).and_then(|kind| match kind {
        Kind::Sticks => sticks::difficulty(puzzle, rules, search),

        Kind::Letters | Kind::Skeleton => letters::difficulty(puzzle, kind, rules, search),
    });
    graded.map_err(|error| error.locate(puzzle))
}
