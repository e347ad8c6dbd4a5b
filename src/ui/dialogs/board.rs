//! How Play shows the game. Each choice takes effect at once.

use eframe::egui::Ui;

use super::Answer;
use crate::store::{BoardView, Settings};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Text, choice};

pub(super) fn show(ui: &mut Ui, settings: &mut Settings) -> Option<Answer> {
    let dim = Look::of(ui).colours.dim;
    let views =
        [(BoardView::Coins, "Coins"), (BoardView::Queen, "Queen"), (BoardView::Both, "Both")];
    choice(ui, "Show", &views, &mut settings.board);
    let note = "It is the same game. The queen’s column is the left pile and her row the right. \
                A coin marks a square that wins the game.";
    Text::new(note, Type::Note, dim).show(ui);
    settings.mark_moves ^= widgets::switch(ui, Command::MarkMoves.label(), settings.mark_moves);
    let note = "In unranked games only. W wins and L loses. The number is the remoteness: the \
                moves then left, counting both sides.";
    Text::new(note, Type::Note, dim).show(ui);
    Button::new("Done").main().show_wide(ui).clicked().then_some(Answer::Close)
}
