//! The deal of each day. A date's deal must never change, so nothing here may depend on a library's
//! random numbers, on the catalogue's order or on the ordinary deals.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Day, GameRecord};
use crate::engine::sorted_by;
use crate::engine::{Outcome, Piles, RuleSet, Size};

const SATURDAY: u32 = 5;

/// From Monday: the size that it counts as, its larger pile, and its least par. No two weekdays of
/// the plain game share a larger pile, so they share no deal.
const WEEK: [(Size, RangeInclusive<u32>, u32); 7] = [
    (Size::Small, 7..=10, 3),
    (Size::Small, 11..=12, 3),
    (Size::Medium, 13..=15, 4),
    (Size::Medium, 16..=18, 5),
    (Size::Large, 19..=22, 6),
    (Size::Medium, 11..=18, 3),
    (Size::Large, 23..=26, 8),
];

/// Saturdays take these in turn.
const VARIANTS: [&str; 11] = [
    "misere",
    "gdwn:1,2",
    "r-wythoff",
    "terminal:2",
    "splythoff",
    "multiples:2",
    "wyt:2",
    "pass",
    "shifted:2",
    "e-wythoff",
    "f-wythoff",
];

/// One try at a day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Daily {
    pub(crate) day: Day,
    /// Begun after its day. It is settled then, so midnight in mid-game changes nothing.
    pub(crate) is_late: bool,
}

/// A fixed scramble of 32 bits.
fn scramble(number: u32) -> u32 {
    let mixed = (number ^ 0x1907).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    mixed ^ (mixed >> 13)
}

impl Day {
    pub(crate) fn size(self) -> Size {
        WEEK[self.weekday() as usize].0
    }

    /// A weekday's starts come round in a fixed order, so none returns until all have been dealt.
    pub(crate) fn deal(self) -> GameRecord {
        let (mut round, mut rules) = (self.week() as usize, RuleSet::default());
        if self.weekday() == SATURDAY {
            rules = VARIANTS[round % VARIANTS.len()].parse().unwrap_or_default();
            round /= VARIANTS.len();
        }
        let (_, larger, least_par) = WEEK[self.weekday() as usize].clone();
        let mut starts: Vec<_> =
            larger.flat_map(|larger| (1..larger).map(move |smaller| (smaller, larger))).collect();
        starts = sorted_by(starts, |&(smaller, larger)| scramble(smaller * 100 + larger).into());
        let is_swapped = scramble(self.week() * 7 + self.weekday()) >> 16 & 1 == 1;
        let game = |(smaller, larger)| {
            let (left, right) = if is_swapped { (larger, smaller) } else { (smaller, larger) };
            let game = GameRecord::on_piles(&rules, Piles::new(left, right)).ok()?;
            let value = game.start().value();
            (value.outcome == Outcome::Win && value.par() >= least_par).then_some(game)
        };
        let mut games: Vec<_> = starts.into_iter().filter_map(game).collect();
        games.swap_remove(round % games.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(from: &str, count: i32) -> impl Iterator<Item = Day> {
        let first: Day = from.parse().unwrap();
        (0..count).map(move |later| first.plus(later))
    }

    /// Never record this file again: a date's deal is promised for good.
    #[test]
    fn a_year_of_deals_is_as_it_has_always_been() {
        let year = days("2027-01-01", 365).map(|day| format!("{day} {}\n", day.deal().code()));
        assert_eq!(year.collect::<String>(), include_str!("../../tests/daily-2027.txt"));
    }

    #[test]
    fn every_deal_can_be_won_and_none_returns_within_eight_weeks() {
        for from in ["1000-01-01", "2026-01-01", "9997-01-01"] {
            let deals: Vec<_> = days(from, 3 * 365).map(|day| (day, day.deal())).collect();
            let name = |game: &GameRecord| (game.rules().clone(), game.start().deal_name());
            for (index, (day, game)) in deals.iter().enumerate() {
                assert_eq!(game.start().value().outcome, Outcome::Win, "{day}");
                assert_eq!(game.rules().is_plain(), day.weekday() != SATURDAY, "{day}");
                let mut before = deals[index.saturating_sub(8 * 7)..index].iter();
                assert!(before.all(|(_, it)| name(it) != name(game)), "{day}");
            }
        }
    }

    #[test]
    fn the_piles_grow_from_monday_to_sunday() {
        for monday in days("2026-12-28", 7 * 30).step_by(7) {
            let starts = [0, 1, 2, 3, 4, 6].map(|later| monday.plus(later).deal().start().clone());
            assert!(starts.iter().map(|it| it.in_plain_game().unwrap().larger()).is_sorted());
            assert!(starts[0].value().par() <= 4 && starts[5].value().par() >= 8, "{monday}");
        }
    }

    #[test]
    fn only_a_real_date_with_its_whole_year_is_read() {
        assert_eq!("2028-02-29".parse::<Day>().unwrap().weekday(), 1);
        for text in ["2027-02-29", "26-12-25", "25-12-2026", "12026-01-01", "today", ""] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
    }
}
