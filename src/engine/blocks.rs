//! The moves that one player has forbidden the other, for a turn.

use super::{Source, Take};

/// For each of [`Source::ALL`], a bit for each number of coins. No pile in play is taller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Blocks([u128; 3]);

impl Blocks {
    fn bit(take: Take) -> Option<(usize, u128)> {
        let Take::From(source, coins) = take else { return None };
        Some((Source::ALL.iter().position(|&it| it == source)?, 1_u128.checked_shl(coins)?))
    }

    pub(crate) fn contains(self, take: Take) -> bool {
        Self::bit(take).is_some_and(|(source, bit)| self.0[source] & bit != 0)
    }

    pub(crate) fn toggle(&mut self, take: Take) {
        if let Some((source, bit)) = Self::bit(take) {
            self.0[source] ^= bit;
        }
    }

    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    pub(crate) fn takes(self) -> impl Iterator<Item = Take> {
        Source::ALL.into_iter().zip(self.0).flat_map(|(source, bits)| {
            let coins =
                (0..u128::BITS - bits.leading_zeros()).filter(move |coins| bits >> coins & 1 == 1);
            coins.map(move |coins| Take::From(source, coins))
        })
    }
}

impl FromIterator<Take> for Blocks {
    fn from_iter<I: IntoIterator<Item = Take>>(takes: I) -> Self {
        let mut blocks = Self::default();
        for (source, bit) in takes.into_iter().filter_map(Self::bit) {
            blocks.0[source] |= bit;
        }
        blocks
    }
}
