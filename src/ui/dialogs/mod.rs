//! Dialogs: each gathers an answer, and the app acts on it.

mod board_options;
mod calendar;
mod code;
mod confirm;
mod custom;
mod frame;
mod help;
mod opponents;
mod qr;
mod site;

use eframe::egui::{Context, Ui};

use calendar::Calendar;
use code::CodeForm;
pub(super) use confirm::Risk;
use custom::CustomForm;
pub(super) use qr::QrDialog;
pub(super) use site::SiteForm;

use super::command::Command;

use crate::game::{Day, GameRecord, GameSlots, Link, LiveGame, Opponent, Seats, Site};
use crate::store::AppState;
use crate::text::say;

pub(super) enum Dialog {
    Help {
        keys: bool,
    },
    Board,
    Custom(CustomForm),
    Code(CodeForm),
    Site(SiteForm),
    Qr(QrDialog),
    Confirm(Box<Risk>),
    /// The Play screen's menu.
    More,
    /// With those on offer.
    Opponents(Vec<Opponent>),
    Calendar(Calendar),
}

/// A custom game that is about to begin.
#[derive(Clone)]
pub(super) struct CustomStart {
    pub(super) game: GameRecord,
    pub(super) seats: Seats,
    /// Whether its first move is a second try.
    pub(super) is_retry: bool,
}

#[derive(Clone)]
pub(super) enum Answer {
    Close,
    Run(Command),
    Start(GameRecord, Seats),
    Open(Link),
    /// Whatever it costs.
    StartAnyway(CustomStart),
    ResumeCustom,
    /// With what the site was wanted for.
    Site(Option<Site>, Option<Command>),
}

impl Dialog {
    pub(super) fn custom(slots: &GameSlots, two_players: bool) -> Self {
        Self::Custom(CustomForm::new(slots, two_players))
    }

    pub(super) fn opponents(slots: &GameSlots) -> Self {
        Self::Opponents(opponents::on_offer(slots.on_table()))
    }

    pub(super) fn calendar(today: Day) -> Self {
        Self::Calendar(Calendar::new(today))
    }

    pub(super) fn code(live: &LiveGame) -> Self {
        Self::Code(CodeForm::new(live))
    }

    /// Returns an answer once the dialog is done.
    pub(super) fn show(&mut self, ctx: &Context, state: &mut AppState) -> Option<Answer> {
        let AppState { slots, settings, .. } = state;
        match self {
            Self::Help { keys } => frame::show(ctx, "help", Command::Help.label(), 560.0, |ui| {
                help::show(ui, keys, slots.on_table().record())
            }),
            Self::Board => frame::show(ctx, "board", say!(title_board), 420.0, |ui| {
                let has_queen = super::board::guide(slots.on_table().record().start()).has_queen;
                board_options::show(ui, settings, has_queen)
            }),
            Self::Custom(form) => {
                frame::show(ctx, "custom", say!(title_custom), 420.0, |ui| form.show(ui, slots))
            }
            Self::Code(form) => {
                frame::show(ctx, "code", say!(title_code), 460.0, |ui| form.show(ui))
            }
            Self::Site(form) => {
                frame::show(ctx, "site", Command::SetSite.label(), 460.0, |ui| form.show(ui))
            }
            Self::Qr(dialog) => dialog.show(ctx),
            Self::Confirm(risk) => {
                frame::show(ctx, "confirm", risk.question(), 400.0, |ui| risk.show(ui))
            }
            Self::More => {
                frame::show(ctx, "more", say!(title_more), 320.0, |ui| more(ui, slots.on_table()))
            }
            Self::Opponents(offered) => {
                frame::show(ctx, "opponents", say!(title_opponent), 400.0, |ui| {
                    opponents::show(ui, offered, slots)
                })
            }
            Self::Calendar(calendar) => {
                frame::show(ctx, "calendar", Command::Calendar.label(), 364.0, |ui| {
                    calendar.show(ui, slots.records())
                })
            }
        }
    }
}

fn more(ui: &mut Ui, live: &LiveGame) -> Option<Answer> {
    let mut answer = None;
    for command in [
        Command::Today,
        Command::TwoPlayers,
        Command::CustomGame,
        Command::GameCode,
        Command::BoardOptions,
        Command::CopyLink,
        Command::ShowQr,
        Command::Redo,
    ] {
        if command
            .button()
            .enabled(command != Command::Redo || live.can_redo())
            .show_wide(ui)
            .clicked()
        {
            answer = Some(Answer::Run(command));
        }
    }
    answer
}
