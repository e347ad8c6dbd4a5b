//! A take from both may favour the smaller pile.

use super::{Idea, Parameters, Variant};
use crate::engine::line::{Line, Stride};
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "e-wythoff",
    title: "More from the smaller",
    idea: Idea::MoreMoves,
    rule: "The usual moves, or take some from the smaller pile and fewer from the other.",
    known: "The losing pairs are exactly Wythoff’s, so none of the new moves joins two of them. \
        The positions of Grundy value 1 are those pairs, less one coin from each pile.",
    paper: "Ho, Two variants of Wythoff’s game preserving its P-positions, arXiv 1202.3186",
    our_reading: Some("When the piles are equal, either counts as the smaller."),
    parameters: Parameters::NONE,
    build: |_| Box::new(Extended),
};

struct Extended;

impl Rules for Extended {
    fn strides(&self) -> Option<Vec<Stride>> {
        None
    }

    fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        let diagonal = |first| Line::after(from, first, Stride::BOTH);
        if from.left <= from.right {
            lines.extend((1..=from.left).filter_map(|more| diagonal([more, 1])));
        }
        if from.right <= from.left {
            lines.extend((1..=from.right).filter_map(|more| diagonal([1, more])));
        }
    }

    fn twist(&self) -> Twist {
        Twist::Uneven
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        "an unequal take must be larger from the smaller pile".to_owned()
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(closed::is_pair(piles, 0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::pair(n))
    }
}
