//! The answer key, on pages of its own.

use truesum::{Kind, Solution};

use super::card::LEAST_SCALE;
use super::flow::{Flow, column_width};
use super::problem::{MOST_ANSWERS, Problem, pairs};
use super::strip::{BODY, HEADING, INK, NOTE, Setter, TITLE, fit, frame, gap, scaled};
use super::wording::{Phrase, paragraph};
use super::{Origin, SheetOptions, steps};
use crate::Fault;
use crate::pdf::Link;
use crate::picture;
use crate::scene::Scene;

/// If a puzzle has more answers than this, only the first is drawn.
const MOST_DRAWN: usize = 4;
const COLUMNS: usize = 2;
const INDENT: f32 = 28.0;

pub(super) fn pages(
    title: &str,
    problems: &[Problem],
    options: &SheetOptions,
    origin: Option<&Origin>,
    setter: Setter,
) -> Result<(Vec<Scene>, Option<Link>), Fault> {
    let name = Phrase::AnswerKey.say(setter.lang);
    let mut flow = Flow::new(options.paper);
    flow.keep(setter.lines(&name, TITLE, 0.0)?);
    flow.keep(setter.lines(title, HEADING, 0.0)?);
    flow.push(gap(14.0));
    flow.split(COLUMNS);
    let setter = Setter { width: column_width(setter.width, COLUMNS), ..setter };
    for problem in problems {
        answers(problem, setter, &mut flow)
            .and_then(|()| steps::set(problem, setter, &mut flow))
            .map_err(|error| error.in_puzzle(problem.index))?;
        flow.push(gap(14.0));
    }
    let link = origin.map(|origin| origin.set(setter, &mut flow)).transpose()?;
    let footer = |page, pages| format!("{name} · {}", Phrase::Page(page, pages).say(setter.lang));
    Ok((flow.finish(footer), link))
}

fn answers(problem: &Problem, setter: Setter, flow: &mut Flow) -> Result<(), Fault> {
    setter.check_time()?;
    let solutions = &problem.report.solutions;
    let listed = &solutions[..solutions.len().min(MOST_ANSWERS)];
    let (drawn, rest) = listed.split_at(if listed.len() > MOST_DRAWN { 1 } else { listed.len() });
    // Among numbered steps, a puzzle's own number is easy to miss.
    let mut strips = Vec::from_iter((!problem.steps.is_empty()).then(|| divider(setter.width)));
    strips.extend(setter.numbered(problem.number(), &tally(problem, setter), BODY, INDENT)?);
    if let (Some(question), Some(values)) = (&problem.report.question, &problem.report.values) {
        let values = Phrase::Values(problem.printed(question), problem.printed(&values.join(", ")));
        strips.extend(setter.lines(&values.say(setter.lang), HEADING, INDENT)?);
    }
    for solution in drawn {
        strips.push(gap(3.0));
        strips.extend(setter.lines(&equation(solution, problem, setter), HEADING, INDENT)?);
        let digits = |letter| solution.digits.iter().flatten().find(|(known, _)| known == letter);
        if !problem.letters.is_empty() && solution.digits.is_some() {
            let digits = pairs(problem.letters.iter().filter_map(digits));
            strips.extend(setter.lines(&digits, NOTE, INDENT)?);
        }
        let picture = picture::scene(&problem.puzzle, Some(solution))?;
        let scale = fit(&picture, setter.width - INDENT, 320.0, 0.3);
        strips.extend((scale >= LEAST_SCALE).then(|| scaled(picture, scale, INDENT)));
        flow.keep(std::mem::take(&mut strips));
    }
    // As many to a line as fit, since a break inside an equation would make it hard to read.
    let rest: Vec<_> = rest.iter().map(|solution| equation(solution, problem, setter)).collect();
    let mut widest = 0.0_f32;
    for equation in &rest {
        widest = widest.max(setter.fonts.width(&format!("{equation}{SPACE} "), BODY.0)?);
    }
    for line in rest.chunks((((setter.width - INDENT) / widest) as usize).max(1)) {
        flow.keep(setter.lines(&line.join(SPACE), BODY, INDENT)?);
    }
    Ok(())
}

fn divider(width: f32) -> Scene {
    Scene { width, height: 7.0, items: vec![frame(0.0, 0.0, width, 0.6, INK)] }
}

const SPACE: &str = "      ";

/// How many answers there are, and how many moves they take if the pupil was to find that out.
fn tally(problem: &Problem, setter: Setter) -> String {
    let (report, sticks) = (&problem.report, &problem.rules.sticks);
    let total = || report.complete.then(|| report.count.to_string());
    // The answers to a question are its values, however many solutions give them.
    let values = report.values.as_ref().map_or(0, Vec::len);
    let mut phrases = match report.solutions.len() {
        1 => vec![Phrase::Unique],
        count @ ..=MOST_ANSWERS if values > 0 => {
            vec![Phrase::ValueCount(values), Phrase::Ways(count)]
        }
        _ if values > 0 => vec![Phrase::ValueCount(values), Phrase::WaysCut(MOST_ANSWERS)],
        count @ ..=MOST_ANSWERS => vec![Phrase::Answers(count)],
        _ => vec![Phrase::AnswersCut(MOST_ANSWERS, total())],
    };
    if report.kind == Kind::Sticks && [sticks.moves, sticks.add, sticks.remove] == [None; 3] {
        phrases.extend(report.moves.map(Phrase::FewestMoves));
    }
    paragraph(&phrases, setter.lang)
}

fn equation(solution: &Solution, problem: &Problem, setter: Setter) -> String {
    let equation = problem.printed(&solution.equation).replace(';', "; ");
    if solution.upside_down { Phrase::ReadUpsideDown(&equation).say(setter.lang) } else { equation }
}
