//! The moves that are still in motion, and the flourish for a win. Nothing here affects a game.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::{Id, LayerId, Order, Pos2, Rect, Ui, Vec2, vec2};

use crate::game::{Played, Side};
use crate::ui::input;
use crate::ui::theme::GOLD;
use crate::ui::widgets::coin::{Face, scatter};

const FLOURISH: Duration = Duration::from_millis(1400);

#[derive(Default)]
pub(crate) struct Motion {
    moves: Vec<(Played, Duration)>,
    flourish: Option<Duration>,
    now: Duration,
    move_time: Duration,
}

impl Motion {
    pub(super) fn launch(&mut self, played: Played, winner: Option<Side>, now: Duration) {
        self.moves.push((played, now));
        if winner.is_some_and(|winner| winner != Side::Machine) {
            self.flourish = Some(now);
        }
    }

    /// Asks for another frame only while something is still moving.
    pub(super) fn advance(&mut self, ui: &Ui, move_time: Duration) {
        let now = input::now(ui);
        (self.now, self.move_time) = (now, move_time);
        self.moves.retain(|&(_, began)| now < began + move_time);
        self.flourish.take_if(|began| now >= *began + FLOURISH);
        if !self.moves.is_empty() || self.flourish.is_some() {
            ui.request_repaint();
        }
    }

    fn progress(&self, began: Duration, length: Duration) -> f32 {
        self.now.saturating_sub(began).div_duration_f32(length)
    }

    /// Those that are still being seen, each with how far it has got, from 0 to just short of 1.
    pub(super) fn moves(&self) -> impl DoubleEndedIterator<Item = (&Played, f32)> {
        self.moves.iter().map(|(played, began)| (played, self.progress(*began, self.move_time)))
    }

    /// Small spinning coins rise from each source, and fall back or fly to the hoard.
    pub(super) fn paint_flourish(
        &self,
        ui: &Ui,
        area: Rect,
        sources: [Pos2; 2],
        hoard: Option<Pos2>,
    ) {
        const COINS: u32 = 36;
        let Some(began) = self.flourish else { return };
        let painter = match hoard {
            // The hoard is on the end card, which is drawn later.
            Some(_) => ui.layer_painter(LayerId::new(Order::Middle, Id::unique("won coins"))),
            None => ui.painter().with_clip_rect(area.shrink(1.0)),
        };
        for coin in 0..COINS {
            let [delay, aside, height, spin] = [0, 1, 2, 3].map(|part| scatter(coin * 4 + part));
            let age = (self.progress(began, FLOURISH) - 0.35 * delay) / 0.65;
            if (0.0..1.0).contains(&age) {
                let source = sources[coin as usize % 2];
                let rise = (0.3 + 0.45 * height) * 4.0 * age * (1.0 - age);
                let thrown = source + vec2((aside - 0.5) * 0.7 * age, -rise) * area.size();
                let radius = 7.0 + 7.0 * spin;
                let tilt = (TAU * (spin + 1.5 * age)).cos().abs().max(0.15);
                let face = Face {
                    centre: hoard.map_or(thrown, |hoard| thrown.lerp(hoard, age * age)),
                    radii: Vec2::new(radius, radius * tilt),
                    metal: &GOLD,
                    opacity: (if hoard.is_some() { 20.0 } else { 4.0 } * (1.0 - age)).min(1.0),
                };
                face.paint(&painter);
                face.paint_ring(&painter, 0.7);
            }
        }
    }
}
