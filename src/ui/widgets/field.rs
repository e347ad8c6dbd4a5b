//! A line of text to type or paste.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Event, Frame, Id, Key, Margin, RichText, Stroke, TextBuffer, TextEdit, Ui, ViewportCommand,
};

use super::{Button, Text, button_pair};
use crate::engine::numeral;
use crate::game::LONGEST_CODE;
use crate::text::say;
use crate::ui::theme::{CONTROL_CORNER, Look, Type};

#[derive(Default)]
pub(crate) struct Field {
    pub(crate) typed: String,
    /// Shown under the field until the text changes.
    pub(crate) fault: Option<String>,
    /// The characters before the fault, if it has a place.
    pub(crate) fault_place: Option<usize>,
    shown: bool,
    /// Then a paste is its own only while it has the focus.
    has_neighbours: bool,
    awaits_paste: bool,
}

impl Field {
    pub(crate) fn holding(typed: String) -> Self {
        Self { typed, ..Self::default() }
    }

    /// For a field beside other things, which takes the focus only when asked.
    pub(crate) fn aside() -> Self {
        Self { shown: true, ..Self::default() }
    }

    /// For one of several fields on a page.
    pub(crate) fn among_others() -> Self {
        Self { has_neighbours: true, ..Self::aside() }
    }

    pub(crate) fn has_focus(ui: &Ui, id: &str) -> bool {
        ui.memory(|memory| memory.has_focus(Self::id(id)))
    }

    pub(crate) fn focus(ui: &Ui, id: &str) {
        ui.memory_mut(|memory| memory.request_focus(Self::id(id)));
    }

    fn id(id: &str) -> Id {
        Id::unique(("field", id))
    }

    /// Returns whether Enter was pressed in it.
    pub(crate) fn show(&mut self, ui: &mut Ui, id: &str, name: &str, example: &str) -> bool {
        let look = Look::of(ui);
        let id = Self::id(id);
        self.take_focus(ui, id);
        let focused = ui.memory(|memory| memory.has_focus(id));
        let frame = Frame::NONE
            .fill(look.colours.ink)
            .stroke(Stroke::new(1.0, if focused { look.colours.gold } else { look.colours.line }))
            .corner_radius(CONTROL_CORNER)
            .inner_margin(Margin::same(12));
        let fault_place = self.fault_place.filter(|_| self.fault.is_some());
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            let shown = super::printable(ui, text.as_str());
            let start = fault_place
                .and_then(|it| shown.char_indices().nth(it))
                .map_or(shown.len(), |it| it.0);
            let (mut job, good) = (
                LayoutJob::default(),
                TextFormat::simple(look.font(Type::Body), look.colours.text),
            );
            let (color, underline) = (look.colours.mistake, Stroke::new(1.5, look.colours.mistake));
            job.append(&shown[..start], 0.0, good.clone());
            job.append(&shown[start..], 0.0, TextFormat { color, underline, ..good });
            ui.painter().layout_job(job)
        };
        let field = TextEdit::singleline(&mut self.typed)
            .id(id)
            .frame(frame)
            .layouter(&mut layouter)
            .font(look.font(Type::Body))
            .text_color(look.colours.text)
            .hint_text(RichText::new(example).font(look.font(Type::Body)))
            // One over the longest text that is read, so that it is refused rather than cut to fit.
            .char_limit(LONGEST_CODE + 1)
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(name);
        if response.changed() {
            self.typed = numeral::narrowed(&self.typed).into_owned();
            ui.request_repaint();
            self.fault = None;
        }
        if let Some(fault) = &self.fault {
            Text::new(fault, Type::Note, look.colours.mistake).show_announced(ui);
        }
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if entered {
            response.request_focus();
        }
        entered
    }

    /// Adds Paste, which replaces the text, beside the button that accepts it.
    /// Returns whether that one was clicked.
    pub(crate) fn show_buttons(&mut self, ui: &mut Ui, accept: &str) -> bool {
        let [paste, accepted] = button_pair(
            ui,
            [Button::new("paste", say!(paste)), Button::new("accept", accept).main()],
        );
        if paste {
            self.awaits_paste = true;
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        accepted
    }

    fn take_focus(&mut self, ui: &Ui, id: Id) {
        // Pasting fills the field wherever the focus is.
        let is_paste = |event: &Event| matches!(event, Event::Paste(_));
        if !self.has_neighbours
            && ui.input(|input| input.events.iter().any(is_paste))
            && (std::mem::take(&mut self.awaits_paste) || !ui.memory(|memory| memory.has_focus(id)))
        {
            self.typed.clear();
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        // On a phone, the focus would raise a keyboard over the dialog.
        if !self.shown && !ui.is_sizing_pass() {
            self.shown = true;
            if Look::of(ui).focus_ring || !ui.input(|input| input.has_touch_screen()) {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        }
    }
}
