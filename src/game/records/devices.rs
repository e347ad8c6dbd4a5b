//! Joining records from other devices, so that each game is counted once however often and by
//! whatever route its save is imported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Records;
use crate::engine::Size;
use crate::game::{BySize, Deal};

/// Keeps a save that has met this many origins well within its size limit.
pub(crate) const MOST_ORIGINS: usize = 1000;

/// Names one device's count of its games, from its first start or from its last erasure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Origin(pub(crate) u64);

impl Origin {
    /// Another origin, the same for every window that works it out. A step of FNV-1a.
    pub(crate) fn mixed_with(self, number: u32) -> Self {
        Self((self.0 ^ u64::from(number)).wrapping_mul(0x100_0000_01b3))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Results {
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

impl Results {
    pub(crate) fn zip(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        Self { wins: join(self.wins, other.wins), losses: join(self.losses, other.losses) }
    }
}

/// What each origin is known to have played. Its counts only grow, so the larger is the later.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct ResultsByDevice(BTreeMap<Origin, BySize<Results>>);

impl ResultsByDevice {
    pub(super) fn raise_to(&mut self, other: &Self) {
        for (&origin, theirs) in &other.0 {
            let ours = self.0.entry(origin).or_default();
            *ours = BySize::from_fn(|size| ours[size].zip(theirs[size], u32::max));
        }
    }

    fn total(&self, size: Size) -> Results {
        let add = |sum: Results, part: &BySize<Results>| sum.zip(part[size], u32::saturating_add);
        self.0.values().fold(Results::default(), add)
    }
}

impl Records {
    pub(crate) fn results(&self, size: Size) -> Results {
        Results { wins: self.tally(size).wins, losses: self.tally(size).losses }
    }

    /// The imported games, and this device's own: all the rest.
    fn all_results(&self) -> ResultsByDevice {
        let own = |size| self.results(size).zip(self.imported.total(size), u32::saturating_sub);
        let mut results = self.imported.clone();
        let own = BySize::from_fn(own);
        if own != BySize::default() {
            results.0.insert(self.origin, own);
        }
        results
    }

    fn results_with(&self, other: &Self) -> ResultsByDevice {
        let mut results = self.all_results();
        results.raise_to(&other.all_results());
        results
    }

    pub(crate) fn has_room_for(&self, other: &Self) -> bool {
        let new = other.coins.keys().filter(|origin| !self.coins.contains_key(origin)).count();
        self.results_with(other).0.len().max(self.coins.len() + new) <= MOST_ORIGINS
    }

    /// Adds what `other` has and these records lack, whichever of them has been erased.
    pub(super) fn import(&mut self, other: &Self) {
        let mut results = self.results_with(other);
        for size in Size::ALL {
            let (before, after) = (self.results(size), results.total(size));
            let (tally, theirs) = (&mut self.tallies[size], other.tally(size));
            (tally.wins, tally.losses) = (after.wins, after.losses);
            tally.keep_bests_of(theirs);
            // A save with no new win is an old one, and its run may have ended since.
            if after.wins > before.wins && theirs.score > tally.score {
                (tally.score, tally.run) = (theirs.score, theirs.run);
            }
            for &deal in Deal::all(size) {
                if let Some(mark) = other.mark(deal) {
                    self.raise_mark(deal, mark);
                }
            }
        }
        results.0.remove(&self.origin);
        self.imported = results;
        self.join_lists(other);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::RecordEvent;
    use proptest::prelude::*;
    use std::collections::BTreeSet;

    const SIZE: Size = Size::Small;

    fn win(deal: usize) -> RecordEvent {
        RecordEvent::Won { size: SIZE, deal: Deal::all(SIZE)[deal], at_par: true }
    }

    #[test]
    fn a_run_moves_to_a_new_device_but_one_that_ended_stays_ended() {
        let (mut laptop, mut phone) = (Records::new(Origin(1)), Records::new(Origin(2)));
        laptop.apply(&win(0));
        phone.import(&laptop);
        assert_eq!(phone.tally(SIZE), laptop.tally(SIZE));
        phone.apply(&RecordEvent::GaveUpRun(SIZE));
        phone.import(&laptop);
        assert_eq!((phone.tally(SIZE).score, phone.tally(SIZE).wins), (0, 1));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        /// Against a model in which each device holds the set of all the games it has heard of.
        #[test]
        fn every_game_is_counted_once_by_any_route(
            steps in prop::collection::vec((0..3usize, 0..8u8, 0..31usize), 0..60),
        ) {
            let mut devices = [1, 2, 3].map(|n| (Records::new(Origin(n << 40)), BTreeSet::new()));
            let mut exports = vec![devices[0].clone()];
            for (time, (device, action, pick)) in steps.into_iter().enumerate() {
                let (records, games) = &mut devices[device];
                let deal = Deal::all(SIZE)[pick];
                match action {
                    0..=2 => {
                        let lost = RecordEvent::Lost { size: SIZE, deal };
                        records.apply(&if action == 0 { lost } else { win(pick) });
                        games.insert((time, action > 0, deal));
                    }
                    3 | 4 => exports.push((records.clone(), games.clone())),
                    5 | 6 => {
                        let (file, its_games) = &exports[pick % exports.len()];
                        records.import(file);
                        games.extend(its_games);
                        prop_assert!(records.tally(SIZE).best_score >= file.tally(SIZE).best_score);
                    }
                    _ => {
                        records.apply(&RecordEvent::Erased);
                        games.clear();
                    }
                }
                let wins = games.iter().filter(|game| game.1).count() as u32;
                let losses = games.len() as u32 - wins;
                prop_assert_eq!(records.results(SIZE), Results { wins, losses });
                prop_assert!(games.iter().all(|game| records.mark(game.2).is_some()));
            }
        }
    }
}
