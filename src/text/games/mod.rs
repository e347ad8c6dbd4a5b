//! The words for the positions and moves of any game. Each function forwards to [`Words`].

mod knot;
mod piles;
mod stacks;
mod words;
mod zeckendorf;

pub(super) use piles::moved_and_forbade;
pub(crate) use piles::{from_here, illegal_take, say_take, take_numbers};
pub(crate) use words::{Telling, Words};
pub(crate) use zeckendorf::rewrite_order;

use super::messages::{Argument, say};
use crate::engine::{AnyIllegal, AnyPosition, AnyStep, IllegalMove, whichever};

impl From<&AnyPosition> for Argument {
    fn from(it: &AnyPosition) -> Self {
        position(it).into()
    }
}

pub(crate) fn position(position: &AnyPosition) -> String {
    whichever!(AnyPosition, position, |it: G| G::position(it.at))
}

pub(crate) fn label(position: &AnyPosition) -> String {
    whichever!(AnyPosition, position, |it: G| G::label(it.at))
}

pub(crate) fn tally(position: &AnyPosition) -> (&'static str, u32) {
    whichever!(AnyPosition, position, |it: G| G::tally(it.at))
}

pub(crate) fn how_to_write(position: &AnyPosition) -> String {
    whichever!(AnyPosition, position, |it| it.game.how_to_write(it.at))
}

pub(super) fn why_lost(position: &AnyPosition) -> String {
    whichever!(AnyPosition, position, |it| it.game.why_lost(it.at))
}

pub(crate) fn judgement(position: &AnyPosition) -> Option<[String; 2]> {
    whichever!(AnyPosition, position, |it: G| G::judgement(it.at))
}

pub(crate) fn unseen_at_a_terminal(position: &AnyPosition) -> Option<String> {
    whichever!(AnyPosition, position, |it: G| G::unseen_at_a_terminal(it.at))
}

pub(crate) fn caution(position: &AnyPosition) -> Option<String> {
    whichever!(AnyPosition, position, |it: G| G::caution(it.at))
}

pub(super) fn after_the_end(number: usize, end: &AnyPosition) -> String {
    whichever!(AnyPosition, end, |it: G| G::after_the_end(number, it.at))
}

pub(crate) fn tell(step: &AnyStep, telling: Telling) -> String {
    whichever!(AnyStep, step, |it: G| G::tell(it, telling))
}

pub(super) fn first_hint(win: &AnyStep) -> String {
    whichever!(AnyStep, win, |it: G| G::first_hint(it))
}

pub(super) fn second_hint(win: &AnyStep) -> String {
    whichever!(AnyStep, win, |it: G| G::second_hint(it))
}

pub(crate) fn illegal(IllegalMove(why): &IllegalMove) -> String {
    match why {
        Some(why) => whichever!(AnyIllegal, why, |it: G| G::why_illegal(it)),
        None => say!(no_such_move).to_owned(),
    }
}
