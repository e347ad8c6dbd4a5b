//! The last coin loses.

use super::{Idea, Parameters, Variant};
use crate::engine::rules::Rules;
use crate::engine::{Number, Outcome, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "misere",
    title: "Last coin loses",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, but whoever takes the last coin loses.",
    known: "Only the smallest losing pairs change: 0 and 1, and 2 and 2, replace 0 and 0, and 1 \
        and 2. From 3 and 5 on they are Wythoff’s.",
    paper: "Folklore: the misère form of Wythoff’s game",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Misere),
};

struct Misere;

impl Rules for Misere {
    fn ending(&self, piles: Piles) -> Option<Outcome> {
        (piles.total() == 0).then_some(Outcome::Win)
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(match piles.each_ref().map(Number::to_u64) {
            [Some(low), Some(high @ ..=2)] => matches!((low, high), (0, 1) | (2, 2)),
            _ => closed::is_pair(piles, 0),
        })
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(match n.to_u64() {
            Some(0) => [0, 1].map(Number::from),
            Some(1) => [2, 2].map(Number::from),
            _ => closed::pair(n),
        })
    }
}
