//! The squares of a board as controls. Tab stops at one of them, and the arrows move on from there.

use eframe::egui::{FocusDirection, Id, Key, Sense, Ui, WidgetInfo};

use crate::engine::Piles;
use crate::ui::board::QueenBoard;
use crate::ui::{input, widgets};

const ARROWS: [(Key, [i32; 2]); 4] = [
    (Key::ArrowLeft, [-1, 0]),
    (Key::ArrowRight, [1, 0]),
    (Key::ArrowUp, [0, 1]),
    (Key::ArrowDown, [0, -1]),
];

#[derive(Clone, Copy)]
pub(super) struct SquareCursor(Piles);

impl Default for SquareCursor {
    fn default() -> Self {
        Self(Piles::new(0, 0))
    }
}

impl SquareCursor {
    /// Returns the square that was picked, of those that `is_open` lets be.
    pub(super) fn pick(
        &mut self,
        ui: &Ui,
        board_id: Id,
        board: &QueenBoard,
        is_open: impl Fn(Piles) -> bool,
        describe: impl Fn(Piles) -> WidgetInfo,
    ) -> Option<Piles> {
        let id = |square: Piles| board_id.with(square);
        if !board.holds(self.0) {
            *self = Self::default();
        }
        for (arrow, way) in ARROWS {
            let (has_focus, next) =
                (ui.memory(|memory| memory.has_focus(id(self.0))), self.0.shifted(way));
            if has_focus
                && ui.input(|input| input.key_pressed(arrow))
                && board.holds(next)
                && is_open(next)
            {
                self.0 = next;
                ui.memory_mut(|memory| {
                    memory.move_focus(FocusDirection::None);
                    memory.request_focus(id(next));
                });
            }
        }
        let mut picked = None;
        for square in board.squares().filter(|&it| is_open(it)) {
            let sense = if square == self.0 { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(board.square(square), id(square), sense);
            response.widget_info(|| describe(square));
            input::allow_repeat(&response);
            widgets::finish_control(ui, &response, response.rect);
            picked = picked.or(response.clicked().then_some(square));
        }
        self.0 = picked?;
        picked
    }
}
