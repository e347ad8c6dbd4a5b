//! Unfinished games that others have replaced. Any of them can be brought back, as a custom game.

use super::{GameSlots, Slot};
use crate::engine::Size;
use crate::game::LiveGame;

pub(crate) const MOST_PUT_ASIDE: usize = 10;

impl GameSlots {
    /// The latest first.
    pub(crate) fn put_aside(&self) -> &[LiveGame] {
        &self.put_aside
    }

    pub(crate) fn restore_put_aside(&mut self, games: Vec<LiveGame>) {
        self.put_aside = games;
        self.revision += 1;
    }

    /// Puts aside the game whose slot `new` is about to take, unless `new` is that game played on.
    pub(super) fn make_way_for(&mut self, size: Option<Size>, new: &LiveGame) {
        let goes_on = |old: &LiveGame| {
            new.seats() == old.seats()
                && new.record().follows_from(old.record())
                && (old.is_under_way() || new.can_redo())
        };
        self.put_aside.retain(|old| !goes_on(old));
        let has_moves = |old: &&LiveGame| old.is_under_way() || old.can_redo();
        let slot = Slot::of(size, new);
        if let Some(old) = self.get(slot).filter(has_moves).map(LiveGame::unranked) {
            self.close(old.id(), Vec::new());
            if !goes_on(&old) {
                self.put_aside.insert(0, old.with_daily(None));
                self.put_aside.truncate(MOST_PUT_ASIDE);
            }
        }
    }
}
