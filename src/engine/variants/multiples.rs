//! A take from both comes in multiples.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::Piles;
use crate::engine::line::Stride;
use crate::engine::rules::Rules;

pub(super) static VARIANT: Variant = Variant {
    name: "multiples",
    title: "In multiples",
    idea: Idea::FewerMoves,
    rule: "Take any number from one pile, or the same multiple of {B} from both.",
    known: "With B = 1 it is the plain game. With more, the losing pairs draw nearer to the \
        diagonal, and the first B of them are equal piles.",
    paper: "Aggarwal, Geller, Sadhuka and Yu, arXiv 1612.03068",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('B', "Multiple", 1..=99, 2)]),
    build: |numbers| Box::new(Multiples(numbers[0])),
};

struct Multiples(u32);

impl Rules for Multiples {
    fn strides(&self) -> Option<Vec<Stride>> {
        Some(vec![Stride::LEFT, Stride::RIGHT, Stride::new(self.0, self.0)])
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        format!("a take from both must be a multiple of {}", self.0)
    }
}
