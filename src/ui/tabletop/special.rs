//! A variant's special move: its button, and the picks that put it together.

use super::Tabletop;
use super::take_family::TakeFamily;
use crate::coach::Feedback;
use crate::engine::{Pile, RuleSet, Source, Take, Twist};
use crate::game::Refusal;
use crate::ui::gesture::Gesture;
use crate::ui::piles::{Mode, Offer};
use crate::ui::widgets::Button;

/// As wide as it ever gets, if these rules have one.
pub(crate) fn widest_button(rules: &RuleSet) -> Option<Button<'static>> {
    Some(match rules.twist() {
        Twist::None | Twist::Forbid(0) => return None,
        Twist::Uneven => Button::new("Unequal").named("Unequal take"),
        Twist::Split => Button::new("Split"),
        Twist::Pass => Button::new("Pass"),
        Twist::Forbid(_) => Button::new("Done").named("Done forbidding"),
    })
}

/// Why it cannot be made here, if it cannot.
fn obstacle(offer: Offer) -> Option<&'static str> {
    let has_first_half = |pile| {
        !TakeFamily::From(Source::One(pile))
            .numbers(Offer { mode: Mode::Uneven(None), ..offer })
            .is_empty()
    };
    match offer.situation.rules.twist() {
        Twist::Uneven if !has_first_half(Pile::Left) => Some("No unequal take fits these piles."),
        Twist::Split if offer.piles.smaller() == 0 => Some("A split needs coins in both piles."),
        Twist::Forbid(_) if !offer.is_forbidding() => Some("It is time to move, not to forbid."),
        Twist::None => Some("There is no special move to make."),
        _ => None,
    }
}

fn can_forbid_all(offer: Offer) -> bool {
    offer.is_forbidding()
        && offer.situation.blocks_due() >= Some(offer.situation.moves().count() as u32)
}

pub(super) fn button(rules: &RuleSet, offer: Offer) -> Option<Button<'static>> {
    let button = if can_forbid_all(offer) {
        Button::new("All").named("Forbid every move").main()
    } else if matches!(rules.twist(), Twist::Forbid(_)) && !offer.is_forbidding() {
        return None;
    } else if rules != offer.situation.rules {
        Button::new("Used").named("The pass is used")
    } else {
        widest_button(rules)?
    };
    Some(button.marked(offer.mode != Mode::Usual).enabled(offer.open && obstacle(offer).is_none()))
}

impl Tabletop {
    /// What the button does.
    pub(super) fn begin_special(&mut self, offer: Offer) -> Gesture {
        self.draft = None;
        if std::mem::take(&mut self.mode) != Mode::Usual {
            return Gesture::Remark(None);
        } else if let Some(obstacle) = obstacle(offer) {
            return Gesture::remark(obstacle);
        }
        match offer.situation.rules.twist() {
            Twist::Uneven => {
                self.mode = Mode::Uneven(None);
                Gesture::remark("An unequal take: pick a coin in one pile, and then in the other.")
            }
            Twist::Split => {
                self.mode = Mode::Split;
                Gesture::remark(&format!(
                    "A split leaves {} in all. Pick how they are shared.",
                    offer.piles.gap()
                ))
            }
            Twist::Pass | Twist::None => Gesture::Take(Take::Pass),
            Twist::Forbid(_) if can_forbid_all(offer) => {
                Gesture::Take(Take::Forbid(offer.situation.moves().map(|it| it.take).collect()))
            }
            Twist::Forbid(_) => Gesture::Take(Take::Forbid(std::mem::take(&mut self.picked))),
        }
    }

    /// A take is played, unless it is half of one, or is being forbidden.
    pub(super) fn accept(&mut self, take: Take, offer: Offer) -> Gesture {
        let due = offer.situation.blocks_due();
        if due.is_none() && offer.half(take).is_none() {
            return Gesture::Take(take);
        } else if let Err(why) = offer.check(take) {
            return Gesture::Remark(Some(Feedback::wrong(Refusal::Illegal(why).to_string())));
        }
        let Some(most) = due else {
            self.mode = Mode::Uneven(offer.half(take));
            return Gesture::remark(&format!(
                "Taking {take}. {}",
                TakeFamily::of_row(self.mode).question()
            ));
        };
        self.picked.toggle(take);
        let (picked, most) =
            (self.picked.count(), most.min(offer.situation.moves().count() as u32));
        if picked >= most {
            return Gesture::Take(Take::Forbid(std::mem::take(&mut self.picked)));
        }
        Gesture::remark(&format!(
            "{picked} of {most} forbidden at {}. Pick another, or Done.",
            offer.piles
        ))
    }
}
