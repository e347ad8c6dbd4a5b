//! Words for positions and moves of any size.

use super::abridged;
use crate::engine::{Natural, Number, PileRules, Position};

fn say(number: &Number) -> String {
    abridged(number.decimal())
}

pub(crate) fn name_position(Position { piles: [left, right], passed }: &Position) -> String {
    format!("{} and {}{}", say(left), say(right), if *passed { ", passed" } else { "" })
}

pub(crate) fn describe_win(rules: &PileRules, before: &Position, after: &Position) -> String {
    let taken = |pile: usize| {
        (before.piles[pile] >= after.piles[pile])
            .then(|| before.piles[pile].minus(&after.piles[pile]))
    };
    let none = Number::from(0);
    let deed = match [0, 1].map(taken) {
        _ if before.piles == after.piles => return "Win: pass".to_owned(),
        [Some(left), Some(right)] if right == none => {
            format!("take {} from the left pile", say(&left))
        }
        [Some(left), Some(right)] if left == none => {
            format!("take {} from the right pile", say(&right))
        }
        [Some(left), Some(right)] if left == right => {
            format!("take {} from both piles", say(&left))
        }
        [Some(left), Some(right)] if !rules.has_split() => {
            format!("take {left} and {right}")
        }
        _ => "split".to_owned(),
    };
    format!("Win: {deed}, leaving {}", name_position(after))
}
