//! The words for the positions and moves of a row of stacks.

use super::{StackGame, Stacks};
use crate::engine::model::{Step, Wording};
use crate::engine::words::listed;

/// The coins that it takes from each stack that it touches, with that stack's number.
fn touched(taken: &Stacks) -> impl Iterator<Item = (u8, usize)> {
    taken.coins().iter().copied().zip(1..).filter(|&(coins, _)| coins > 0)
}

impl Wording for StackGame {
    fn say(at: Stacks) -> String {
        listed(at.coins().iter().map(u8::to_string).collect())
    }

    fn label(at: Stacks) -> String {
        at.joined("·")
    }

    fn tally(at: Stacks) -> (&'static str, u32) {
        ("Coins left", at.total())
    }

    fn object(taken: Stacks) -> String {
        let first = taken.get(0);
        if taken.len() > 1 && taken.coins().iter().all(|&it| it == first) {
            return format!("{first} from every pile");
        }
        listed(touched(&taken).map(|(coins, pile)| format!("{coins} from pile {pile}")).collect())
    }

    fn brief(taken: Stacks) -> String {
        format!("took {}", taken.joined("·"))
    }

    fn first_hint(win: &Step<Self>) -> String {
        match touched(&win.action).map(|(_, pile)| format!("pile {pile}")).collect::<Vec<_>>() {
            all if all.len() == win.action.len() => "Take from every pile.".to_owned(),
            some => format!("Take only from {}.", listed(some)),
        }
    }

    fn why_over(_: &Step<Self>) -> &'static str {
        "and the last coin wins"
    }
}
