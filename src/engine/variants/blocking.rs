//! The opponent forbids some moves.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Natural, Number, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "blocking",
    title: "Forbidden moves",
    idea: Idea::ATwist,
    rule: "The usual moves, but before each turn the opponent may forbid up to {K-1} of them.",
    known: "Whoever has no move left loses, so a position is won only if K of its moves win. \
        Formulas are known for K = 2 and 3. The count of winning moves follows a cellular \
        automaton, which for K in the hundreds sorts itself into regions.",
    paper: "Larsson, Blocking Wythoff Nim, arXiv 1010.5816; Cook, Larsson and Neary, A Cellular \
        Automaton for Blocking Queen Games, arXiv 1506.01431",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('K', "Forbid fewer than", 1..=1000, 2)]),
    build: |numbers| Box::new(Blocking(numbers[0])),
};

struct Blocking(u32);

impl Rules for Blocking {
    fn twist(&self) -> Twist {
        Twist::Forbid(self.0 - 1)
    }

    fn is_lost(&self, piles @ [low, high]: &[Number; 2]) -> Option<bool> {
        let is_twice_and = |more: u64| *high == low.times(2).plus(&more.into());
        let halves = piles.each_ref().map(|pile| pile.divided_by(2));
        let is_even = halves.each_ref().map(|half| half.times(2)) == *piles;
        match self.0 {
            1 => Some(closed::is_pair(piles, 0)),
            2 => Some(is_twice_and(1) || is_even && closed::is_pair(&halves, 1)),
            3 => Some(*high == 0.into() || is_twice_and(1) || is_twice_and(2)),
            _ => None,
        }
    }
}
