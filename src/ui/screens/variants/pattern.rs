//! All that gives a variant's answer away: its losing positions, and what is known of it.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::policies::Policies;
use crate::engine::{Outcome, Piles, RuleSet, shortened};
use crate::text::{self, say};
use crate::ui::board::paint_cross;
use crate::ui::command::Command;
use crate::ui::theme::{self, CONTROL_CORNER, GOLD, Look, Type};
use crate::ui::widgets::{self, Text, coin::Face};

const SIDE: u32 = 20;

pub(super) enum Pattern {
    /// Moving to a trap loses at once.
    Pairs {
        lost: Vec<Piles>,
        traps: Vec<Piles>,
    },
    Policies(Policies),
    NoPicture,
}

impl Pattern {
    pub(super) fn new(rules: &RuleSet) -> Self {
        let Ok(game) = rules.two_piles() else {
            return Policies::of(rules).map_or(Self::NoPicture, Self::Policies);
        };
        let cells = Piles::up_to(SIDE - 1);
        Self::Pairs {
            lost: cells.clone().filter(|&it| game.values.of(it).outcome == Outcome::Loss).collect(),
            traps: cells.filter(|&it| game.rules.endings.at(it) == Some(Outcome::Win)).collect(),
        }
    }

    pub(super) fn show_picture(&mut self, ui: &mut Ui) -> Option<Command> {
        match self {
            Self::Pairs { lost, traps } => return show_pairs(ui, lost, traps),
            Self::Policies(policies) => policies.show(ui),
            Self::NoPicture => {}
        }
        None
    }
}

fn show_pairs(ui: &mut Ui, lost: &[Piles], traps: &[Piles]) -> Option<Command> {
    let place = widgets::row(ui, ui.available_width().clamp(0.0, 300.0));
    let square = Rect::from_center_size(place.center(), Vec2::splat(place.height()));
    widgets::paint_box(ui, square, CONTROL_CORNER - 2.0, theme::SQUARES[0], theme::PLATE_EDGE);
    let pitch = square.width() / (SIDE + 2) as f32;
    let centre = |it: Piles| {
        square.left_bottom() + vec2(it.left as f32 + 1.5, -1.5 - it.right as f32) * pitch
    };
    for &piles in lost {
        Face { centre: centre(piles), radii: Vec2::splat(pitch * 0.5), metal: &GOLD, opacity: 1.0 }
            .paint(ui.painter());
    }
    for &trap in traps {
        paint_cross(ui.painter(), centre(trap), pitch * 0.4);
    }
    widgets::describe(ui, Id::unique("losing pairs"), place, || {
        let positions = text::commas(lost.iter().take(8).copied().map(text::piles));
        say!(losing_positions, positions)
    });
    let words = say!(pattern_key, has_traps = !traps.is_empty());
    Text::new(&words, Type::Note, Look::of(ui).colours.dim).show(ui);
    Command::MapVariant.button().show_wide(ui).clicked().then_some(Command::MapVariant)
}

pub(super) fn show_notes(ui: &mut Ui, rules: &RuleSet) {
    let (colours, variant) = (Look::of(ui).colours, text::variant(rules.variant()));
    let name = shortened(&rules.to_string(), 60);
    for (heading, words) in [
        (say!(what_is_known), variant.known),
        (say!(source), variant.source),
        (say!(its_name), &name),
    ] {
        Text::new(heading, Type::Control, colours.text).show(ui);
        ui.add_space(-8.0);
        Text::new(words, Type::Note, colours.dim).show(ui);
    }
}
