//! Making a move by the keys.

use eframe::egui::Context;

use super::draft::{Draft, Edit, MoveKey};
use super::surfaces::Pick;
use super::{PileBoard, PileScene};
use crate::engine::Take;
use crate::text::{Feedback, say};
use crate::ui::board::scene::Gesture;
use crate::ui::board::traits::Board;
use crate::ui::input::{self, Press};

pub(super) fn help() -> Vec<(&'static str, &'static str)> {
    vec![
        (say!(keys_source), say!(keys_source_does)),
        (say!(keys_digits), say!(keys_digits_does)),
        ("← →", say!(keys_across_piles)),
        ("↑ ↓", say!(keys_up_coins)),
        ("X", say!(keys_special)),
        ("Z", say!(keys_second_special)),
    ]
}

impl PileBoard {
    pub(super) fn follow_key(
        &mut self,
        ctx: &Context,
        press: Press,
        scene: &PileScene,
    ) -> Option<Gesture<Take>> {
        let offer = self.offer(scene);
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
                if std::mem::take(&mut self.typed_ahead) || input::is_on_a_control(ctx) =>
            {
                None
            }
            MoveKey::Special(index) => {
                input::drop_focus(ctx);
                self.typed_ahead = false;
                Some(self.begin_special(offer.special_moves().nth(index), offer))
            }
            MoveKey::Play => Some(match self.draft.map(|draft| draft.take(offer.piles)) {
                None if self.is_special_ready() => {
                    self.begin_special(offer.special_moves().next(), offer)
                }
                Some(Some(take)) => self.choose(Pick::Take(take), scene),
                Some(None) => Gesture::Remark(Some(Feedback::wrong(say!(type_a_number)))),
                None => Gesture::remark(say!(how_to_type)),
            }),
            MoveKey::Edit(edit) => {
                input::drop_focus(ctx);
                self.typed_ahead = false;
                self.draft = Draft::edited(self.draft, edit, offer);
                let lost = self.draft.is_none() && matches!(press, Press::Typed(_));
                Some(if lost { Gesture::remark(say!(how_to_type)) } else { Gesture::Remark(None) })
            }
        }
    }
}
