//! The result of a game, on the empty felt.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::game::{Side, Sitting, count};
use crate::ui::command::Command;
use crate::ui::theme::{CARD_CORNER, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, Carve, Text};

/// The message under the board says it to a screen reader. Returns whether a review is wanted.
pub(super) fn show(ui: &Ui, felt: Rect, sitting: &Sitting) -> bool {
    let Some(winner) = sitting.winner() else { return false };
    let (headline, colour) = headline(sitting, winner);
    let detail = match (sitting.earnings(), sitting.par()) {
        (Some(earned), _) => format!("+{earned} to your score"),
        (None, Some(par)) if winner == Side::Machine => {
            format!("This start can be won in {}.", count(par, "move"))
        }
        (None, None) if winner == Side::Machine => {
            "No play could have saved this start.".to_owned()
        }
        (None, _) if sitting.seats().two_players() => {
            format!("after {} in all", count(sitting.human_moves(), "move"))
        }
        (None, _) => format!("in {}", count(sitting.human_moves(), "move")),
    };
    let (headline, detail) =
        (Text::new(&headline, Type::Banner, colour), Text::new(&detail, Type::Body, ON_FELT.text));
    let (top, bottom) = (headline.size(ui), detail.size(ui));
    let review = review_button(winner);
    let width = top.x.max(bottom.x).max(review.width(ui)) + 64.0;
    let size = vec2(width, top.y + bottom.y + TARGET + 44.0).min(felt.inset(16.0, 4.0).size());
    let card = Rect::from_center_size(felt.lerp_inside(vec2(0.5, 0.36)), size);
    let card = card.translate(vec2(0.0, (felt.top() + 4.0 - card.top()).max(0.0)));
    widgets::paint_box(ui, card, CARD_CORNER, ON_FELT.ink, colour.gamma_multiply(0.6));
    let mut inside = card.inset(16.0, 14.0);
    let button = inside.carve_bottom(TARGET, 10.0);
    headline.paint(ui, inside.carve_top(inside.height() * 0.64, 0.0), Align2::CENTER_CENTER);
    detail.paint(ui, inside, Align2::CENTER_CENTER);
    review.show_at(ui, button).clicked()
}

/// As [`show`], for a board whose last position is worth seeing.
pub(super) fn show_in_a_line(ui: &Ui, mut line: Rect, sitting: &Sitting) -> bool {
    let Some(winner) = sitting.winner() else { return false };
    let (headline, colour) = headline(sitting, winner);
    let (headline, review) = (Text::new(&headline, Type::Title, colour), review_button(winner));
    line = line
        .inset(((line.width() - headline.width(ui) - review.width(ui)) / 2.0 - 16.0).max(0.0), 0.0);
    let button = line.carve_right(review.width(ui).min(line.width() / 2.0), 8.0);
    headline.paint(ui, line, Align2::CENTER_CENTER);
    review.show_at(ui, button).clicked()
}

fn review_button(winner: Side) -> Button<'static> {
    let review = Button::new(Command::Review.label()).on_felt();
    if winner == Side::Machine { review.main() } else { review }
}

fn headline(sitting: &Sitting, winner: Side) -> (String, Color32) {
    match winner {
        Side::You if sitting.won_at_par() => ("You win at par".to_owned(), ON_FELT.gold),
        Side::You => ("You win".to_owned(), ON_FELT.gold),
        Side::PlayerOne => (format!("{} wins", winner.name()), ON_FELT.gold),
        Side::Machine | Side::PlayerTwo => (format!("{} wins", winner.name()), ON_FELT.machine),
    }
}
