//! The buttons under another board, which adjust the move in hand and confirm it.

use eframe::egui::{Id, Rect, Ui};

use super::hand::{Hand, Nudge};
use crate::engine::boards::Board;
use crate::engine::{Moment, Spot, Take};
use crate::ui::theme::{TARGET, TIGHT_GAP};
use crate::ui::widgets::{Button, Icon, StripLayout};

#[derive(Clone, Copy)]
pub(super) enum Request {
    Nudge(Nudge),
    Drop,
    Confirm,
}

pub(super) fn show(ui: &Ui, row: Rect, hand: Hand, moment: Moment, open: bool) -> Option<Request> {
    let nudge = |button: Button<'static>, nudge| (button, Request::Nudge(nudge));
    let mut buttons = match moment.spot {
        Spot::Stacks(stacks) => {
            let stack = hand.stack.unwrap_or(0);
            let coins = hand.coins_from(stack);
            let level = hand.nudged(Nudge::Level, moment).take;
            let can_level = level != hand.take && level.is_some_and(|it| moment.check(it).is_ok());
            let same = match moment.rules.board().is_some_and(Board::closes_up) {
                true => "The same from a neighbour",
                false => "The same from every pile",
            };
            vec![
                (
                    Button::icon(Icon::Close, "Put the coins back").enabled(hand.take.is_some()),
                    Request::Drop,
                ),
                nudge(
                    Button::icon(Icon::Minus, "Take one coin fewer").enabled(coins > 0),
                    Nudge::Up(-1),
                ),
                nudge(
                    Button::icon(Icon::Plus, "Take one coin more")
                        .enabled(coins < stacks.get(stack)),
                    Nudge::Up(1),
                ),
                nudge(Button::new("Same").named(same).enabled(can_level), Nudge::Level),
            ]
        }
        _ => vec![
            nudge(Button::icon(Icon::Earlier, "Preview the move before"), Nudge::Along(-1)),
            nudge(Button::icon(Icon::Later, "Preview the next move"), Nudge::Along(1)),
        ],
    };
    if let Spot::Shadow(_) = moment.spot {
        buttons.push(nudge(
            Button::new("Flip").named("The other strand").enabled(hand.take.is_some()),
            Nudge::Up(1),
        ));
    }
    let checked = hand.take.and_then(|take| moment.check(take).ok());
    let (label, name) =
        checked.map_or(("Confirm".to_owned(), "Confirm the move".to_owned()), |it| {
            let verb = it.take.verb();
            let label = match it.take {
                Take::Cross(..) => "Put it over".to_owned(),
                Take::Several(taken) => format!("{verb} {}", taken.total()),
                _ => verb.to_owned(),
            };
            (label, format!("Confirm: {verb} {}", it.take))
        });
    let mut row = row.inset((row.width() / 2.0 - 260.0).max(0.0), 0.0);
    let confirm = Button::new(&label).named(&name).with_id(Id::unique("confirm move")).main();
    let mut request = None;
    for (button, meaning) in
        buttons.into_iter().chain([(confirm.enabled(checked.is_some()), Request::Confirm)])
    {
        let width = match meaning {
            Request::Confirm => row.width(),
            _ => button.width(ui).min(row.width() * 0.42).max(TARGET),
        };
        let button = if open { button } else { button.enabled(false) };
        if button.show_at(ui, row.cut_left(width, TIGHT_GAP)).clicked() {
            request = Some(meaning);
        }
    }
    request
}
