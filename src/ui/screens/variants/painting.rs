//! Painting havens and traps on the picture of the moves, where no losing pair is seen.

use eframe::egui::{FocusDirection, Id, Key, Role, Sense, Ui, WidgetInfo};

use crate::engine::catalogue::{cells_of, numbers_of};
use crate::engine::{Outcome, Piles, RuleSet};
use crate::text::{self, key, say};
use crate::ui::board::QueenBoard;
use crate::ui::{input, widgets};

const ARROWS: [(Key, [i32; 2]); 4] = [
    (Key::ArrowLeft, [-1, 0]),
    (Key::ArrowRight, [1, 0]),
    (Key::ArrowUp, [0, 1]),
    (Key::ArrowDown, [0, -1]),
];

#[derive(Clone, Copy)]
pub(super) struct Painting {
    /// The one square that Tab stops at. The arrows move it.
    cursor: Piles,
}

impl Default for Painting {
    fn default() -> Self {
        Self { cursor: Piles::new(0, 0) }
    }
}

impl Painting {
    /// Returns the new rules, if a square was picked.
    pub(super) fn show(&mut self, ui: &Ui, board: &QueenBoard, rules: &RuleSet) -> Option<RuleSet> {
        let id = |square: Piles| Id::unique(("painted square", square));
        if !board.holds(self.cursor) {
            *self = Self::default();
        }
        for (arrow, way) in ARROWS {
            let has_focus = ui.memory(|memory| memory.has_focus(id(self.cursor)));
            let next = self.cursor.shifted(way);
            if has_focus && ui.input(|input| input.key_pressed(arrow)) && board.holds(next) {
                self.cursor = next;
                ui.memory_mut(|memory| {
                    memory.move_focus(FocusDirection::None);
                    memory.request_focus(id(next));
                });
            }
        }
        let (mut cells, mut picked) = (cells_of(rules.numbers()), None);
        for square in board.squares() {
            let sense = if square == self.cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(board.square(square), id(square), sense);
            response.widget_info(|| {
                let cell = match cells.get(&square) {
                    Some(Outcome::Loss) => key::Cell::Haven,
                    Some(Outcome::Win) => key::Cell::Trap,
                    None => key::Cell::Plain,
                };
                let name = say!(painted_square, cell, piles = text::piles(square));
                WidgetInfo::labeled(Role::Button, true, name)
            });
            input::allow_repeat(&response);
            widgets::finish_control(ui, &response, response.rect);
            picked = picked.or(response.clicked().then_some(square));
        }
        self.cursor = picked?;
        match cells.remove(&self.cursor) {
            None => cells.insert(self.cursor, Outcome::Loss),
            Some(Outcome::Loss) => cells.insert(self.cursor, Outcome::Win),
            Some(Outcome::Win) => None,
        };
        rules.with_numbers(numbers_of(&cells))
    }
}
