//! Today's deal: which day it is, opening a day's game, and sharing its result.

use eframe::egui::Context;

use super::App;
use crate::game::Day;
use crate::text::{self, say};

impl App {
    /// Stops the calendar at a date, written as `YYYY-MM-DD`.
    pub fn set_date(&mut self, date: &str) {
        self.fixed_date = date.parse().ok();
    }

    pub(super) fn today(&self) -> Day {
        self.fixed_date.unwrap_or_else(Day::today)
    }

    pub(super) fn open_daily(&mut self, day: Day) {
        let today = self.today();
        self.change_game(|slots| slots.open_daily(day, today));
    }

    pub(super) fn share_day(&mut self, ctx: &Context, day: Day, link: String) {
        ctx.copy_text(text::shared_day(self.state.slots.records(), day, self.today(), link));
        self.report = Some(Ok(say!(day_is_copied).to_owned()));
    }
}
