//! The board on which the losing pairs are found.

use eframe::egui::{CursorIcon, Id, Key, Role, Sense, Ui, WidgetInfo};

use super::frame::Frame;
use crate::coach::Sieve;
use crate::engine::{PileMove, Piles};
use crate::text::{Feedback, say};
use crate::ui::board::{QueenBoard, paint_queen};
use crate::ui::input::{self, Pointer, Press};
use crate::ui::theme::{FELT_MARK, TARGET};
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub(super) struct SieveBoard {
    /// Where the keys or a finger have put the queen.
    cursor: Option<Piles>,
}

impl SieveBoard {
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        frame: &Frame,
        sieve: &mut Sieve,
        pointer: &Pointer,
        keys: &[Press],
        open: bool,
    ) -> Option<Feedback> {
        let chart = QueenBoard::new(ui, frame.felt, Piles::new(sieve.side, sieve.side));
        let mut claimed = keys.iter().filter_map(|&press| self.press(ui, press, sieve.side)).last();
        let mut hovered = None;
        for square in chart.squares() {
            let response =
                ui.interact(chart.square(square), Id::unique(("sieve", square)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, open, name(sieve, square)));
            if open && response.clicked() {
                if pointer.is_finger()
                    && chart.pitch < TARGET
                    && response.interact_pointer_pos().is_some()
                {
                    self.cursor = Some(square);
                } else {
                    claimed = Some(square);
                }
            } else if open && response.hovered() && pointer.is_hovering() {
                ui.set_cursor_icon(CursorIcon::PointingHand);
                (hovered, self.cursor) = (Some(square), None);
            }
        }
        let queen = hovered.or(self.cursor).filter(|_| open);
        paint(ui, &chart, sieve, queen);
        if let Some(square) = self.cursor.filter(|_| open) {
            widgets::announce(
                ui,
                Id::unique("sieve cursor"),
                chart.square(square),
                &name(sieve, square),
            );
            let label = say!(mark_square, square);
            if frame.actions.show_instead(ui, Button::new("mark", &label)) {
                claimed = Some(square);
            }
        }
        Some(sieve.claim_lost(claimed?).into())
    }

    /// Returns the square that Enter claims.
    fn press(&mut self, ui: &Ui, press: Press, side: u32) -> Option<Piles> {
        let (across, up) = match press {
            Press::Key(_, Key::Enter | Key::Space) if !input::is_on_a_control(ui) => {
                return self.cursor;
            }
            Press::Key(_, Key::ArrowLeft) => (-1, 0),
            Press::Key(_, Key::ArrowRight) => (1, 0),
            Press::Key(_, Key::ArrowUp) => (0, 1),
            Press::Key(_, Key::ArrowDown) => (0, -1),
            _ => return None,
        };
        input::drop_focus(ui);
        let step = |number: u32, by| number.saturating_add_signed(by).min(side);
        let moved = self.cursor.map(|it| Piles::new(step(it.left, across), step(it.right, up)));
        self.cursor = moved.or(Some(Piles::new(side / 2, side / 2)));
        None
    }
}

fn is_dotted(sieve: &Sieve, square: Piles) -> bool {
    sieve.shaded && sieve.way_to_win(square).is_some()
}

fn name(sieve: &Sieve, square: Piles) -> String {
    match sieve.is_found(square) {
        true => say!(square_lost, square),
        false if is_dotted(sieve, square) => say!(square_won, square),
        false => say!(square, square),
    }
}

fn paint(ui: &Ui, chart: &QueenBoard, sieve: &Sieve, queen: Option<Piles>) {
    chart.paint(ui);
    if let Some(square) = queen {
        chart.light_up(ui, PileMove::all_from(square));
    }
    for square in chart.squares().filter(|&square| is_dotted(sieve, square)) {
        ui.painter().circle_filled(chart.centre(square), (chart.pitch * 0.09).max(2.0), FELT_MARK);
    }
    for square in sieve.lost_squares() {
        chart.paint_coin(ui, square);
    }
    if let Some(square) = queen.filter(|&square| !sieve.is_found(square)) {
        paint_queen(ui.painter(), chart.centre(square), chart.pitch * 0.46);
    }
}
