//! The sheet in English.

use super::Phrase::{self, *};

pub(super) fn say(phrase: &Phrase) -> String {
    let fixed = match phrase {
        Title => "Number puzzles",
        Name => "Name",
        Date => "Date",
        Answer => "Answer",
        Page(page, pages) => return format!("Page {page} of {pages}"),
        RulesAsFor(number) => return format!("The rules are the same as for puzzle {number}."),
        Several => "There is more than one answer.",

        Values(question, values) => return format!("{question}: {values}"),
        AnswerKey => "Answer key",
        Unique | ValueCount(1) => "One answer.",
        Answers(count) | ValueCount(count) => return format!("{count} answers."),
        AnswersCut(listed, Some(count)) => {
            return format!("{count} answers; only {listed} are listed.");
        }
        AnswersCut(listed, None) => {
            return format!("More than {listed} answers; only {listed} are listed.");
        }
        Ways(count) => return format!("There are {count} ways to fill it in."),
        WaysCut(listed) => return format!("Only {listed} of the ways to fill it in are listed."),
        FewestMoves(0) => "No stick needs to move.",
        FewestMoves(1) => "One move is enough.",
        FewestMoves(moves) => return format!("It takes {moves} moves."),
        ReadUpsideDown(equation) => return format!("{equation} (upside down)"),
        Worked => "Worked solution",
        MakeAgain => "To make this sheet again",
        ScanOrClick => {
            "Scan the code, or click it in the PDF. The set opens, ready to change or print."
        }
        Click => "Click here in the PDF. The set opens, ready to change or print.",
    };
    fixed.into()
}
