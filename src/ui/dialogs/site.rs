//! Asking where links should lead, since a desktop app has no address of its own.

use eframe::egui::Ui;

use super::Answer;
use crate::game::Site;
use crate::ui::command::Command;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Field, Text};

const WHY: &str = "A link opens the game in a browser, so it needs a site that hosts Hoard’s web \
    version, such as your school’s. Hoard only writes the address into links; it never goes there.";

pub(crate) struct SiteForm {
    field: Field,
    /// What the address was wanted for.
    then: Option<Command>,
}

impl SiteForm {
    pub(crate) fn new(site: Option<&Site>, then: Option<Command>) -> Self {
        Self { field: Field::holding(site.map(Site::to_string).unwrap_or_default()), then }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        Text::new(WHY, Type::Body, Look::of(ui).colours.text).show(ui);
        let entered = self.field.show(ui, "Address of the site", "Such as example.org/hoard/");
        if self.field.show_buttons(ui, "Save") || entered {
            ui.request_repaint();
            match self.field.typed.parse() {
                Ok(site) => return Some(Answer::Site(Some(site), self.then)),
                Err(_) if self.field.typed.trim().is_empty() && self.then.is_none() => {
                    return Some(Answer::Site(None, None));
                }
                Err(fault) => self.field.fault = Some(fault.to_string()),
            }
        }
        let instead = Button::new("No site? Use the game code");
        let wants_code = self.then.is_some() && instead.show_wide(ui).clicked();
        wants_code.then_some(Answer::Run(Command::GameCode))
    }
}
