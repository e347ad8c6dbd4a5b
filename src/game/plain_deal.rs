//! The starts of the plain game that are worth playing.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::BySize;
use crate::engine::{LEAST_PAR, Outcome, PileRuleSet, Piles, Size, larger_piles};

static DEALS: LazyLock<BySize<Vec<Deal>>> = LazyLock::new(|| {
    BySize::from_fn(|size| {
        larger_piles(size)
            .flat_map(|larger| (1..larger).map(move |smaller| Deal(smaller, larger)))
            .filter(|deal| {
                let value = PileRuleSet::plain().values.of(deal.piles());
                value.outcome == Outcome::Win && value.par() >= LEAST_PAR
            })
            .collect()
    })
});

/// A start without its order: the smaller pile, then the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Deal(u32, u32);

impl Deal {
    pub(crate) fn of(piles: Piles) -> Self {
        Self(piles.smaller(), piles.larger())
    }

    pub(crate) fn all(size: Size) -> &'static [Self] {
        &DEALS[size]
    }

    pub(super) fn earnings(self, at_par: bool) -> u32 {
        earnings(self.piles().total(), at_par)
    }

    pub(crate) fn piles(self) -> Piles {
        Piles::new(self.0, self.1)
    }
}

/// A win earns the coins that were dealt, doubled at par.
pub(super) fn earnings(dealt: u32, at_par: bool) -> u32 {
    dealt * if at_par { 2 } else { 1 }
}
