//! The steps of signs between numbers, and of sticks by their number, in words.

use truesum_model::{Kind, Lang, Status};

use super::explanation::{Explanation, Inference, Location};
use super::wording::language;
use crate::explain::worked::{Step, Worked};

impl Explanation {
    pub(crate) fn of_steps(puzzle: String, kind: Kind, worked: &Worked, lang: Lang) -> Self {
        let inference = |(index, step): (usize, &Step)| Inference {
            equation: match step {
                Step::Answer { equation, .. } | Step::Best { number: equation, .. } => {
                    Some(equation.clone())
                }
                _ => None,
            },
            uses: Vec::from_iter((index > 0).then_some(index)),
            cells: step
                .cells(&puzzle)
                .iter()
                .map(|at| Location { line: 1, column: at + 1 })
                .collect(),
            ..Inference::new(step.rule(), (language(lang).short_step)(step))
        };
        let steps = worked.steps.iter().enumerate().map(inference).collect();
        Self::new(
            puzzle,
            kind,
            worked.grade,
            worked.status != Status::Unfinished,
            worked.status,
            steps,
        )
    }
}
