//! The coins of a move, flying to whoever took them.

use eframe::egui::emath::easing;
use eframe::egui::{Ui, vec2};

use super::CoinLayout;
use super::coins::Run;
use crate::engine::Pile;
use crate::game::{Played, Side};
use crate::ui::theme::{GOLD, VERDIGRIS};

pub(super) fn paint_flight(ui: &Ui, geometry: &CoinLayout, played: &Played, progress: f32) {
    let Some(taken) = played.what.on_two_piles() else { return };
    let painter = ui.painter().with_clip_rect(geometry.area.shrink(1.0));
    // The player sits at the bottom, the machine at the top, and two players side by side.
    let (towards, metal) = match played.by {
        Side::You => (vec2(0.0, 0.8), &GOLD),
        Side::Machine => (vec2(0.0, -0.6), &VERDIGRIS),
        Side::PlayerOne => (vec2(-0.45, 0.3), &GOLD),
        Side::PlayerTwo => (vec2(0.45, 0.3), &GOLD),
    };
    let travelled = towards * geometry.area.size() * easing::quadratic_in(progress);
    for pile in Pile::BOTH {
        let coins = taken.after.get(pile) + 1..=taken.before.get(pile);
        let aside = CoinLayout::outward(pile) * geometry.radii.x * easing::quadratic_out(progress);
        let flying = Run {
            shift: travelled + vec2(aside, -geometry.lift),
            metal,
            opacity: 0.9 * (1.0 - progress * progress),
            ..Run::resting(geometry, pile, coins)
        };
        flying.paint(&painter);
    }
}
