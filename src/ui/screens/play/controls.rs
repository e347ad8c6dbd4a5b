//! The controls under the board: sizes, other games, undo, redo and a new deal.

use eframe::egui::{Align2, Id, Rect, Ui};

use super::layout::Layout;
use crate::game::{Parlour, Size};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, TIGHT_GAP, Type};
use crate::ui::widgets::{Button, Carve, Icon, Segmented, Text};

/// Each in the order that Tab visits them.
type Placed<'a> = Vec<(Command, Button<'a>, Rect)>;

pub(super) fn show(ui: &Ui, layout: &Layout, parlour: &Parlour) -> Option<Command> {
    let options = Size::ALL.map(|size| (size, size.name()));
    let chosen = parlour.size_on_table();
    let sizes = Segmented { name: "Piles", options: &options, chosen };
    let resume = format!("Back to {}", parlour.size());
    let new = match (parlour.new_game_resumes(), layout.history) {
        (true, Some(_)) => Button::new("Back").named(&resume),
        (true, None) => Button::new(&resume),
        (false, Some(_)) => Button::new("New").named(Command::NewGame.label()),
        (false, None) => Button::new(Command::NewGame.label()),
    };
    let new = new.with_id(Id::unique("new game")).main();
    let (sizes_place, placed) = match layout.history {
        Some(history) => compact(layout.controls, history, new),
        None => in_full(ui, layout.controls, &sizes, new),
    };

    let two_players = parlour.sitting().seats().two_players();
    let mut asked = sizes.show_at(ui, sizes_place).map(Command::ChooseSize);
    for (command, button, place) in placed {
        let button = match command {
            Command::Undo => button.enabled(parlour.sitting().can_undo()),
            Command::Redo => button.enabled(parlour.sitting().can_redo()),
            Command::TwoPlayers => button.marked(two_players),
            Command::CustomGame => button.marked(parlour.custom_on_table() && !two_players),
            Command::More => button.marked(parlour.custom_on_table()),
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
    let heading = Text::new(sizes.name, Type::Note, Look::of(ui).colours.dim);
    heading.paint(ui, row.carve_left(heading.width(ui), 1.5 * GAP), Align2::LEFT_CENTER);
    let sizes_place = row.carve_left(sizes.width(ui), GAP);
    let mut placed = Placed::new();
    for command in [Command::NewGame, Command::Redo, Command::Undo] {
        let button = if command == Command::NewGame { new } else { Button::new(command.label()) };
        placed.insert(0, (command, button, row.carve_right(button.width(ui), GAP)));
    }
    let mut games = vec![
        (Command::TwoPlayers, Button::new(Command::TwoPlayers.label())),
        (Command::CustomGame, Button::new("Custom").named(Command::CustomGame.label())),
        (Command::GameCode, Button::new("Code").named(Command::GameCode.label())),
    ];
    if games.iter().map(|(_, button)| button.width(ui) + GAP).sum::<f32>() > row.width() + GAP {
        games = vec![(Command::More, Button::icon(Icon::More, Command::More.label()))];
    }
    for (index, (command, button)) in games.into_iter().enumerate() {
        placed.insert(index, (command, button, row.carve_left(button.width(ui), GAP)));
    }
    (sizes_place, placed)
}

fn compact(mut row: Rect, mut history: Rect, new: Button<'_>) -> (Rect, Placed<'_>) {
    let icon =
        |icon, command: Command, place| (command, Button::icon(icon, command.label()), place);
    let new_place = row.carve_right((row.width() * 0.21).min(130.0), TIGHT_GAP);
    let placed = vec![
        icon(Icon::More, Command::More, row.carve_right(TARGET, TIGHT_GAP)),
        icon(Icon::Undo, Command::Undo, history.carve_left(TARGET, TIGHT_GAP)),
        icon(Icon::Redo, Command::Redo, history),
        (Command::NewGame, new, new_place),
    ];
    (row, placed)
}
