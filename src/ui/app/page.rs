//! Keeping a web page's address and the game on the table in step.

use super::App;
use crate::game::{Link, encoded};
use crate::store::Tab;
use crate::text::{self, say};

impl App {
    /// The custom game's, if that is on the table. A dealt game has none, or else a reload
    /// would reopen it unranked.
    pub(in crate::ui) fn fragment(&self) -> String {
        let slots = &self.state.slots;
        if slots.custom_on_table() { encoded(&slots.on_table().fragment()) } else { String::new() }
    }

    pub(in crate::ui) fn open_fragment(&mut self, fragment: &str) {
        if fragment == self.fragment() {
            return;
        }
        (self.dialog, self.report) = (None, None);
        if fragment.is_empty() {
            self.change_game(|slots| {
                slots.leave_variant();
                slots.choose_size(slots.size());
            });
            return;
        }
        match Link::read(fragment) {
            Ok(link) => self.open_link(link),
            Err(fault) => {
                self.report = Some(Err(say!(link_not_opened, why = text::code_error(&fault))))
            }
        }
    }

    pub(in crate::ui) fn zooms_by_wheel(&self) -> bool {
        self.state.view.tab == Tab::Map && self.dialog.is_none()
    }
}
