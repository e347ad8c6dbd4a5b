//! Making a move by the keys.

use super::draft::{Draft, Edit, MoveKey};
use super::{Tabletop, draft};
use crate::coach::Feedback;
use crate::ui::gesture::Gesture;
use crate::ui::input::{self, Press};
use crate::ui::piles::{Aim, Offer};
use eframe::egui::Ui;

impl Tabletop {
    pub(in crate::ui) fn press(&mut self, ui: &Ui, press: Press, offer: Offer) -> Option<Gesture> {
        let offer = self.in_hand(offer);
        match MoveKey::of(press)? {
            MoveKey::Cancel => {
                (self.draft, self.mode, self.picked, self.pass_proposed) = Default::default();
                Some(Gesture::Remark(None))
            }
            key if !offer.open => {
                self.typed_ahead = matches!(key, MoveKey::Edit(_));
                None
            }
            // The rest of a move begun in the pause goes quietly, leaving the machine's message.
            MoveKey::Edit(Edit::Digit(_)) if self.typed_ahead => None,
            MoveKey::Play
                if std::mem::take(&mut self.typed_ahead) || input::is_on_a_control(ui) =>
            {
                None
            }
            MoveKey::Special => {
                input::drop_focus(ui);
                self.typed_ahead = false;
                Some(self.begin_special(offer))
            }
            MoveKey::Play => Some(match self.draft.map(|draft| draft.take(offer.piles)) {
                None if self.is_special_ready() => self.begin_special(offer),
                Some(Some(take)) => self.choose(Aim::Take(take), offer),
                Some(None) => Gesture::Remark(Some(Feedback::wrong(
                    "Type how many coins to take, then press Enter.",
                ))),
                None => Gesture::remark(draft::HOW_TO_TYPE),
            }),
            MoveKey::Edit(edit) => {
                input::drop_focus(ui);
                self.typed_ahead = false;
                self.draft = Draft::edited(self.draft, edit, offer);
                let lost = self.draft.is_none() && matches!(press, Press::Typed(_));
                Some(if lost { Gesture::remark(draft::HOW_TO_TYPE) } else { Gesture::Remark(None) })
            }
        }
    }
}
