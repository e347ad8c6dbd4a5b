//! The rules whose losing pairs need no table: Nim's moves, with any other lines and jumps.

use crate::engine::Outcome;
use crate::engine::piles::{Endings, PileRules, TakeRule};
use crate::engine::sorted_by;

/// Of the coins that a stride or a jump takes from one pile.
pub(super) const LONGEST_STEP: u32 = 99;

/// The moves besides Nim's, each both ways round. All take from both piles.
pub(super) struct LineRule {
    /// The shortest come first.
    pub(super) strides: Vec<[u32; 2]>,
    pub(super) jumps: Vec<[u32; 2]>,
}

impl LineRule {
    pub(super) fn of(rules: &PileRules) -> Option<Self> {
        if !rules.takes.contains(&TakeRule::OnePile) || !ends_as_usual(rules) {
            return None;
        }
        let (mut strides, mut jumps) = (Vec::new(), Vec::new());
        for take in &rules.takes {
            match *take {
                TakeRule::OnePile => {}
                TakeRule::Both => strides.push([1, 1]),
                TakeRule::BothInMultiples(unit) => strides.push([unit, unit]),
                TakeRule::InRatios(ref pairs) => strides.extend(pairs),
                TakeRule::Jump(pair) => jumps.push(pair),
                _ => return None,
            }
        }
        let (all, jumps) = (both_ways(strides), both_ways(jumps));
        let mut strides = all.clone();
        strides.retain(|&long| !all.iter().any(|&short| short != long && divides(short, long)));
        let is_short = strides.iter().chain(&jumps).flatten().all(|&it| it <= LONGEST_STEP);
        is_short.then_some(Self { strides, jumps })
    }
}

/// `terminal:0`, `blocking:1` and an `altered` with no cells have a clause that changes nothing.
fn ends_as_usual(rules: &PileRules) -> bool {
    let has_no_ending = match &rules.endings {
        Endings::None | Endings::TotalAtMost(0, Outcome::Loss) => true,
        Endings::Listed(cells) => cells.is_empty(),
        _ => false,
    };
    has_no_ending
        && rules.when_stuck == Outcome::Loss
        && !rules.has_pass
        && rules.forbids.unwrap_or(0) == 0
}

/// Without those that take from one pile, which Nim has already.
fn both_ways(pairs: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
    let of_both = pairs.into_iter().filter(|pair| !pair.contains(&0));
    let mut pairs: Vec<_> = of_both.flat_map(|[p, q]| [[p, q], [q, p]]).collect();
    pairs = sorted_by(pairs, |&[p, q]| {
        [p.max(q), q, p].into_iter().fold(0, |key, it| key << 16 | it as u64)
    });
    pairs.dedup();
    pairs
}

fn divides([p, q]: [u32; 2], [r, s]: [u32; 2]) -> bool {
    r % p == 0 && s % q == 0 && r / p == s / q
}
