//! Stick explanations in English.

use truesum_model::{Budget, Extreme};

use super::list;
use super::stick_phrases::{cost, count, motion, spot, symbol, turns};
use super::stick_trials::{method, nearby};
use crate::explain::sticks::{Deduction, Edit, Levers, Sides, Spot, Value};
use crate::render::wording::Captions;

pub(super) const CAPTIONS: Captions = Captions {
    before: "Before",
    after: "After",
    turned: "After, from the other side",
    taken: " (o marks a stick taken)",
    put: " (# marks a stick put)",
    colon: ":",
};

pub(crate) fn word(deduction: &Deduction) -> String {
    match deduction {
        Deduction::Sides(sides) => {
            let [left, right] = [0, 1].map(|side| {
                let (text, value) = (&sides.texts[side], sides.values[side].to_string());
                if *text == value {
                    value
                } else {
                    format!("{text}, which {}", worth(text, sides.values[side]))
                }
            });
            format!("The left side is {left}. The right side is {right}. So {}.", balance(sides))
        }
        Deduction::Chain(sides) => {
            let each = sides.iter().map(|(text, value)| format!("{text} {}", worth(text, *value)));
            format!("All the sides must be equal. Now {}.", list(each, "and"))
        }
        Deduction::DividesByZero => {
            "As it stands, the equation divides by 0, so it is not true.".into()
        }
        Deduction::BadNumeral(text) => {
            format!("{text} is not a proper Roman numeral, so it must change.")
        }
        Deduction::LeadingZero => {
            "A number of several digits may not start with 0, so that must change.".into()
        }
        Deduction::AlreadyTrue => "The equation is already true: no stick needs to move.".into(),
        Deduction::MustChange => {
            "The equation is true as it stands, but the task is to make another true one.".into()
        }
        Deduction::Aim { extreme, by_place, may_resize } => {
            let size = if *extreme == Extreme::Largest { "large" } else { "small" };
            let advice = match (by_place, may_resize, extreme) {
                (false, ..) => "",
                (true, false, _) => {
                    " A digit counts for more than all those to its right, so work from the left."
                }
                (true, true, Extreme::Largest) => {
                    " Try for more digits first, then for large digits on the left."
                }
                (true, true, _) => {
                    " Try for a minus sign first: the more that follows it, the smaller the number."
                }
            };
            format!("The number is to be as {size} as possible.{advice}")
        }
        Deduction::Budget(budgets) => budget(budgets),
        Deduction::Fewest(1) => "Moving one stick is enough.".into(),
        Deduction::Fewest(moves) => {
            format!("You need to move {}: fewer will not do.", count(*moves as usize, "stick"))
        }
        Deduction::Gap { size, levers, signs_may_change } => {
            let ways =
                ["left", "right"].iter().zip(levers).flat_map(|(side, levers)| pulls(side, levers));
            let signs = if *signs_may_change { " Changing a sign might help too." } else { "" };
            format!(
                "To close the gap of {size}, you could make {}.{signs}",
                ways.collect::<Vec<_>>().join(", or ")
            )
        }
        Deduction::Within(within) if within.is_empty() => {
            "Nothing here turns into something else by moving just one of its own sticks.".into()
        }
        Deduction::Within(within) => {
            format!("Moving one stick within a symbol can turn {}.", turns(within))
        }
        Deduction::Between { lose, gain, there_is_more } => {
            let kinds = [("Taking one stick away", lose), ("Adding one stick", gain)];
            let sentences = kinds.iter().filter_map(|(action, found)| match found.as_deref()? {
                [] => Some(format!("{action} makes nothing new.")),
                found => Some(format!("{action} can turn {}.", turns(found))),
            });
            let more =
                there_is_more.then(|| "With more sticks, bigger changes are possible too.".into());
            sentences.chain(more).collect::<Vec<_>>().join(" ")
        }
        Deduction::NearMiss { spot: at, edit, equation } => format!(
            "It is tempting to turn {} into {}, since {equation} is true. But that {}, so it does not work here.",
            spot(at),
            symbol(&edit.into),
            cost(edit)
        ),
        Deduction::RuledOut(allowed, _) => format!("{} These all fail.", method(*allowed)),
        Deduction::Left { allowed, are_all: true, .. } => method(*allowed),
        Deduction::Left { .. } => "That leaves these to try.".into(),
        Deduction::Nearby { most, others, .. } => nearby(*most, *others),
        Deduction::Balanced(_) => {
            "Trying every way gives these, which use the sticks just as they should.".into()
        }
        Deduction::TurnRound => {
            "Try reading the board upside down, from the other side of the table.".into()
        }
        Deduction::Scope { digits, signs, roman, is_only } => {
            let kinds = [(*digits, if *roman { "letter" } else { "digit" }), (*signs, "sign")];
            let changed = kinds
                .iter()
                .filter(|(number, _)| *number > 0)
                .map(|&(number, noun)| count(number, noun));
            let answer = if *is_only { "the answer" } else { "one answer" };
            format!("Hint: {answer} changes {}, and nothing else.", list(changed, "and"))
        }
        Deduction::Look(spots) => format!("Hint: look at {}.", list(spots.iter().map(spot), "and")),
        Deduction::Change { spot, edit, then } => change(spot, edit, then.as_ref()),
        Deduction::Move(motions) => motions.iter().map(motion).collect::<Vec<_>>().join(" "),
        Deduction::Answer { equation, value, turned } => {
            let check = value.map(|value| format!(": both sides are {value}")).unwrap_or_default();
            format!("{} reads {equation}, which is true{check}.", view(*turned))
        }
        Deduction::Best { extreme, number, turned } => {
            let better = if *extreme == Extreme::Largest { "larger" } else { "smaller" };
            format!("{} reads {number}. No other way makes a {better} number.", view(*turned))
        }
        Deduction::Unique { is_shown: true } => {
            "No other row works, so there is only one answer.".into()
        }
        Deduction::Unique { .. } => {
            "A search of every other way shows that there is only one answer.".into()
        }
        Deduction::Others { count, is_exact, listed, lists_all } => {
            let others = listed.iter().map(|(equation, turned)| {
                format!("{equation}{}", if *turned { " (upside down)" } else { "" })
            });
            let others = match (listed.len(), lists_all, list(others, "and")) {
                (0, ..) => String::new(),
                (1, true, other) => format!(" The other is {other}."),
                (_, true, others) => format!(" The others are {others}."),
                (_, false, others) => format!(" The others include {others}."),
            };
            format!(
                "There are {}{count} answers.{others}",
                if *is_exact { "" } else { "at least " }
            )
        }
        Deduction::NoAnswer { is_shown: true, .. } => {
            "No row works, so there is no solution.".into()
        }
        Deduction::NoAnswer { is_number, .. } => format!(
            "A search of every way that the rules allow finds no {}, so there is no solution.",
            if *is_number { "proper number" } else { "true equation" }
        ),
        Deduction::TooLong { cells } => format!(
            "With {cells} symbols, this puzzle is too long to work through by hand. The reasoning is left out."
        ),
        Deduction::TooManySticks { sticks } => {
            format!(
                "It takes {sticks} sticks, too many to go through one by one. Those steps are left out."
            )
        }
        Deduction::Stopped => {
            "The search was stopped before it ended, so the explanation stops here.".into()
        }
    }
}

