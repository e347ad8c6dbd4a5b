//! Coins in flight, and the flourish for a win. Nothing here affects a game.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::emath::easing;
use eframe::egui::{Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::coins::Run;
use super::geometry::{Geometry, scatter};
use crate::engine::Pile;
use crate::game::{Played, Side};
use crate::ui::theme::{GOLD, VERDIGRIS};
use crate::ui::widgets::coin::Face;

const FLIGHT: Duration = Duration::from_millis(250);
const FLOURISH: Duration = Duration::from_millis(1400);

#[derive(Default)]
pub(crate) struct Motion {
    flights: Vec<(Played, Duration)>,
    flourish: Option<Duration>,
    now: Duration,
}

impl Motion {
    pub(crate) fn launch(&mut self, played: Played, winner: Option<Side>, now: Duration) {
        self.flights.push((played, now));
        if winner.is_some_and(|winner| winner != Side::Machine) {
            self.flourish = Some(now);
        }
    }

    /// Asks for another frame only while something is still moving.
    pub(crate) fn advance(&mut self, ui: &Ui, now: Duration) {
        self.now = now;
        self.flights.retain(|&(_, began)| now < began + FLIGHT);
        self.flourish.take_if(|began| now >= *began + FLOURISH);
        if !self.flights.is_empty() || self.flourish.is_some() {
            ui.request_repaint();
        }
    }

    fn progress(&self, began: Duration, length: Duration) -> f32 {
        self.now.saturating_sub(began).div_duration_f32(length)
    }

    /// How far the last move has got, from 0 to 1.
    pub(crate) fn last_move(&self) -> f32 {
        self.flights
            .last()
            .map_or(1.0, |&(_, began)| easing::cubic_out(self.progress(began, FLIGHT)))
    }

    pub(crate) fn paint_flights(&self, ui: &Ui, geometry: &Geometry) {
        let painter = ui.painter().with_clip_rect(geometry.area.shrink(1.0));
        for &(played, began) in &self.flights {
            paint_flight(&painter, geometry, played, self.progress(began, FLIGHT));
        }
    }

    pub(crate) fn paint_flourish(&self, ui: &Ui, area: Rect, sources: [Pos2; 2]) {
        if let Some(began) = self.flourish {
            let painter = ui.painter().with_clip_rect(area.shrink(1.0));
            paint_fountains(&painter, area.size(), sources, self.progress(began, FLOURISH));
        }
    }
}

fn paint_flight(painter: &Painter, geometry: &Geometry, played: Played, progress: f32) {
    // The player sits at the bottom, the machine at the top, and two players side by side.
    let (towards, metal) = match played.by {
        Side::You => (vec2(0.0, 0.8), &GOLD),
        Side::Machine => (vec2(0.0, -0.6), &VERDIGRIS),
        Side::PlayerOne => (vec2(-0.45, 0.3), &GOLD),
        Side::PlayerTwo => (vec2(0.45, 0.3), &GOLD),
    };
    let travelled = towards * geometry.area.size() * easing::quadratic_in(progress);
    for pile in Pile::BOTH {
        let coins = played.what.after.piles().get(pile) + 1..=played.what.before.piles().get(pile);
        let aside = Geometry::outward(pile) * geometry.radii.x * easing::quadratic_out(progress);
        let flying = Run {
            shift: travelled + vec2(aside, -geometry.lift),
            metal,
            opacity: 0.9 * (1.0 - progress * progress),
            ..Run::resting(geometry, pile, coins)
        };
        flying.paint(painter);
    }
}

/// Small spinning coins rise from each source.
fn paint_fountains(painter: &Painter, size: Vec2, sources: [Pos2; 2], progress: f32) {
    const COINS: u32 = 36;
    for coin in 0..COINS {
        let [delay, aside, height, spin] = [0, 1, 2, 3].map(|part| scatter(coin * 4 + part));
        let age = (progress - 0.25 * delay) / 0.75;
        if (0.0..1.0).contains(&age) {
            let source = sources[coin as usize % 2];
            let rise = (0.3 + 0.45 * height) * 4.0 * age * (1.0 - age);
            let radius = 7.0 + 7.0 * spin;
            let tilt = (TAU * (spin + 1.5 * age)).cos().abs().max(0.15);
            let face = Face {
                centre: source + vec2((aside - 0.5) * 0.7 * age, -rise) * size,
                radii: Vec2::new(radius, radius * tilt),
                metal: &GOLD,
                opacity: (4.0 * (1.0 - age)).min(1.0),
            };
            face.paint(painter);
            face.paint_ring(painter, 0.7);
        }
    }
}
