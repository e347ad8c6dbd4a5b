//! The words of the games on a row of stacks.

use super::{Telling, Words};
use crate::engine::boards::stacks::{IllegalStackTake, StackGame, Stacks};
use crate::engine::{Game, Step};
use crate::text::common::all_of;
use crate::text::messages::say;

/// The coins that it takes from each stack that it touches, with that stack's number.
fn touched(taken: &Stacks) -> impl Iterator<Item = (u8, usize)> {
    taken.coins().iter().copied().zip(1..).filter(|&(coins, _)| coins > 0)
}

fn takes(taken: Stacks) -> String {
    let coins = taken.get(0);
    if taken.len() > 1 && taken.coins().iter().all(|&it| it == coins) {
        return say!(stacks_from_every, coins);
    }
    all_of(touched(&taken).map(|(coins, pile)| say!(stacks_from_one, coins, pile)))
}

impl Words for StackGame {
    fn position(at: Stacks) -> String {
        all_of(at.coins().iter().map(u8::to_string))
    }

    fn label(at: Stacks) -> String {
        at.joined("·")
    }

    fn tally(at: Stacks) -> (&'static str, u32) {
        (say!(piles_coins_left), at.total())
    }

    fn tell(step: &Step<Self>, telling: Telling) -> String {
        let (takes, after) = (takes(step.action), Self::position(step.after));
        match telling {
            Telling::Order => say!(stacks_order, takes, after),
            Telling::ShortOrder => say!(stacks_short_order, takes),
            Telling::Brief => say!(stacks_brief, numbers = Self::label(step.action)),
            Telling::Played(who) => say!(stacks_played, who, takes, after),
            Telling::Blunder(who) => {
                say!(stacks_blunder, who, opponent = who.opponent(), takes, after)
            }
            Telling::Last(who) => say!(stacks_last, who, takes, after),
        }
    }

    fn why_illegal(why: &IllegalStackTake) -> String {
        match *why {
            IllegalStackTake::WrongLength(piles) => say!(stacks_wrong_length, piles),
            IllegalStackTake::TooMany { place, holds } => {
                say!(stacks_too_many, pile = place + 1, holds)
            }
            IllegalStackTake::NoCoins => say!(illegal_no_coins).to_owned(),
            IllegalStackTake::NotAllAlike => say!(stacks_not_all_alike).to_owned(),
            IllegalStackTake::NoTwoAlike => say!(stacks_no_two_alike).to_owned(),
            IllegalStackTake::NotEndOrNeighbours => say!(stacks_not_end_or_neighbours).to_owned(),
        }
    }

    fn how_to_write(&self, from: Stacks) -> String {
        say!(stacks_notation, example = Self::write_move(from.map(|place| (place == 0).into())))
    }

    fn first_hint(win: &Step<Self>) -> String {
        match touched(&win.action).map(|(_, pile)| say!(stacks_pile, pile)).collect::<Vec<_>>() {
            all if all.len() == win.action.len() => say!(stacks_hint_all).to_owned(),
            some => say!(stacks_hint_some, piles = all_of(some)),
        }
    }
}
