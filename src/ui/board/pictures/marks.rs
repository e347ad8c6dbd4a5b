//! Marking the ways to win on a picture.

use eframe::egui::Ui;

use super::hand::Hand;
use super::picture::{MoveOf, Picture};
use crate::coach::MoveValue;
use crate::engine::{AnyStep, Listed, Value};
use crate::ui::board::marks::paint_badge;
use crate::ui::board::scene::GameScene;
use crate::ui::theme::Look;

/// The fastest first. They can be too slow to find in every frame.
pub(super) struct Wins<P: Picture>(Vec<(MoveOf<P>, MoveValue)>);

impl<P: Picture> Wins<P> {
    pub(super) fn find(scene: &GameScene<P::Game>) -> Self {
        let own = |(step, worth): &(AnyStep, Value)| {
            Some((P::Game::own_move(step.action())?, MoveValue::of(*worth)))
        };
        Self(scene.any.record.position().ranking().wins().iter().filter_map(own).collect())
    }

    pub(super) fn paint(&self, ui: &Ui, picture: &P, scene: &GameScene<P::Game>, hand: P::Hand) {
        for (pick, place) in picture.targets(scene.now.at) {
            if let Some(&(_, value)) = self.0.iter().find(|(win, _)| hand.leads_to(pick, *win)) {
                let (centre, words) = picture.mark(pick, place, value);
                paint_badge(ui, centre, &words, 1.0 / Look::of(ui).text_scale);
            }
        }
    }
}
