//! The row under the board: sizes, other games, undo, redo and a new deal.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use super::layout::Layout;
use crate::game::{Parlour, Size};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{Button, Carve, Icon, Segmented, Text};

const SIZES: &str = "Piles";

pub(super) fn show(ui: &Ui, layout: &Layout, parlour: &Parlour) -> Option<Command> {
    let sitting = parlour.sitting();
    let options = Size::ALL.map(|size| (size, size.name()));
    let chosen = (!parlour.custom_on_table()).then(|| parlour.size());
    let sizes = Segmented { name: SIZES, options: &options, chosen };
    let heading = Text::new(SIZES, Type::Note, Look::of(ui).colours.dim);
    let button = |command: Command| (command, Button::new(command.label()));
    let (custom, code) = (button(Command::CustomGame), button(Command::GameCode));
    let (undo, redo) = (button(Command::Undo), button(Command::Redo));
    let (long, short, name) = if parlour.new_game_resumes() {
        ("Resume", "Resume", format!("Resume the {} game", parlour.size()))
    } else {
        (Command::NewGame.label(), "New", Command::NewGame.label().to_owned())
    };
    let new = |label| Button::new(label).named(&name).with_id(Id::unique("new game")).main();

    let mut row = layout.controls;
    let buttons = [custom, code, undo, redo, button(Command::NewGame)];
    let buttons_width: f32 = buttons.iter().map(|(_, button)| button.width(ui) + GAP).sum();
    let (sizes_place, placed) =
        if heading.width(ui) + sizes.width(ui) + buttons_width + 3.0 * GAP <= row.width() {
            heading.paint(ui, row.carve_left(heading.width(ui), 1.5 * GAP), Align2::LEFT_CENTER);
            let sizes_place = row.carve_left(sizes.width(ui), GAP);
            let [custom_place, code_place, undo_place, redo_place, new_place] = {
                let [a, b, c, d, e] = buttons.map(|(_, button)| button.width(ui));
                let (e, d, c) =
                    (row.carve_right(e, GAP), row.carve_right(d, GAP), row.carve_right(c, GAP));
                [row.carve_left(a, GAP), row.carve_left(b, GAP), c, d, e]
            };
            let placed = vec![
                (custom.0, custom.1.marked(parlour.custom_on_table()), custom_place),
                (code.0, code.1, code_place),
                (undo.0, undo.1, undo_place),
                (redo.0, redo.1, redo_place),
                (Command::NewGame, new(long), new_place),
            ];
            (sizes_place, placed)
        } else {
            // Short of room, undo and redo move to the corners of the felt.
            let corner = |align: Align2| {
                align.align_size_within_rect(vec2(TARGET, TARGET), layout.board.inset(5.0, 5.0))
            };
            let icon = |icon, command: Command| Button::icon(icon, command.label());
            let new_place: Rect = row.carve_right((row.width() * 0.21).min(130.0), GAP - 2.0);
            let more_place = row.carve_right(TARGET, GAP - 2.0);
            let placed = vec![
                (
                    Command::More,
                    icon(Icon::More, Command::More).marked(parlour.custom_on_table()),
                    more_place,
                ),
                (undo.0, icon(Icon::Undo, undo.0).on_felt(), corner(Align2::LEFT_BOTTOM)),
                (redo.0, icon(Icon::Redo, redo.0).on_felt(), corner(Align2::RIGHT_BOTTOM)),
                (Command::NewGame, new(short), new_place),
            ];
            (row, placed)
        };

    let mut asked = sizes.show_at(ui, sizes_place).map(Command::ChooseSize);
    for (command, button, place) in placed {
        let enabled = match command {
            Command::Undo => sitting.can_undo(),
            Command::Redo => sitting.can_redo(),
            _ => true,
        };
        if button.enabled(enabled).show_at(ui, place).clicked() {
            asked = Some(command);
        }
    }
    asked
}
