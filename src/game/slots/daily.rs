//! Putting a day's deal on the table, and leaving it.

use super::GameSlots;
use crate::game::{Daily, Day, LiveGame, Seats};

impl GameSlots {
    /// A try that is not finished goes on, even if its day is over.
    pub(crate) fn open_daily(&mut self, day: Day, today: Day) {
        let is_open = |live: &LiveGame| {
            live.daily().is_some_and(|it| it.day == day) && !live.record().is_over()
        };
        let open = self.games().find(|(_, live)| is_open(live)).map(|(slot, _)| slot);
        let slot = open.unwrap_or_else(|| {
            let live = LiveGame::new(day.deal(), Seats::YOU_FIRST, true);
            self.insert(
                Some(day.size()),
                live.with_daily(Some(Daily { day, is_late: day < today })),
            )
        });
        self.resume(slot);
    }

    /// Returns whether there was one to leave.
    pub(super) fn leave_daily(&mut self) -> bool {
        let is_daily = self.on_table.is_daily();
        if is_daily {
            self.resume(self.last_plain);
        }
        is_daily
    }
}
