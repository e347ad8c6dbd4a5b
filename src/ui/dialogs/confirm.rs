//! Asking first, when something would be lost.

use eframe::egui::{Id, Ui};

use super::Answer;
use crate::engine::{RuleSet, Size};
use crate::game::{GameSlots, Slot};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Text, button_pair};

enum Stake {
    /// With its score.
    Run(Size, u32),
    Records,
    /// With where it stands.
    CustomGame(String),
}

pub(crate) struct Risk {
    command: Command,
    stake: Stake,
    shown: bool,
}

impl Risk {
    /// `rules` are those of the game in view.
    pub(crate) fn of(command: Command, slots: &GameSlots, rules: &RuleSet) -> Option<Self> {
        let stake = match command {
            Command::Undo | Command::NewGame => Stake::Run(slots.size(), slots.score_at_stake()?),
            Command::Hint if slots.on_table().check_turn().is_ok() => {
                Stake::Run(slots.size(), slots.score_lost_by_help()?)
            }
            Command::TryAgain => Stake::CustomGame(
                slots
                    .get(Slot::new(rules, None))
                    .filter(|it| it.is_under_way())?
                    .record()
                    .position()
                    .to_string(),
            ),
            Command::EraseRecords => Stake::Records,
            _ => return None,
        };
        Some(Self { command, stake, shown: false })
    }

    pub(super) fn question(&self) -> &'static str {
        match self.stake {
            Stake::Run(..) => "End your run?",
            Stake::Records => "Erase all records?",
            Stake::CustomGame(_) => "Replace the custom game?",
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (deed, go_ahead) = match self.command {
            Command::Undo => ("Taking a move back", "Undo anyway"),
            Command::NewGame => ("Leaving this game", "Deal anyway"),
            Command::Hint => ("Taking a hint", "Hint anyway"),
            Command::TryAgain => ("Trying again", "Replace it"),
            _ => ("Erasing", "Erase them"),
        };
        let (cost, keep) = match self.stake {
            Stake::Run(size, score) => (
                format!(
                    "{deed} ends your {size} run, and its score of {score}. Your best score stays."
                ),
                "Keep playing",
            ),
            Stake::Records => (
                format!(
                    "{deed} removes every score, run, won deal and recent game, for good. \
                     Lessons and drills stay."
                ),
                "Keep them",
            ),
            Stake::CustomGame(ref position) => {
                (format!("{deed} takes the place of the unfinished game at {position}."), "Keep it")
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
