//! A puzzle in its frame, with room to work.

use truesum::Kind;
use truesum::host::BadPicture;
use truesum::task::{Clause, is_largest};

use super::flow::{GUTTER, column_width};
use super::problem::{Problem, pairs};
use super::strip::{BODY, GREY, HEADING, INK, NOTE, PALE, Setter, Style};
use super::strip::{fit, frame, gap, label, line, placed, scaled, stack};
use super::wording::Phrase;
use crate::Fault;
use crate::scene::{Anchor, Scene};

const PAD: f32 = 10.0;
/// Leaves room for the puzzle's number.
const INDENT: f32 = 30.0;
const TALLEST_PICTURE: f32 = 440.0;
/// The scales of a picture: at best, the least that is comfortable, and the least that is legible.
const STICK_SCALE: f32 = 0.42;
const GRID_SCALE: f32 = 0.55;
const SNUG_STICK_SCALE: f32 = 0.32;
const SNUG_GRID_SCALE: f32 = 0.45;
pub(super) const LEAST_SCALE: f32 = 0.16;
const MOST_STARS: usize = 5;
/// The side of a cell in the table of letters.
const CELL: f32 = 22.0;

/// The cards of puzzles of one kind. Narrow ones stand two in a row.
pub(super) fn rows(run: &[Problem], setter: Setter) -> Result<Vec<Scene>, Fault> {
    let half = column_width(setter.width, 2);
    let is_short = |problem: &Problem| {
        let snug =
            if problem.report.kind == Kind::Sticks { SNUG_STICK_SCALE } else { SNUG_GRID_SCALE };
        problem.picture.width * snug <= half - INDENT - PAD
    };
    let mut rows = Vec::new();
    for alike in run.chunk_by(|a, b| is_short(a) == is_short(b)) {
        let columns = if is_short(&alike[0]) { 2 } else { 1 };
        let setter = Setter { width: column_width(setter.width, columns), ..setter };
        for problems in alike.chunks(columns) {
            rows.push(row(problems, setter)?);
        }
    }
    Ok(rows)
}

fn row(problems: &[Problem], setter: Setter) -> Result<Scene, Fault> {
    let fill = |one: &Problem| contents(one, setter).map_err(|error| error.in_puzzle(one.index));
    let contents = problems.iter().map(fill).collect::<Result<Vec<_>, _>>()?;
    let height = contents.iter().map(|(top, foot)| top.height + foot.height).fold(0.0, f32::max);
    let mut row = gap(height + 2.0 * PAD);
    for (problem, (top, foot)) in problems.iter().zip(contents) {
        let (x, number) = (row.width, format!("{}.", problem.number()));
        // Three digits or more are set smaller, to keep clear of the picture.
        let style = Style(HEADING.0.min(38.0 / number.len() as f32), INK);
        let foot_top = PAD + height - foot.height;
        row.items.extend([
            frame(x, 0.0, setter.width, row.height, PALE),
            label(number, x + 7.0, PAD + 10.0, Anchor::Start, style),
            placed(top, x + INDENT, PAD),
            placed(foot, x + INDENT, foot_top),
        ]);
        row.width += setter.width + GUTTER;
    }
    Ok(row)
}

/// The picture with the room to work, and the place for the answer.
fn contents(problem: &Problem, setter: Setter) -> Result<(Scene, Scene), Fault> {
    setter.check_time()?;
    let setter = Setter { width: setter.width - INDENT - PAD, ..setter };
    let is_sticks = problem.report.kind == Kind::Sticks;
    let is_laid = is_sticks && problem.rules.sticks.total.is_none();
    let best = if is_laid { STICK_SCALE } else { GRID_SCALE };
    let scale = fit(&problem.picture, setter.width, TALLEST_PICTURE, best);
    if scale < LEAST_SCALE {
        return Err(Fault::new(BadPicture::TooLargeForPage));
    }
    let mut top = scaled(problem.picture.clone(), scale, 0.0);
    let is_wide = top.width > setter.width * 0.6;
    if let Some(stars) = problem.stars {
        let stars = format!("{:☆<MOST_STARS$}", "★".repeat(stars.into()));
        top = stack([setter.lines(&stars, BODY, 0.0)?, vec![top]].concat());
    }
    let mut foot = Vec::new();
    if problem.has_several_answers() {
        foot = setter.lines(&Phrase::Several.say(setter.lang), NOTE, 0.0)?;
    }
    if is_sticks || problem.report.kind == Kind::Signs {
        top.height += 22.0;
        foot.push(answer_line(setter)?);
        return Ok((top, stack(foot)));
    }
    // The work goes beside a narrow picture, and under a wide one.
    top.height = if is_wide { top.height + 70.0 } else { top.height.max(105.0) };
    if !problem.rules.letters.given.is_empty() {
        let given = Clause::Given(pairs(&problem.rules.letters.given));
        foot.extend(setter.lines(&given.say(setter.lang), BODY, 0.0)?);
    }
    if let Some(question) = &problem.report.question {
        let question =
            Clause::Question(problem.printed(question), is_largest(&problem.rules.sticks));
        foot.extend(setter.lines(&question.say(setter.lang), BODY, 0.0)?);
        foot.extend([gap(4.0), answer_line(setter)?]);
    }
    for letters in problem.letters.chunks((setter.width / CELL) as usize) {
        letters.iter().try_for_each(|letter| setter.fonts.width(letter, 1.0).map(drop))?;
        foot.extend([gap(4.0), table(letters)]);
    }
    Ok((top, stack(foot)))
}

fn answer_line(setter: Setter) -> Result<Scene, Fault> {
    let word = Phrase::Answer.say(setter.lang);
    let after = setter.fonts.width(&word, NOTE.0)? + 6.0;
    let items = vec![
        label(word, 0.0, 10.0, Anchor::Start, NOTE),
        line(&[(after, 12.0), (setter.width, 12.0)], GREY),
    ];
    Ok(Scene { width: setter.width, height: 13.0, items })
}

/// Each letter above an empty box.
fn table(letters: &[String]) -> Scene {
    const HEAD: f32 = 17.0;
    let mut table = gap(HEAD + CELL);
    for letter in letters {
        let x = table.width;
        table.items.extend([
            label(letter.clone(), x + CELL / 2.0, 12.0, Anchor::Middle, BODY),
            frame(x, 0.0, CELL, HEAD, GREY),
            frame(x, HEAD, CELL, CELL, GREY),
        ]);
        table.width += CELL;
    }
    table
}
