//! Handing this game on, as a code or a link, and opening another.

use eframe::egui::{Event, Id, Ui};

use super::{Answer, custom};
use crate::engine::shortened;
use crate::game::{Invitation, LONGEST_CODE, Parlour, Seats};
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Field, Text};

pub(crate) struct CodeForm {
    field: Field,
    seats: Seats,
    copied: bool,
}

impl CodeForm {
    pub(super) fn new(parlour: &Parlour) -> Self {
        let seats = parlour.sitting().seats().for_a_code();
        Self { field: Field::default(), seats, copied: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, parlour: &Parlour) -> Option<Answer> {
        let shared = self.offer(ui, parlour.sitting().code());
        Text::new("Open a code or a link", Type::Control, Look::of(ui).colours.text).show(ui);
        let example = match parlour.sitting().game() {
            game if game.rules().is_plain() => "9,14 or 11,15/L2,R1".to_owned(),
            game => format!("{:.30}", game.first(0).code()),
        };
        let entered = self.field.show(ui, "Code to open", &example);
        custom::choose_seats(ui, &mut self.seats);
        if self.field.show_buttons(ui, "Open") || entered {
            ui.request_repaint();
            match Invitation::read(&self.field.typed) {
                _ if self.field.typed.chars().nth(LONGEST_CODE).is_some() => {
                    let words = format!(
                        "This field takes no code longer than {LONGEST_CODE} characters. Paste it on the board."
                    );
                    self.field.fault = Some(words);
                }
                Ok(Invitation { game, seats }) => {
                    return Some(Answer::Start(game, seats.unwrap_or(self.seats)));
                }
                Err(fault) => self.field.fault = Some(fault.to_string()),
            }
        }
        shared.map(Answer::Run)
    }

    fn offer(&mut self, ui: &mut Ui, code: String) -> Option<Command> {
        let shown = shortened(&code, 300);
        Text::new(&shown, Type::Heading, Look::of(ui).colours.gold).show(ui);
        let label = if self.copied { "Copied" } else { "Copy this game’s code" };
        let clicked = Button::new(label).with_id(Id::unique("copy")).show_wide(ui).clicked();
        let by_key =
            self.field.typed.is_empty() && ui.input(|input| input.events.contains(&Event::Copy));
        if clicked || by_key {
            ui.copy_text(code);
            self.copied = true;
        }
        Command::pair(ui, [Command::CopyLink, Command::ShowQr])
    }
}
