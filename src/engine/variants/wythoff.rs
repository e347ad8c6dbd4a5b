//! The plain game.

use super::{Idea, Parameters, Variant};
use crate::engine::rules::Rules;
use crate::engine::{Number, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "wythoff",
    title: "Wythoff’s game",
    idea: Idea::Plain,
    rule: "Take any number from one pile, or the same number from both. The last coin wins.",
    known: "The losing pair with gap n is n times φ and n times φ², each rounded down.",
    paper: "Wythoff, A modification of the game of Nim (1907)",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Wythoff),
};

struct Wythoff;

impl Rules for Wythoff {
    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(closed::is_pair(piles, 0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::pair(n))
    }
}