fn view(turned: bool) -> &'static str {
    if turned { "From the other side the board" } else { "The board now" }
}

fn worth(side: &str, value: Value) -> String {
    match value.shortfall(side) {
        Some(short) => format!("takes away {short} more than there is"),
        None => format!("is {value}"),
    }
}

fn balance(sides: &Sides) -> String {
    match sides.gap.above.signum() {
        0 => "the two sides are equal".into(),
        sign if sides.has_shortfall() => {
            let [less, more] = if sign > 0 { ["right", "left"] } else { ["left", "right"] };
            format!("the {less} side needs {} more to equal the {more}", sides.gap.abs())
        }
        1 => format!("the left side is larger by {}", sides.gap),
        _ => format!("the right side is larger by {}", sides.gap.abs()),
    }
}

fn budget(budgets: &[Option<Budget>; 3]) -> String {
    let tasks = ["move", "add", "take away"].iter().zip(budgets).filter_map(|(verb, budget)| {
        Some(match (*budget)?.range().into_inner() {
            (least, most) if least == most => {
                format!("{verb} exactly {}", count(most as usize, "stick"))
            }
            (0, most) => format!("{verb} up to {}", count(most as usize, "stick")),
            (least, most) => format!("{verb} {least} to {most} sticks"),
        })
    });
    match list(tasks, "and") {
        tasks if tasks.is_empty() => "No stick may be touched.".into(),
        tasks => format!("You must {tasks}."),
    }
}

fn pulls(side: &str, levers: &Levers) -> impl Iterator<Item = String> {
    levers.ways().map(move |(numbers, shrinks, is_added)| {
        let role = if is_added { "" } else { " subtracted" };
        let way = if shrinks { "smaller" } else { "larger" };
        format!("the {}{role} on the {side} {way}", list(numbers, "or"))
    })
}

fn change(at: &Spot, edit: &Edit, then: Option<&Sides>) -> String {
    let action = match edit.into.as_str() {
        "" => format!("Take {} away", spot(at)),
        into if edit.beside.is_some() => format!("Lay {} in {}", symbol(into), spot(at)),
        into if into.chars().eq([at.symbol]) => format!("Give {} another shape", spot(at)),
        into => format!("Turn {} into {}", spot(at), symbol(into)),
    };
    let then = match then {
        Some(sides) => {
            format!(" So far it reads {}, where {}.", sides.texts.join("="), balance(sides))
        }
        None => String::new(),
    };
    format!("{action}. That {}.{then}", cost(edit))
}
