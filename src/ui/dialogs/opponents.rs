//! Choosing whom to play.

use eframe::egui::{Align2, Id, Ui};

use super::Answer;
use crate::game::{GameSlots, LiveGame, Opponent, Seats};
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::theme::{GOLD, Look, SILVER, TIGHT_GAP, Type};
use crate::ui::widgets::{self, StripLayout, Text, Tile};

/// The plain game has them all, since each has its coin there.
pub(super) fn on_offer(live: &LiveGame) -> Vec<Opponent> {
    let seats = if live.seats().two_players() { Seats::YOU_FIRST } else { live.seats() };
    if live.record().rules().is_plain() || live.daily().is_some() || live.solve().is_some() {
        return Opponent::ALL.into();
    }
    let distinct = Opponent::that_differ(live.record(), seats);
    Opponent::ALL
        .into_iter()
        .filter(|it| distinct.contains(it) || *it == seats.opponent())
        .collect()
}

pub(super) fn show(ui: &mut Ui, offered: &[Opponent], slots: &GameSlots) -> Option<Answer> {
    let (look, live, mut answer) = (Look::of(ui), slots.on_table(), None);
    let is_plain = slots.rules().is_plain() || live.daily().is_some();
    ui.spacing_mut().item_spacing.y = TIGHT_GAP;
    for &who in offered {
        let row = widgets::row(ui, 20.0 + 38.0 * look.text_scale);
        let is_chosen = who == slots.opponent() && !live.seats().two_players();
        let (name, about) = (say!(side_name, who), text::knows(who, is_plain));
        let tile = if is_chosen { Tile::Chosen(look.colours.gold) } else { Tile::Card };
        let spoken = || say!(named_value, name = &name, value = &about);
        let response = tile.show_at(ui, Id::unique(who), row, spoken);
        ui.accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
        if response.clicked() {
            answer = Some(if is_chosen {
                Answer::Close
            } else {
                Answer::Run(Command::ChooseOpponent(who))
            });
        }
        let mut inside = row.inset(6.0, 5.0);
        let metal = if slots.records().has_coin(who) { &GOLD } else { &SILVER };
        widgets::paint_head(ui.painter(), inside.cut_left(48.0, 10.0), who, metal);
        let top = inside.cut_top(inside.height() / 2.0, 0.0);
        Text::new(&name, Type::Control, look.colours.text).paint(ui, top, Align2::LEFT_BOTTOM);
        Text::new(&about, Type::Note, look.colours.dim).paint(ui, inside, Align2::LEFT_TOP);
    }
    let left_out =
        (offered.len() < Opponent::ALL.len()).then(|| say!(opponents_left_out).to_owned());
    let note = text::sentences([left_out, Some(say!(opponents_note).to_owned())]);
    Text::new(&note, Type::Note, look.colours.dim).show(ui);
    answer
}
