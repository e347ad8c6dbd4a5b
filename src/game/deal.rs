//! The starts that are worth playing, and which one comes next.

use std::sync::LazyLock;

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{BySize, GameRecord, LARGEST_PILE, Mark, Records, Size};
use crate::engine::{Outcome, Piles, RuleSet, Spot};

/// A shorter game is over before there is anything to think about.
pub(super) const LEAST_PAR: u32 = 3;

static DEALS: LazyLock<BySize<Vec<Deal>>> = LazyLock::new(|| {
    BySize::from_fn(|size| {
        size.larger_pile()
            .flat_map(|larger| (1..larger).map(move |smaller| Deal(smaller, larger)))
            .filter(|deal| {
                let value = RuleSet::plain().value(deal.piles());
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

/// Deals not yet won come first, then those not yet won at par. There is none if no start can be
/// won.
pub(super) fn next(
    rules: &RuleSet,
    size: Size,
    records: &Records,
    previous: Option<&GameRecord>,
    rng: &mut impl Rng,
) -> Option<GameRecord> {
    let previous = previous.map(GameRecord::start);
    if rules.is_plain() {
        let previous = previous.map(|it| Deal::of(it.piles()));
        return Some(GameRecord::dealt(next_plain(size, records, previous, rng)));
    }
    Some(GameRecord::dealt_under(rules, next_under(rules, size, records, previous, rng)?))
}

/// `previous` never comes.
fn next_plain(size: Size, records: &Records, previous: Option<Deal>, rng: &mut impl Rng) -> Piles {
    let mastery = |deal: Deal| records.mark(deal).filter(|&mark| mark >= Mark::Won);
    let fresh = || Deal::all(size).iter().copied().filter(|&deal| Some(deal) != previous);
    let least = fresh().map(mastery).min().flatten();
    let due: Vec<Deal> = fresh().filter(|&deal| mastery(deal) == least).collect();
    let Deal(smaller, larger) = *due.choose(rng).unwrap_or(&Deal::all(size)[0]);
    if rng.random() { Piles::new(smaller, larger) } else { Piles::new(larger, smaller) }
}

/// A variant's starts that can be won. Where it has no long games, the longest will do, and where
/// this size has none, the nearest piles that do.
fn starts_under(rules: &RuleSet, size: Size) -> Vec<Piles> {
    let winnable = |larger: u32| {
        let both_ways = (1..larger)
            .flat_map(move |smaller| [Piles::new(smaller, larger), Piles::new(larger, smaller)]);
        both_ways
            .filter(|&it| rules.value(it).outcome == Outcome::Win && rules.ending(it).is_none())
    };
    let mut starts: Vec<Piles> = size.larger_pile().flat_map(winnable).collect();
    for larger in size.larger_pile().end() + 1..=LARGEST_PILE {
        if starts.is_empty() {
            starts.extend((larger..=LARGEST_PILE.min(larger + 5)).flat_map(winnable));
        }
    }
    let par = starts.iter().map(|&it| rules.value(it).par()).max().unwrap_or(0).min(LEAST_PAR);
    starts.retain(|&it| rules.value(it).par() >= par);
    starts
}

/// Whether any start under these rules can be won.
pub(crate) fn can_deal(rules: &RuleSet) -> bool {
    rules.board().is_some() || !starts_under(rules, Size::Small).is_empty()
}

/// As the records name a variant's deal. Two piles are the same deal either way round.
pub(super) fn name(start: Spot) -> String {
    match start {
        Spot::Piles(piles) => Spot::from(Deal::of(piles).piles()).code(),
        _ => start.code(),
    }
}

/// As [`next`], though `previous` comes again if it is the only one. On another board it is yet to
/// be solved, so it may be no win.
fn next_under(
    rules: &RuleSet,
    size: Size,
    records: &Records,
    previous: Option<Spot>,
    rng: &mut impl Rng,
) -> Option<Spot> {
    const DRAWN: usize = 24;
    let (won, previous) = (records.won_under(rules), previous.map(name));
    let staleness = |&start: &Spot| {
        let deal = name(start);
        (Some(&deal) == previous.as_ref(), won.and_then(|won| won.get(&deal)))
    };
    let mut starts: Vec<Spot> = match rules.board() {
        Some(board) => (0..DRAWN)
            .map(|_| board.deal(size as usize, &mut |range| rng.random_range(range)))
            .collect(),
        None => starts_under(rules, size).into_iter().map(Spot::from).collect(),
    };
    let least = starts.iter().map(staleness).min()?;
    starts.retain(|start| staleness(start) == least);
    starts.choose(rng).copied()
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
            let pars =
                || Deal::all(size).iter().map(|deal| RuleSet::plain().value(deal.piles()).par());
            (pars().count(), pars().min().unwrap(), pars().max().unwrap())
        });
        assert_eq!(summary, [(31, 3, 5), (66, 3, 7), (145, 3, 10)]);
    }

    #[test]
    fn every_variant_deals_wins_of_each_size_that_take_some_thought() {
        for variant in crate::engine::variants::of_two_piles().skip(1) {
            for size in Size::ALL {
                let rules = variant.usual();
                let starts = starts_under(&rules, size);
                assert!(starts.len() >= 6, "{rules} {size:?}: {starts:?}");
                for start in starts {
                    let value = rules.value(start);
                    assert!(
                        value.outcome == Outcome::Win && value.par() >= LEAST_PAR,
                        "{rules} {start}"
                    );
                    assert!(size.larger_pile().contains(&start.larger()), "{rules} {start}");
                }
            }
        }
    }

    #[test]
    fn a_size_with_no_win_takes_larger_piles_and_rules_with_none_deal_nothing() {
        let starts = starts_under(&"terminal:60".parse().unwrap(), Size::Small);
        assert!(!starts.is_empty() && starts.iter().all(|it| it.total() > 60));
        assert!(!can_deal(&"blocking:1000".parse().unwrap()));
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
                    let deal = Deal::of(next_plain(size, &records, previous, &mut rng));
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
            assert_ne!(Deal::of(next_plain(size, &records, Some(unwon), &mut rng)), unwon);
            let piles = next_plain(size, &records, Some(won[0]), &mut rng);
            assert_eq!(Deal::of(piles), unwon);
            orders.insert(piles.left < piles.right);
        }
        assert_eq!(orders.len(), 2, "either pile may be the larger");
    }
}
