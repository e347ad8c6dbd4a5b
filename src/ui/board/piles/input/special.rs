//! A variant's special move: its button, and the picks that put it together.

use super::PileBoard;
use super::take_family::TakeFamily;

use crate::engine::{Pile, Source, SpecialMove, Take};
use crate::text::{self, Feedback, say, say_take};

use crate::ui::board::piles::{Mode, Offer};
use crate::ui::board::scene::Gesture;
use crate::ui::widgets::Button;

/// As wide as it ever gets.
pub(super) fn widest_button(special: SpecialMove) -> Button<'static> {
    match special {
        SpecialMove::Uneven => {
            Button::new("uneven", say!(special_uneven)).named(say!(special_uneven_spoken))
        }
        SpecialMove::Split => Button::new("special", say!(special_split)),
        SpecialMove::Pass => Button::new("special", say!(special_pass)),
        SpecialMove::Forbid(_) => {
            Button::new("special", say!(special_done)).named(say!(special_done_spoken))
        }
    }
}

/// Why it cannot be made here, if it cannot.
fn obstacle(special: SpecialMove, offer: Offer) -> Option<&'static str> {
    let has_first_half = |pile| {
        !TakeFamily::From(Source::One(pile))
            .numbers(Offer { mode: Mode::Uneven(None), ..offer })
            .is_empty()
    };
    match special {
        SpecialMove::Uneven if !has_first_half(Pile::Left) => Some(say!(no_uneven_take)),
        SpecialMove::Split if offer.piles.smaller() == 0 => Some(say!(illegal_split_of_one_pile)),
        SpecialMove::Forbid(_) if !offer.is_forbidding() => Some(say!(time_to_move)),
        SpecialMove::Pass if offer.at.passed => Some(say!(no_special_move)),
        _ => None,
    }
}

fn can_forbid_all(offer: Offer) -> bool {
    offer.is_forbidding() && offer.blocks_due() >= Some(offer.moves_of_coins().len() as u32)
}

pub(super) fn button(special: SpecialMove, offer: Offer) -> Option<Button<'static>> {
    let button = match special {
        SpecialMove::Forbid(_) if can_forbid_all(offer) => {
            Button::new("special", say!(special_all)).named(say!(special_all_spoken)).main()
        }
        SpecialMove::Forbid(_) if !offer.is_forbidding() => return None,
        SpecialMove::Pass if offer.at.passed => {
            Button::new("special", say!(special_pass_used)).named(say!(special_pass_used_spoken))
        }
        _ => widest_button(special),
    };
    Some(
        button
            .marked(is_a_take(special) && offer.mode != Mode::Usual)
            .enabled(offer.open && obstacle(special, offer).is_none()),
    )
}

/// Such a move is put together on the coins, and the others are made by their button.
pub(super) fn is_a_take(special: SpecialMove) -> bool {
    matches!(special, SpecialMove::Uneven | SpecialMove::Split)
}

impl PileBoard {
    /// What the button does.
    pub(super) fn begin_special(
        &mut self,
        special: Option<SpecialMove>,
        offer: Offer,
    ) -> Gesture<Take> {
        self.draft = None;
        let Some(special) = special else { return Gesture::remark(say!(no_special_move)) };
        if std::mem::take(&mut self.mode) != Mode::Usual && is_a_take(special) {
            return Gesture::Remark(None);
        } else if let Some(obstacle) = obstacle(special, offer) {
            return Gesture::remark(obstacle);
        }
        match special {
            SpecialMove::Uneven => {
                self.mode = Mode::Uneven(None);
                Gesture::remark(say!(begin_uneven))
            }
            SpecialMove::Split => {
                self.mode = Mode::Split;
                Gesture::remark(&say!(begin_split, total = offer.piles.gap()))
            }
            SpecialMove::Pass => Gesture::Move(Take::Pass),
            SpecialMove::Forbid(_) if can_forbid_all(offer) => Gesture::Move(Take::Forbid(
                offer.moves_of_coins().into_iter().map(|it| it.take).collect(),
            )),
            SpecialMove::Forbid(_) => Gesture::Move(Take::Forbid(std::mem::take(&mut self.picked))),
        }
    }

    /// A take is played, unless it is half of one, or is being forbidden.
    pub(super) fn accept(&mut self, take: Take, offer: Offer) -> Gesture<Take> {
        let due = offer.blocks_due();
        if due.is_none() && offer.half(take).is_none() {
            return Gesture::Move(take);
        } else if let Err(why) = offer.check(take) {
            return Gesture::Remark(Some(Feedback::wrong(say!(
                cannot_be_played,
                why = text::illegal_take(&why)
            ))));
        }
        let Some(most) = due.filter(|_| offer.half(take).is_none()) else {
            self.mode = Mode::Uneven(offer.half(take));
            return Gesture::remark(&text::sentences([
                say_take!(taking_first_half, take),
                TakeFamily::of_row(self.mode).question(),
            ]));
        };
        self.mode = Mode::Usual;
        self.picked
            .toggle(take.apply(offer.piles).ok().and_then(|it| offer.take_to(it)).unwrap_or(take));
        let (picked, most) = (self.picked.count(), most.min(offer.moves_of_coins().len() as u32));
        if picked >= most {
            return Gesture::Move(Take::Forbid(std::mem::take(&mut self.picked)));
        }
        Gesture::remark(&say!(forbidden_so_far, picked, most, piles = offer.piles))
    }
}
