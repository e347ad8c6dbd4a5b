//! How to play, and the list of keys.

use eframe::egui::{Align2, Ui};

use super::Answer;
use crate::game::GameRecord;
use crate::ui::board;
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Segmented, StripLayout, Text};

const GUIDE: [(&str, &str); 7] = [
    (
        "The rule",
        "Take any number of coins from one pile, or the same number from both. \
         Whoever takes the last coin wins.",
    ),
    (
        "Moving",
        "Pick the coin to leave on top, and those above it go. The plate takes the whole pile. \
         The numbered buttons take that many from both piles.",
    ),
    (
        "Winning",
        "The machine never slips, yet every deal can be won. Some pairs of piles are lost for \
         whoever has to move: 1 and 2 is the smallest. Leave the machine a losing pair every time. \
         Learn teaches the others, a hint helps with the next move, and the review of a game shows \
         where it turned.",
    ),
    (
        "Score",
        "A win earns the coins that were dealt, doubled if you took par: the fewest moves that \
         force a win. Wins in a row add up, for each size. A loss ends the run, and so does a hint, \
         an undo, or a new deal after you have moved.",
    ),
    (
        "More ways to play",
        "Two can play on this device, from any start up to 99 coins a pile. A game code, such as \
         9,14, hands a game to someone else, and so does a link or its QR code. These games are \
         unranked, and your run waits.",
    ),
    (
        "Variants",
        "Each changes one rule. A special move has its own button beside the numbers. When it is \
         your turn to forbid, pick the opponent’s move as if you were making it.",
    ),
    (
        "The map",
        "Map shows who wins every position, and why. Drag it, and scroll or pinch to zoom. \
         Arrows select a cell, Shift and an arrow pans, and + and − zoom. Type or paste a position \
         of any size to look it up.",
    ),
];

const MOVE_KEYS: [(&str, &str); 4] = [
    ("Enter", "Play the move"),
    ("Escape", "Cancel"),
    ("Space", "Tell a waiting machine to move"),
    ("Tab", "Go to the next button"),
];

pub(super) fn show(ui: &mut Ui, keys: &mut bool, game: &GameRecord) -> Option<Answer> {
    let (colours, rules) = (Look::of(ui).colours, game.rules());
    let guide = board::guide(game.start());
    let place = widgets::row(ui, TARGET);
    let pages = Segmented {
        name: "Help",
        options: &[(false, "How to play"), (true, "Keys")],
        chosen: Some(*keys),
    };
    *keys = pages.show_at(ui, place).unwrap_or(*keys);
    ui.spacing_mut().item_spacing.y = 3.0;
    if *keys {
        for (key, meaning) in guide.keys.iter().chain(&MOVE_KEYS) {
            key_row(ui, key, meaning);
        }
        ui.add_space(GAP);
        for command in Command::WITH_KEYS {
            key_row(ui, &command.key_text(ui), command.label());
        }
    } else {
        let how = guide.how_to_move.map(|how| format!(" {how}")).unwrap_or_default();
        let variant =
            format!("{}{how} All that follows is about the plain game.", rules.sentence());
        let variant = (!rules.is_plain()).then_some((rules.variant().title, variant.as_str()));
        for (heading, paragraph) in variant.into_iter().chain(GUIDE) {
            Text::new(heading, Type::Control, colours.gold).show(ui);
            Text::new(paragraph, Type::Body, colours.text).show(ui);
            ui.add_space(GAP);
        }
    }
    None
}

fn key_row(ui: &mut Ui, key: &str, meaning: &str) {
    let look = Look::of(ui);
    let meaning_text = Text::new(meaning, Type::Note, look.colours.text).wrapped();
    let key_width = (ui.available_width() * 0.4).min(150.0 * look.text_scale);
    let height = meaning_text.height(ui, ui.available_width() - key_width - GAP) + 3.0;
    let mut row = widgets::row(ui, height);
    widgets::describe(ui, ui.make_persistent_id(key), row, || format!("{key}: {meaning}"));
    Text::new(key, Type::Control, look.colours.gold).paint(
        ui,
        row.cut_left(key_width, GAP),
        Align2::LEFT_CENTER,
    );
    meaning_text.paint(ui, row, Align2::LEFT_CENTER);
}
