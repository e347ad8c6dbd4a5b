//! Keeping a web page's address and the game on the table in step.

use super::App;
use crate::game::Seats;

impl App {
    /// The custom game's, if that is on the table. A dealt game has none, or else a reload
    /// would reopen it unranked.
    pub(in crate::ui) fn fragment(&self) -> String {
        let parlour = &self.state.parlour;
        if parlour.custom_on_table() { parlour.sitting().fragment() } else { String::new() }
    }

    pub(in crate::ui) fn open_fragment(&mut self, fragment: &str) {
        if fragment == self.fragment() {
            return;
        }
        self.dialog = None;
        if fragment.is_empty() {
            self.change_game(|parlour| {
                parlour.leave_variant();
                parlour.choose_size(parlour.size());
            });
        } else {
            self.open_text(fragment, |_, _| Seats::YOU_FIRST);
        }
    }
}
