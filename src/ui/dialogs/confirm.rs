//! Asking first, when something would be lost.

use eframe::egui::{Id, Ui};

use super::Answer;
use crate::game::{Parlour, Size};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Text, button_pair};

pub(crate) struct Risk {
    command: Command,
    /// The size and score of the run that would end. Without one, the records are at stake.
    run: Option<(Size, u32)>,
    shown: bool,
}

impl Risk {
    pub(crate) fn of(command: Command, parlour: &Parlour) -> Option<Self> {
        let run = match command {
            Command::Undo | Command::NewGame => Some((parlour.size(), parlour.score_at_stake()?)),
            Command::EraseRecords => None,
            _ => return None,
        };
        Some(Self { command, run, shown: false })
    }

    pub(super) fn question(&self) -> &'static str {
        if self.run.is_some() { "End your run?" } else { "Erase all records?" }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (deed, go_ahead) = match self.command {
            Command::Undo => ("Taking a move back", "Undo anyway"),
            Command::NewGame => ("Leaving this game", "Deal anyway"),
            _ => ("Erasing", "Erase them"),
        };
        let (cost, keep) = match self.run {
            Some((size, score)) => (
                format!(
                    "{deed} ends your {size} run, and its score of {score}. Your best score stays."
                ),
                "Keep playing",
            ),
            None => {
                (format!("{deed} removes every score, run and won deal, for good."), "Keep them")
            }
        };
        Text::new(&cost, Type::Body, Look::of(ui).colours.text).show_announced(ui);
        let safe = Id::unique("keep");
        let [kept, confirmed] = button_pair(
            ui,
            [Button::new(keep).with_id(safe).main(), Button::new(go_ahead).dangerous()],
        );
        // So that a hasty Enter loses nothing.
        if !self.shown && !ui.is_sizing_pass() {
            ui.memory_mut(|memory| memory.request_focus(safe));
            self.shown = true;
        }
        confirmed.then_some(Answer::Run(self.command)).or(kept.then_some(Answer::Close))
    }
}
