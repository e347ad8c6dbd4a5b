//! The buttons under a picture, which adjust the move in hand and confirm it.

use eframe::egui::{Rect, Ui};

use super::hand::{Hand, Nudge};
use super::picture::Picture;
use crate::text::{Telling, Words, say};
use crate::ui::board::scene::GameScene;
use crate::ui::theme::{TARGET, TIGHT_GAP};
use crate::ui::widgets::{Button, StripLayout};

/// What a button or a key asks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Request {
    Nudge(Nudge),
    Confirm,
}

pub(super) fn show<P: Picture>(
    ui: &Ui,
    row: Rect,
    hand: P::Hand,
    scene: &GameScene<P::Game>,
) -> Option<Request> {
    let up = P::up_button().map(|[label, name]| {
        (Button::new("up", label).named(name).enabled(hand.action().is_some()), Nudge::Up(1))
    });
    let checked = hand.action().and_then(|action| scene.now.play(action).ok());
    let (label, name) = match &checked {
        Some(step) => (
            P::confirmation(step.action),
            say!(confirm_named, name = P::Game::tell(step, Telling::ShortOrder)),
        ),
        None => (say!(confirm).to_owned(), say!(confirm_the_move).to_owned()),
    };
    let confirm = Button::new("confirm move", &label).named(&name).main();
    let nudges = hand
        .buttons(scene.now)
        .into_iter()
        .chain(up)
        .map(|(it, nudge)| (it.repeating(), Request::Nudge(nudge)));

    let (mut row, mut request) = (row.inset((row.width() / 2.0 - 260.0).max(0.0), 0.0), None);
    for (button, meaning) in nudges.chain([(confirm.enabled(checked.is_some()), Request::Confirm)])
    {
        let width = match meaning {
            Request::Confirm => row.width(),
            Request::Nudge(_) => button.width(ui).min(row.width() * 0.42).max(TARGET),
        };
        let button = if scene.any.open { button } else { button.enabled(false) };
        if button.show_at(ui, row.cut_left(width, TIGHT_GAP)).clicked() {
            request = Some(meaning);
        }
    }
    request
}
