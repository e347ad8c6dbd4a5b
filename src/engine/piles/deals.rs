//! The starts of a game of two piles that are worth playing.

use std::ops::RangeInclusive;

use super::tables::FIRST_SIDE;
use super::{LARGEST_PILE, PileRules, Piles};
use crate::engine::{Outcome, Size, Value};

pub(crate) const LARGEST_DEALT: u32 = 26;
/// A shorter game is over before there is anything to think about.
pub(crate) const LEAST_PAR: u32 = 3;

/// What the larger pile of a deal may hold.
pub(crate) fn larger_piles(size: Size) -> RangeInclusive<u32> {
    match size {
        Size::Small => 7..=12,
        Size::Medium => 13..=18,
        Size::Large => 19..=LARGEST_DEALT,
    }
}

impl PileRules {
    /// How far a deal is looked for. A typed condition may be too slow to search further in a frame.
    pub(crate) fn largest_dealt(&self) -> u32 {
        if self.typed_moves().is_some() { FIRST_SIDE - 1 } else { LARGEST_PILE }
    }
}

/// Those that can be won. Where the rules have no long games, the longest will do, and where this
/// size has none, the nearest piles that do.
pub(super) fn starts(rules: &PileRules, size: Size, value: impl Fn(Piles) -> Value) -> Vec<Piles> {
    let is_winnable = |&it: &Piles| value(it).outcome == Outcome::Win && value(it).remoteness > 0;
    let winnable = |larger: u32| {
        let both_ways = move |smaller| [Piles::new(smaller, larger), Piles::new(larger, smaller)];
        (1..larger).flat_map(both_ways).filter(is_winnable)
    };
    let mut starts: Vec<Piles> = larger_piles(size).flat_map(winnable).collect();
    let largest = rules.largest_dealt();
    for larger in larger_piles(size).end() + 1..=largest {
        if starts.is_empty() {
            starts.extend((larger..=largest.min(larger + 5)).flat_map(winnable));
        }
    }
    let par = starts.iter().map(|&it| value(it).par()).max().unwrap_or(0).min(LEAST_PAR);
    starts.retain(|&it| value(it).par() >= par);
    starts
}
