//! The perfect opponent.

use std::sync::LazyLock;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::LARGEST_PILE;
use super::size::LARGEST_DEALT;
use crate::engine::{Piles, Table, Take, Value, Wythoff};

/// The table for dealt games fills at once. Start-up need not wait for the one for tall piles.
fn table(piles: Piles) -> &'static Table<Wythoff> {
    static DEALT: LazyLock<Table<Wythoff>> = LazyLock::new(|| Table::fill(Wythoff, LARGEST_DEALT));
    static TALL: LazyLock<Table<Wythoff>> = LazyLock::new(|| Table::fill(Wythoff, LARGEST_PILE));
    if piles.larger() <= LARGEST_DEALT { &DEALT } else { &TALL }
}

pub(crate) fn value(piles: Piles) -> Value {
    table(piles).value(piles)
}

/// One of the best moves, at random. There is none once the coins are gone.
pub(super) fn choose(piles: Piles, rng: &mut impl Rng) -> Option<Take> {
    Take::between(piles, *table(piles).best_options(piles).choose(rng)?)
}

/// How long the machine waits before it replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pause {
    Millis(u16),
    UntilAsked,
}

impl Default for Pause {
    fn default() -> Self {
        Self::Millis(600)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{SeedableRng, rngs::SmallRng};
    use std::collections::HashSet;

    #[test]
    fn chooses_among_all_the_equally_good_moves_and_no_others() {
        let mut rng = SmallRng::seed_from_u64(1);
        let piles = Piles::new(7, 10);
        let chosen: HashSet<_> =
            (0..50).map(|_| choose(piles, &mut rng).unwrap().apply(piles).unwrap()).collect();
        // 6 and 10 wins too, but a move later.
        assert_eq!(chosen, HashSet::from([Piles::new(4, 7), Piles::new(7, 4)]));
    }
}
