//! The queen in her corner, and a square for each take.

use eframe::egui::{Id, Rect, Role, Ui, Vec2, WidgetInfo};

use crate::engine::Piles;
use crate::engine::language::{Rule, Shape};
use crate::text::say;
use crate::ui::board::{QueenBoard, paint_queen};
use crate::ui::screens::variants::square_cursor::SquareCursor;
use crate::ui::theme::{self, ON_FELT};
use crate::ui::widgets::{self, choice};

pub(super) const QUEEN: Piles = Piles::new(7, 7);

#[derive(Default)]
pub(super) struct Squares {
    cursor: SquareCursor,
    changes_lines: bool,
}

impl Squares {
    /// Returns what was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, rule: &Rule) -> Option<Shape> {
        let place = widgets::row(ui, ui.available_width().clamp(0.0, 344.0));
        let board = QueenBoard::bare(
            Rect::from_center_size(place.center(), Vec2::splat(place.height())),
            QUEEN,
        );
        let taken = |square| QUEEN.taken_to(square).unwrap_or(square);
        for square in board.squares() {
            let (rect, is_lit) = (
                board.square(square).shrink(0.05 * board.pitch),
                rule.allows(QUEEN, taken(square)),
            );
            let fill = if is_lit {
                theme::SQUARES[1].lerp_to_gamma(ON_FELT.machine, 0.35)
            } else {
                theme::SQUARES[0]
            };
            ui.painter().rect_filled(rect, 0.14 * board.pitch, fill);
            if is_lit {
                ui.painter().circle_filled(rect.center(), 0.12 * board.pitch, ON_FELT.machine);
            }
        }
        paint_queen(ui.painter(), board.centre(QUEEN), 0.42 * board.pitch);
        let picked = self.cursor.pick(
            ui,
            Id::unique("rule square"),
            &board,
            |it| it != QUEEN,
            |square| {
                let Piles { left, right } = taken(square);
                WidgetInfo::selected(
                    Role::CheckBox,
                    true,
                    rule.allows(QUEEN, taken(square)),
                    say!(rule_square, left, right),
                )
            },
        );
        let modes = [(false, say!(click_square)), (true, say!(click_line))];
        choice(ui, "click changes", say!(click_lights), &modes, &mut self.changes_lines);
        picked.map(taken).map(if self.changes_lines { Shape::Line } else { Shape::Square })
    }
}
