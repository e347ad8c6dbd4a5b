//! Copying this game's code, and opening another.

use eframe::egui::{
    Event, Frame, Id, Key, Margin, RichText, Stroke, TextEdit, Ui, ViewportCommand,
};

use super::{Answer, custom, frame};
use crate::game::{Game, LONGEST_CODE, Parlour, Seats};
use crate::ui::theme::{CONTROL_CORNER, Look, Type};
use crate::ui::widgets::{Button, Text};

pub(crate) struct CodeForm {
    typed: String,
    seats: Seats,
    fault: Option<String>,
    copied: bool,
    shown: bool,
}

impl CodeForm {
    pub(super) fn new(parlour: &Parlour) -> Self {
        let seats = parlour.sitting().seats().for_a_code();
        Self { typed: String::new(), seats, fault: None, copied: false, shown: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, parlour: &Parlour) -> Option<Answer> {
        let colours = Look::of(ui).colours;
        self.offer(ui, parlour.sitting().game());
        Text::new("Open a code", Type::Control, colours.text).show(ui);
        let entered = self.field(ui);
        if let Some(fault) = &self.fault {
            Text::new(fault, Type::Note, colours.mistake).show_announced(ui);
        }
        custom::choose_seats(ui, &mut self.seats);
        let [paste, open] =
            frame::button_pair(ui, [Button::new("Paste"), Button::new("Open").main()]);
        if paste {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if !(open || entered) {
            return None;
        }
        ui.request_repaint();
        let game =
            Game::from_code(&self.typed).inspect_err(|fault| self.fault = Some(fault.to_string()));
        game.ok().map(|game| Answer::Start(game, self.seats))
    }

    fn offer(&mut self, ui: &mut Ui, game: &Game) {
        let colours = Look::of(ui).colours;
        let code = game.code();
        Text::new(&code, Type::Heading, colours.gold).show(ui);
        let label = if self.copied { "Copied" } else { "Copy this game’s code" };
        let clicked = Button::new(label).with_id(Id::unique("copy")).show_wide(ui).clicked();
        if clicked || self.typed.is_empty() && ui.input(|input| input.events.contains(&Event::Copy))
        {
            ui.copy_text(code);
            self.copied = true;
        }
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let look = Look::of(ui);
        let id = Id::unique("code field");
        // Pasting fills the field wherever the focus is.
        let is_paste = |event: &Event| matches!(event, Event::Paste(_));
        if !ui.memory(|memory| memory.has_focus(id))
            && ui.input(|input| input.events.iter().any(is_paste))
        {
            self.typed.clear();
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        // Only for a keyboard: on a phone, the focus would raise one over the dialog.
        if !self.shown && !ui.is_sizing_pass() {
            self.shown = true;
            if look.focus_ring {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        }
        let edge = if ui.memory(|memory| memory.has_focus(id)) {
            look.colours.gold
        } else {
            look.colours.line
        };
        let frame = Frame::NONE
            .fill(look.colours.ink)
            .stroke(Stroke::new(1.0, edge))
            .corner_radius(CONTROL_CORNER)
            .inner_margin(Margin::same(12));
        let field = TextEdit::singleline(&mut self.typed)
            .id(id)
            .frame(frame)
            .font(look.font(Type::Body))
            .text_color(look.colours.text)
            .hint_text(RichText::new("9,14 or 11,15/L2,R1").font(look.font(Type::Body)))
            // One over, so that too long a code is refused rather than cut to fit.
            .char_limit(LONGEST_CODE + 1)
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name("Code to open");
        if response.changed() {
            self.fault = None;
        }
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if entered {
            response.request_focus();
        }
        entered
    }
}
