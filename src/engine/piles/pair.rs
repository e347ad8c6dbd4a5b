//! The losing pairs of the plain game, at the sizes that are played.

use super::{Piles, PlaceInPairs, closed_form};

/// A losing position without its order. For numbers of up to a billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub(crate) low: u32,
    pub(crate) high: u32,
}

impl Pair {
    /// The gap times φ and times φ², each rounded down.
    pub(crate) fn with_gap(gap: u32) -> Self {
        let [low, high] = closed_form::pair(&u64::from(gap)).map(|number| number as u32);
        Self { low, high }
    }

    /// Each number is in exactly one pair.
    pub(crate) fn holding(number: u32) -> Self {
        Self::with_gap(PlaceInPairs::of(&u64::from(number)).gap as u32)
    }

    pub(crate) fn partner_of(number: u32) -> u32 {
        PlaceInPairs::of(&u64::from(number)).partner as u32
    }

    /// From 0 and 0 upward, as far as both numbers fit.
    pub(crate) fn all_up_to(largest: u32) -> impl Iterator<Item = Self> {
        (0..).map(Self::with_gap).take_while(move |pair| pair.high <= largest)
    }

    pub(crate) fn gap(self) -> u32 {
        self.high - self.low
    }

    /// The low number on the left, then on the right.
    pub(crate) fn both_ways(self) -> [Piles; 2] {
        [Piles::new(self.low, self.high), Piles::new(self.high, self.low)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Quantity, RuleSet};

    #[test]
    fn the_pairs_and_partners_are_the_losses_of_the_table() {
        let table: Vec<_> = RuleSet::plain().table(Quantity::Outcome, 100).unwrap().collect();
        for piles in (0..=99).flat_map(|left| (0..=99).map(move |right| Piles::new(left, right))) {
            let lost = table[piles.left as usize][piles.right as usize] == 0;
            assert_eq!(Pair::with_gap(piles.gap()).both_ways().contains(&piles), lost, "{piles}");
            assert_eq!(Pair::partner_of(piles.left) == piles.right, lost, "{piles}");
        }
    }

    #[test]
    fn is_right_where_floating_point_is_wrong() {
        for (low, high) in [(377, 610), (4180, 6764), (165_580_140, 267_914_295)] {
            let pair = Pair { low, high };
            let found = [Pair::with_gap(high - low), Pair::holding(low), Pair::holding(high)];
            assert_eq!(found, [pair; 3]);
        }
    }
}
