//! Joining this window's save with another window's.

use super::Save;
use crate::engine::Size;
use crate::game::{RecordEvent, Slot};
use crate::store::AppState;
use std::collections::BTreeMap;

impl Save {
    /// Takes over the records, the progress, and the dealt games that are out of sight, from a
    /// merged save.
    pub(in crate::store) fn refresh(&self, AppState { slots, progress, .. }: &mut AppState) {
        progress.clone_from(&self.learn);
        slots.restore_records(self.records.clone());
        for (size, live) in self.games() {
            if size.is_some() && Slot::new(live.record().rules(), size) != slots.slot_on_table() {
                slots.insert(size, live);
            }
        }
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
        merged.learn.lessons.extend(&disk.learn.lessons);
        for size in Size::ALL {
            take_from_disk_if_untouched!(dealt[size]);
        }
        merged.records.clone_from(&disk.records);
        for event in events {
            merged.records.apply(event);
        }
        merged.records.keep_bests_of(&self.records);
        merged
    }
}
