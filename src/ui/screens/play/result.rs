//! The result of a game, on the empty felt.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::game::{LiveGame, Side};
use crate::text::say;
use crate::ui::command::Command;
use crate::ui::theme::{CARD_CORNER, GAP, ON_FELT, TARGET, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text};

/// The message under the board says it to a screen reader. A custom game can be played again.
pub(super) fn show(ui: &Ui, felt: Rect, live: &LiveGame, is_custom: bool) -> Option<Command> {
    let winner = live.winner()?;
    let (headline, colour) = headline(live, winner);
    let detail = match (live.earnings(), live.par()) {
        (Some(earned), _) => say!(result_earned, earned),
        (None, Some(par)) if winner == Side::Machine => {
            say!(result_could_win, par)
        }
        (None, None) if winner == Side::Machine => say!(result_hopeless).to_owned(),
        (None, _) if live.seats().two_players() => {
            say!(result_moves_in_all, moves = live.human_moves())
        }
        (None, _) => say!(result_moves, moves = live.human_moves()),
    };
    let (headline, detail) =
        (Text::new(&headline, Type::Banner, colour), Text::new(&detail, Type::Body, ON_FELT.text));
    let (top, bottom) = (headline.size(ui), detail.size(ui));
    let width = top.x.max(bottom.x).max(buttons_width(ui, winner, is_custom)) + 64.0;
    let size = vec2(width, top.y + bottom.y + TARGET + 44.0).min(felt.inset(16.0, 4.0).size());
    let card = Rect::from_center_size(felt.lerp_inside(vec2(0.5, 0.36)), size);
    let card = card.translate(vec2(0.0, (felt.top() + 4.0 - card.top()).max(0.0)));
    widgets::paint_box(ui, card, CARD_CORNER, ON_FELT.ink, colour.gamma_multiply(0.6));
    let mut inside = card.inset(16.0, 14.0);
    let button = inside.cut_bottom(TARGET, 10.0);
    headline.paint(ui, inside.cut_top(inside.height() * 0.64, 0.0), Align2::CENTER_CENTER);
    detail.paint(ui, inside, Align2::CENTER_CENTER);
    show_buttons(ui, button, winner, is_custom)
}

/// As [`show`], for a board whose last position is worth seeing.
pub(super) fn show_in_a_line(
    ui: &Ui,
    mut line: Rect,
    live: &LiveGame,
    is_custom: bool,
) -> Option<Command> {
    let winner = live.winner()?;
    let (headline, colour) = headline(live, winner);
    let headline = Text::new(&headline, Type::Title, colour);
    let offers_replay =
        is_custom && headline.width(ui) + buttons_width(ui, winner, true) < line.width();
    let width = buttons_width(ui, winner, offers_replay);
    line = line.inset(((line.width() - headline.width(ui) - width) / 2.0 - 16.0).max(0.0), 0.0);
    let most = if offers_replay { width } else { line.width() / 2.0 };
    let place = line.cut_right(width.min(most), GAP);
    headline.paint(ui, line, Align2::CENTER_CENTER);
    show_buttons(ui, place, winner, offers_replay)
}

fn buttons(winner: Side, offers_replay: bool) -> impl Iterator<Item = (Command, Button<'static>)> {
    [Command::Review, Command::Replay].into_iter().take(1 + usize::from(offers_replay)).map(
        move |it| {
            let button = it.button().on_felt();
            (
                it,
                if (it, winner) == (Command::Review, Side::Machine) {
                    button.main()
                } else {
                    button
                },
            )
        },
    )
}

fn buttons_width(ui: &Ui, winner: Side, offers_replay: bool) -> f32 {
    buttons(winner, offers_replay).map(|(_, it)| it.width(ui) + GAP).sum::<f32>() - GAP
}

fn show_buttons(ui: &Ui, mut row: Rect, winner: Side, offers_replay: bool) -> Option<Command> {
    let gaps = if offers_replay { GAP } else { 0.0 };
    let stretch = (row.width() - gaps) / (buttons_width(ui, winner, offers_replay) - gaps);
    let is_clicked =
        |(_, it): &(_, Button)| it.show_at(ui, row.cut_left(it.width(ui) * stretch, GAP)).clicked();
    buttons(winner, offers_replay).filter(is_clicked).last().map(|(command, _)| command)
}

fn headline(live: &LiveGame, winner: Side) -> (String, Color32) {
    match winner {
        Side::You if live.won_at_par() => (say!(result_at_par).to_owned(), ON_FELT.gold),
        Side::You | Side::PlayerOne => (say!(result, who = winner), ON_FELT.gold),
        Side::Machine | Side::PlayerTwo => (say!(result, who = winner), ON_FELT.machine),
    }
}
