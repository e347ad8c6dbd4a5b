//! The controls under the board: sizes, other games, undo, redo, a hint and a new deal.

use eframe::egui::{Rect, Ui, vec2};

use super::layout::Layout;
use crate::engine::{AnyPosition, Size};
use crate::game::GameSlots;
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, TARGET, TIGHT_GAP};
use crate::ui::widgets::{Button, Icon, Segmented, StripLayout};

/// Each in the order that Tab visits them.
type Placed<'a> = Vec<(Command, Button<'a>, Rect)>;

/// `way_back` leads to the last position that could be won, or to a game that was put aside.
/// Its button takes the place of undo and redo beside the message, or else room from the message.
pub(super) fn show(
    ui: &Ui,
    layout: &mut Layout,
    slots: &GameSlots,
    way_back: Option<(Command, &AnyPosition)>,
) -> Option<Command> {
    let names = Size::ALL.map(text::size);
    let options: Vec<_> = Size::ALL.into_iter().zip(names.iter().map(String::as_str)).collect();
    let chosen = slots.slot_on_table().size;
    let sizes = Segmented {
        id: "size",
        name: Command::ChooseSize(slots.size()).label(),
        options: &options,
        chosen,
    };
    let resume = say!(back_to_size, size = slots.size());
    let new = match (slots.new_game_resumes(), layout.history) {
        (true, Some(_)) => Button::new(Command::NewGame, say!(back)).named(&resume),
        (true, None) => Button::new(Command::NewGame, &resume),
        (false, Some(_)) => {
            Button::new(Command::NewGame, say!(short_new_game)).named(Command::NewGame.label())
        }
        (false, None) => Command::NewGame.button(),
    };
    let new = new.main();
    let (sizes_place, mut placed) = match layout.history {
        Some(history) => compact(layout.controls, history, new),
        None => in_full(ui, layout.controls, &sizes, new),
    };

    let back_name = match way_back {
        Some((Command::GoBack(_), position)) => say!(go_back_to, position),
        Some((_, position)) => say!(bring_back_game, position),
        None => String::new(),
    };
    if let Some((command, _)) = way_back {
        let button = command.button().named(&back_name);
        let button = if matches!(command, Command::GoBack(_)) { button.main() } else { button };
        let place = layout.history.unwrap_or_else(|| {
            let strip = layout.message.cut_right(button.width(ui), GAP);
            Rect::from_center_size(strip.center(), vec2(strip.width(), TARGET))
        });
        placed.retain(|(.., other)| !place.contains(other.center()));
        placed.insert(0, (command, button, place));
    }

    let two_players = slots.on_table().seats().two_players();
    let mut asked = sizes.show_at(ui, sizes_place).map(Command::ChooseSize);
    for (command, button, place) in placed {
        let button = match command {
            Command::Undo => {
                button.repeating().enabled(slots.on_table().can_undo() || way_back.is_some())
            }
            Command::Redo => button.repeating().enabled(slots.on_table().can_redo()),
            Command::Hint => button.enabled(slots.on_table().check_turn().is_ok()),
            Command::TwoPlayers => button.marked(two_players),
            Command::CustomGame => button.marked(slots.custom_on_table() && !two_players),
            Command::More => button.marked(slots.custom_on_table()),
            _ => button,
        };
        if button.show_at(ui, place).clicked() {
            asked = Some(command);
        }
    }
    asked
}

fn in_full<'a>(
    ui: &Ui,
    mut row: Rect,
    sizes: &Segmented<Size>,
    new: Button<'a>,
) -> (Rect, Placed<'a>) {
    let plain = |command: Command| (command, command.button());
    let icon = |icon, command: Command| (command, command.icon_button(icon));
    let mut games = vec![
        plain(Command::TwoPlayers),
        (
            Command::CustomGame,
            Button::new(Command::CustomGame, say!(short_custom_game))
                .named(Command::CustomGame.label()),
        ),
        (
            Command::GameCode,
            Button::new(Command::GameCode, say!(short_game_code)).named(Command::GameCode.label()),
        ),
        plain(Command::BoardOptions),
    ];
    let last = |redo, undo| [(Command::NewGame, new), plain(Command::Hint), redo, undo];
    let in_words = last(plain(Command::Redo), plain(Command::Undo));
    let with_icons = last(icon(Icon::Redo, Command::Redo), icon(Icon::Undo, Command::Undo));
    let fits = |last: &[(Command, Button); 4]| {
        let buttons = games.iter().chain(last).map(|(_, button)| button.width(ui) + GAP);
        sizes.width(ui) + buttons.sum::<f32>() <= row.width()
    };
    let fitting = [in_words, with_icons].into_iter().find(fits);
    if fitting.is_none() {
        games = vec![icon(Icon::More, Command::More)];
    }

    let mut placed = Placed::new();
    for (command, button) in fitting.unwrap_or(in_words) {
        placed.insert(0, (command, button, row.cut_right(button.width(ui), GAP)));
    }
    let sizes_place = row.cut_left(sizes.width(ui).min(row.width() - TARGET - GAP), GAP);
    for (index, (command, button)) in games.into_iter().enumerate() {
        placed.insert(index, (command, button, row.cut_left(button.width(ui), GAP)));
    }
    (sizes_place, placed)
}

fn compact(mut row: Rect, mut history: Rect, new: Button<'_>) -> (Rect, Placed<'_>) {
    let icon = |icon, command: Command, place| (command, command.icon_button(icon), place);
    let new_place = row.cut_right((row.width() * 0.17).clamp(TARGET, 130.0), TIGHT_GAP);
    let hint_place = row.cut_right(TARGET, TIGHT_GAP);
    let placed = vec![
        icon(Icon::More, Command::More, row.cut_right(TARGET, TIGHT_GAP)),
        icon(Icon::Undo, Command::Undo, history.cut_left(TARGET, TIGHT_GAP)),
        icon(Icon::Redo, Command::Redo, history),
        icon(Icon::Bulb, Command::Hint, hint_place),
        (Command::NewGame, new, new_place),
    ];
    (row, placed)
}
