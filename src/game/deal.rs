//! The starts that are worth playing, and which one comes next.

use std::sync::LazyLock;

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{BySize, Mark, Records, Size, machine};
use crate::engine::{Outcome, Piles};

/// A shorter game is over before there is anything to think about.
const LEAST_PAR: u32 = 3;

static DEALS: LazyLock<BySize<Vec<Deal>>> = LazyLock::new(|| {
    BySize::from_fn(|size| {
        size.larger_pile()
            .flat_map(|larger| (1..larger).map(move |smaller| Deal(smaller, larger)))
            .filter(|deal| {
                let value = machine::value(deal.piles());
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

    pub(crate) fn piles(self) -> Piles {
        Piles::new(self.0, self.1)
    }
}

/// Deals not yet won come first, then those not yet won at par. `previous` never comes.
pub(super) fn next(
    size: Size,
    records: &Records,
    previous: Option<Deal>,
    rng: &mut impl Rng,
) -> Piles {
    let mastery = |deal: Deal| records.mark(deal).filter(|&mark| mark >= Mark::Won);
    let fresh = || Deal::all(size).iter().copied().filter(|&deal| Some(deal) != previous);
    let least = fresh().map(mastery).min().flatten();
    let due: Vec<Deal> = fresh().filter(|&deal| mastery(deal) == least).collect();
    let Deal(smaller, larger) = *due.choose(rng).unwrap_or(&Deal::all(size)[0]);
    if rng.random() { Piles::new(smaller, larger) } else { Piles::new(larger, smaller) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::RecordEvent;
    use rand::{SeedableRng, rngs::SmallRng};
    use std::collections::BTreeSet;

    #[test]
    fn each_size_has_its_number_of_deals_and_range_of_par() {
        let summary = Size::ALL.map(|size| {
            let pars = || Deal::all(size).iter().map(|deal| machine::value(deal.piles()).par());
            (pars().count(), pars().min().unwrap(), pars().max().unwrap())
        });
        assert_eq!(summary, [(31, 3, 5), (66, 3, 7), (145, 3, 10)]);
    }

    #[test]
    fn a_winner_meets_every_deal_before_any_comes_again() {
        let mut rng = SmallRng::seed_from_u64(2);
        for size in Size::ALL {
            let mut records = Records::default();
            let mut previous = None;
            for at_par in [false, true] {
                let mut met = BTreeSet::new();
                for _ in Deal::all(size) {
                    let deal = Deal::of(next(size, &records, previous, &mut rng));
                    assert!(met.insert(deal));
                    records.apply(&RecordEvent::Won { size, deal, at_par });
                    previous = Some(deal);
                }
            }
        }
    }

    #[test]
    fn the_last_unwon_deal_does_not_come_twice_running() {
        let mut rng = SmallRng::seed_from_u64(3);
        let size = Size::Small;
        let (&unwon, won) = Deal::all(size).split_first().unwrap();
        let mut records = Records::default();
        for &deal in won {
            records.apply(&RecordEvent::Won { size, deal, at_par: true });
        }
        let mut orders = BTreeSet::new();
        for _ in 0..40 {
            assert_ne!(Deal::of(next(size, &records, Some(unwon), &mut rng)), unwon);
            let piles = next(size, &records, Some(won[0]), &mut rng);
            assert_eq!(Deal::of(piles), unwon);
            orders.insert(piles.left < piles.right);
        }
        assert_eq!(orders.len(), 2, "either pile may be the larger");
    }
}
