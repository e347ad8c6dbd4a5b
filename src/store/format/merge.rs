//! Joining this window's save with another window's.

use super::{CustomGame, Save};
use crate::engine::Size;
use crate::game::{MOST_PUT_ASIDE, RecordEvent, Slot};
use crate::store::AppState;
use std::collections::BTreeMap;

impl Save {
    /// Takes over from a merged save what windows have in common, and the dealt games that are
    /// out of sight.
    pub(in crate::store) fn refresh(&self, state: &mut AppState) {
        let slots = &mut state.slots;
        for (size, live) in self.games() {
            if size.is_some() && Slot::new(live.record().rules(), size) != slots.slot_on_table() {
                slots.restore(size, live);
            }
        }
        self.restore_shared(state);
    }

    /// This save, joined with the one on disk, which another window may have written since ours
    /// was `before`. `events` is what happened to our records in that time.
    pub(in crate::store) fn merged(
        &self,
        before: &Self,
        disk: &Self,
        events: &[RecordEvent],
    ) -> Self {
        let mut merged = self.clone();
        macro_rules! take_from_disk_if_untouched {
            ($($($part:ident).+ $([$index:expr])?),+) => {$(
                if self.$($part).+$([$index])? == before.$($part).+$([$index])? {
                    merged.$($part).+$([$index])?.clone_from(&disk.$($part).+$([$index])?);
                }
            )+};
        }
        take_from_disk_if_untouched!(settings.theme, settings.text_size, settings.reduce_motion);
        take_from_disk_if_untouched!(settings.pause, view.tab, view.intro_seen, view.window);
        take_from_disk_if_untouched!(settings.board, settings.mark_moves, learn.drills);
        take_from_disk_if_untouched!(site, size, custom_on_table, custom, variant_on_table);
        let ours = self.variants.iter().filter(|game| !before.variants.contains(game));
        let games = self.variants.iter().chain(&disk.variants).chain(ours);
        let latest: BTreeMap<_, _> = games.map(|game| (game.slot(), game)).collect();
        merged.variants = latest.into_values().cloned().collect();
        take_from_disk_if_untouched!(view.course, view.review, view.retrying, learn.bookmarks);
        let ours = self.parameters.iter().filter(|rules| !before.parameters.contains(rules));
        let rules = self.parameters.iter().chain(&disk.parameters).chain(ours);
        let latest: BTreeMap<_, _> = rules.map(|it| (it.0.variant().name, it)).collect();
        merged.parameters = latest.into_values().cloned().collect();
        let holds = |save: &Self, game: &CustomGame| save.put_aside.contains(game);
        let ours = self.put_aside.iter().filter(|it| !holds(before, it) && !holds(disk, it));
        let theirs = disk.put_aside.iter().filter(|it| holds(self, it) || !holds(before, it));
        merged.put_aside = ours.chain(theirs).take(MOST_PUT_ASIDE).cloned().collect();
        merged.learn.lessons.extend(&disk.learn.lessons);
        for size in Size::ALL {
            take_from_disk_if_untouched!(dealt[size]);
        }
        merged.records.clone_from(&disk.records);
        merged.records.keep_bests_of(&before.records);
        for event in events {
            merged.records.apply(event);
        }

        merged
    }
}
