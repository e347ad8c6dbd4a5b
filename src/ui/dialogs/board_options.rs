//! How Play shows the game. Each choice takes effect at once.

use eframe::egui::Ui;

use super::Answer;
use crate::store::{PileView, Settings};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Text, choice};

pub(super) fn show(ui: &mut Ui, settings: &mut Settings, has_queen: bool) -> Option<Answer> {
    let dim = Look::of(ui).colours.dim;
    let views = [(PileView::Coins, "Coins"), (PileView::Queen, "Queen"), (PileView::Both, "Both")];
    let note = "It is the same game. The queen’s column is the left pile and her row the right. \
                A coin is a losing pair that ends the game: move onto it to win.";
    if has_queen {
        choice(ui, "Show", &views, &mut settings.board);
        Text::new(note, Type::Note, dim).show(ui);
    }
    settings.mark_moves ^= widgets::switch(ui, Command::MarkMoves.label(), settings.mark_moves);
    let marks = if has_queen { "W wins and L loses." } else { "W marks the way to a win." };
    let note = format!(
        "In unranked games only. {marks} The number is the remoteness: the moves then left, counting both sides."
    );
    Text::new(&note, Type::Note, dim).show(ui);
    Button::new("Done").main().show_wide(ui).clicked().then_some(Answer::Close)
}
