//! Handing this game on, as a code or a link, and opening another.

use eframe::egui::{Event, Stroke, Ui};

use super::{Answer, custom};
use crate::engine::shortened;
use crate::game::{LONGEST_CODE, Link, LiveGame, Seats};
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Field, Text};

pub(crate) struct CodeForm {
    /// The game to hand on.
    live: LiveGame,
    field: Field,
    seats: Seats,
    copied: bool,
}

impl CodeForm {
    pub(super) fn new(live: &LiveGame) -> Self {
        let seats = live.seats().for_a_code();
        Self { live: live.clone(), field: Field::default(), seats, copied: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let colours = Look::of(ui).colours;
        let shared = self.offer(ui);
        let rule = widgets::row(ui, 9.0);
        ui.painter().hline(rule.x_range(), rule.center().y, Stroke::new(1.0, colours.line));
        Text::new(say!(open_a_code), Type::Heading, colours.text).show(ui);
        custom::choose_seats(ui, &mut self.seats, self.live.seats().opponent());
        let example = match self.live.record() {
            game if game.rules().is_plain() => say!(code_field_example).to_owned(),
            game => format!("{:.30}", game.first(0).code()),
        };
        let entered = self.field.show(ui, "code field", say!(code_field), &example);
        if self.field.show_buttons(ui, say!(open)) || entered {
            ui.request_repaint();
            match Link::read(&self.field.typed) {
                _ if self.field.typed.chars().nth(LONGEST_CODE).is_some() => {
                    let words = say!(code_field_full, most = LONGEST_CODE);
                    self.field.fault = Some(words);
                }
                Ok(mut link) => {
                    if let Link::Game(shared) = &mut link {
                        shared.seats.get_or_insert(self.seats);
                    }
                    return Some(Answer::Open(link));
                }
                Err(fault) => self.field.fault = Some(text::code_error(&fault)),
            }
        }
        shared.map(Answer::Run)
    }

    fn offer(&mut self, ui: &mut Ui) -> Option<Command> {
        let code = self.live.code();
        let shown = shortened(&code, 300);
        Text::new(&shown, Type::Heading, Look::of(ui).colours.gold).show(ui);
        let seats =
            text::sentences([text::seats(self.live.seats()), say!(link_keeps_seats).to_owned()]);
        Text::new(&seats, Type::Note, Look::of(ui).colours.dim).show(ui);
        let label = if self.copied { say!(copied) } else { say!(copy_this_code) };
        let clicked = Button::new("copy", label).show_wide(ui).clicked();
        let by_key =
            self.field.typed.is_empty() && ui.input(|input| input.events.contains(&Event::Copy));
        if clicked || by_key {
            ui.copy_text(code);
            self.copied = true;
        }
        Command::pair(ui, [Command::CopyLink, Command::ShowQr])
    }
}
