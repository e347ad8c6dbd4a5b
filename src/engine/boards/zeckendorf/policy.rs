//! The Zeckendorf game with both players following one fixed order of preference.

use super::Chips;
use super::rewrite::{Kind, Rewrite};
use crate::engine::Error;
use crate::engine::error::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    /// As the command line gives it.
    pub(crate) name: &'static str,
    pub(crate) prefers: [Kind; 3],
    pub(crate) largest_first: bool,
}

impl Policy {
    pub(crate) const ALL: [Self; 4] = {
        use Kind::{AddOnes, Merge, Split};
        [
            Self { name: "combine largest", prefers: [Merge, AddOnes, Split], largest_first: true },
            Self { name: "split largest", prefers: [Split, Merge, AddOnes], largest_first: true },
            Self {
                name: "combine smallest",
                prefers: [AddOnes, Merge, Split],
                largest_first: false,
            },
            Self { name: "split smallest", prefers: [Split, AddOnes, Merge], largest_first: false },
        ]
    };

    /// `counts` has the chips in each bin.
    fn choose_among(self, counts: &[u32]) -> Option<Rewrite> {
        let is_possible = |&Rewrite([a, b]): &Rewrite| {
            counts[usize::from(a)] > u32::from(a == b) && counts[usize::from(b)] > 0
        };
        self.prefers.into_iter().find_map(|kind| {
            let mut open = Rewrite::all(counts.len() as u8)
                .filter(|it| it.kind() == Some(kind) && is_possible(it));
            if self.largest_first { open.next_back() } else { open.next() }
        })
    }

    pub(crate) fn choose(self, chips: Chips) -> Option<Rewrite> {
        self.choose_among(&chips.0.map(u32::from))
    }

    /// The moves of the whole game from so many ones.
    pub(crate) fn game_length(self, ones: u64) -> Result<u32, Error> {
        const MOST_ONES: u64 = 1_000_000;
        if !(1..=MOST_ONES).contains(&ones) {
            return Err(Error(Cause::PolicyOnes(MOST_ONES)));
        }
        // Enough bins for the largest Fibonacci number below the limit.
        let (mut counts, mut moves) = ([0; 29], 0);
        counts[0] = ones as u32;
        while let Some(rewrite) = self.choose_among(&counts) {
            rewrite.0.into_iter().for_each(|place| counts[usize::from(place)] -= 1);
            rewrite.results().for_each(|place| counts[usize::from(place)] += 1);
            moves += 1;
        }
        Ok(moves)
    }
}
