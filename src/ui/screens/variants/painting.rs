//! Painting havens and traps on the picture of the moves, where no losing pair is seen.

use eframe::egui::{Id, Role, Ui, WidgetInfo};

use super::square_cursor::SquareCursor;
use crate::engine::catalogue::{cells_of, numbers_of};
use crate::engine::{Outcome, RuleSet};
use crate::text::{self, key, say};
use crate::ui::board::QueenBoard;

/// Returns the new rules, if a square was picked.
pub(super) fn show(
    ui: &Ui,
    cursor: &mut SquareCursor,
    board: &QueenBoard,
    rules: &RuleSet,
) -> Option<RuleSet> {
    let mut cells = cells_of(rules.numbers());
    let picked = cursor.pick(
        ui,
        Id::unique("painted square"),
        board,
        |_| true,
        |square| {
            let cell = match cells.get(&square) {
                Some(Outcome::Loss) => key::Cell::Haven,
                Some(Outcome::Win) => key::Cell::Trap,
                None => key::Cell::Plain,
            };
            WidgetInfo::labeled(
                Role::Button,
                true,
                say!(painted_square, cell, piles = text::piles(square)),
            )
        },
    )?;
    match cells.remove(&picked) {
        None => cells.insert(picked, Outcome::Loss),
        Some(Outcome::Loss) => cells.insert(picked, Outcome::Win),
        Some(Outcome::Win) => None,
    };
    rules.with_numbers(numbers_of(&cells))
}
