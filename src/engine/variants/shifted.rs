//! A take from both stops short of a floor.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::line::Stride;
use crate::engine::rules::Rules;
use crate::engine::{Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "shifted",
    title: "Above the floor",
    idea: Idea::FewerMoves,
    rule: "Take any number from one pile, but a take from both must leave at least {K} in each.",
    known: "The losing pairs are equal piles below K, and then Wythoff’s with K coins added to \
        each pile.",
    paper: "Fraenkel and Ho, When are translations of P-positions of Wythoff’s game \
        P-positions?, arXiv 1403.2512",
    our_reading: Some("We chose the rule because it gives the paper’s losing pairs."),
    parameters: Parameters::Numbers(&[Parameter::new('K', "Floor", 0..=99, 2)]),
    build: |numbers| Box::new(Shifted(numbers[0])),
};

struct Shifted(u32);

impl Rules for Shifted {
    fn strides(&self) -> Option<Vec<Stride>> {
        Some(vec![Stride::LEFT, Stride::RIGHT, Stride { floor: self.0, ..Stride::BOTH }])
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        format!("a take from both must leave at least {} in each pile", self.0)
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(closed::is_pair(piles, self.0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::shifted_pair(n, self.0))
    }
}
