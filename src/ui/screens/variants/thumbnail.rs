//! A small picture of a rule set's losing positions, or of its own board.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use crate::engine::{AnyPosition, Outcome, Piles, RuleSet};
use crate::ui::board::{self, paint_cross};
use crate::ui::theme::{self, CONTROL_CORNER, GOLD};
use crate::ui::widgets::{self, StripLayout, coin::Face};

const SIDE: u32 = 20;

pub(super) struct Thumbnail {
    pub(super) rules: RuleSet,
    pub(super) lost: Vec<Piles>,
    /// Moving to one of these loses at once.
    pub(super) traps: Vec<Piles>,
    /// Where the game is not played on two piles.
    pub(super) example: Option<AnyPosition>,
}

impl Thumbnail {
    pub(super) fn new(rules: &RuleSet) -> Self {
        let blank =
            Self { rules: rules.clone(), lost: Vec::new(), traps: Vec::new(), example: None };
        let Ok(game) = rules.two_piles() else {
            return Self {
                example: rules.game().read_position(rules.game().example()).ok(),
                ..blank
            };
        };
        let cells = Piles::up_to(SIDE - 1);
        Self {
            lost: cells.clone().filter(|&it| game.values.of(it).outcome == Outcome::Loss).collect(),
            traps: cells.filter(|&it| game.rules.endings.at(it) == Some(Outcome::Win)).collect(),
            ..blank
        }
    }

    pub(super) fn paint(&self, ui: &Ui, place: Rect) {
        if let Some(example) = &self.example {
            widgets::paint_box(
                ui,
                place,
                CONTROL_CORNER - 2.0,
                theme::SQUARES[0],
                theme::PLATE_EDGE,
            );
            let margin = place.height() * 0.05;
            return board::paint_still(ui, place.inset(margin, margin), example, None);
        }
        let square = Rect::from_center_size(place.center(), Vec2::splat(place.size().min_elem()));
        widgets::paint_box(ui, square, CONTROL_CORNER - 2.0, theme::SQUARES[0], theme::PLATE_EDGE);
        let pitch = square.width() / (SIDE + 2) as f32;
        let centre = |it: Piles| {
            square.left_bottom() + vec2(it.left as f32 + 1.5, -1.5 - it.right as f32) * pitch
        };
        for &piles in &self.lost {
            if pitch < 8.0 {
                ui.painter().circle_filled(centre(piles), pitch * 0.55, theme::ACTION);
            } else {
                Face {
                    centre: centre(piles),
                    radii: Vec2::splat(pitch * 0.5),
                    metal: &GOLD,
                    opacity: 1.0,
                }
                .paint(ui.painter());
            }
        }
        for &trap in &self.traps {
            paint_cross(ui.painter(), centre(trap), pitch * 0.4);
        }
    }
}
