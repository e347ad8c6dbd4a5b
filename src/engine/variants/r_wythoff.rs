//! The smaller pile is never taken from alone.

use super::{Idea, Parameters, Variant};
use crate::engine::line::Stride;
use crate::engine::rules::Rules;
use crate::engine::{Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "r-wythoff",
    title: "Larger pile only",
    idea: Idea::FewerMoves,
    rule: "Take the same number from both piles, or any number from the larger, but never from \
        the smaller alone.",
    known: "The losing pairs are exactly Wythoff’s, so the moves that were removed were never \
        needed. The Grundy values differ.",
    paper: "Ho, Two variants of Wythoff’s game preserving its P-positions, arXiv 1202.3186",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Restricted),
};

struct Restricted;

impl Rules for Restricted {
    fn strides(&self) -> Option<Vec<Stride>> {
        let from_larger = |stride| Stride { from_larger: true, ..stride };
        Some(vec![from_larger(Stride::LEFT), from_larger(Stride::RIGHT), Stride::BOTH])
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        "the smaller pile cannot be taken from alone".to_owned()
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(closed::is_pair(piles, 0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::pair(n))
    }
}
