//! A question about the coins, with a button for each answer.

use eframe::egui::{Id, Ui};

use super::frame::Frame;
use crate::coach::Quiz;
use crate::engine::PileRuleSet;
use crate::text::{self, Feedback, say};
use crate::ui::board;
use crate::ui::input::{self, Press};
use crate::ui::theme::GAP;
use crate::ui::widgets::{self, Button, StripLayout};

pub(super) fn show(ui: &Ui, frame: &Frame, quiz: &mut Quiz, keys: &[Press]) -> Option<Feedback> {
    let piles = quiz.piles;
    board::paint_still(ui, frame.felt, &PileRuleSet::plain().position(piles), None);
    widgets::describe(ui, Id::unique("quiz coins"), frame.felt, || {
        say!(piles_picture, position = piles)
    });
    if quiz.is_solved() {
        return None;
    }
    let (row, count) = (frame.actions.first_row(), quiz.choices().count());
    let row = row.inset((row.width() / 2.0 - 80.0 * count as f32).max(0.0), 0.0);
    let mut chosen = None;
    for (index, ((choice, open), place)) in quiz.choices().zip(row.columns(count, GAP)).enumerate()
    {
        let (label, key) = text::choice(choice);
        let response = Button::new(("choice", index), &label).enabled(open).show_at(ui, place);
        if open {
            input::focus_on_first_arrow(&response, keys);
        }
        let typed = key.is_some_and(|it| keys.contains(&Press::Typed(it)));
        chosen = chosen.or((typed || response.clicked()).then_some(index));
    }
    quiz.answer(chosen?).map(Feedback::from)
}
