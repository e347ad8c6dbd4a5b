//! Keeping a web page's address and the game on the table in step.

use super::App;
use crate::game::Seats;

impl App {
    /// The custom game's, if that is on the table. A dealt game has none, or else a reload
    /// would reopen it unranked.
    pub(in crate::ui) fn fragment(&self) -> String {
        let slots = &self.state.slots;
        if slots.custom_on_table() { slots.on_table().fragment() } else { String::new() }
    }

    pub(in crate::ui) fn open_fragment(&mut self, fragment: &str) {
        if fragment == self.fragment() {
            return;
        }
        self.dialog = None;
        if fragment.is_empty() {
            self.change_game(|slots| {
                slots.leave_variant();
                slots.choose_size(slots.size());
            });
        } else {
            self.open_text(fragment, |_, _| Seats::YOU_FIRST);
        }
    }
}
