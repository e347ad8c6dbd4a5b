//! Two takes need only be congruent.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::line::{Line, Stride};
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Natural, Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "modular",
    title: "Clock takes",
    idea: Idea::MoreMoves,
    rule: "Take from one pile, or from both if the two takes are equal or differ by a multiple \
        of {M}.",
    known: "The losing pairs come to an end: they are those of Wythoff’s whose smaller pile is \
        below M.",
    paper: "Khovanova and Niu, m-Modular Wythoff, arXiv 1608.01025",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('M', "Modulus", 1..=1000, 7)]),
    build: |numbers| Box::new(Modular(numbers[0])),
};

struct Modular(u32);

impl Rules for Modular {
    fn strides(&self) -> Option<Vec<Stride>> {
        None
    }

    fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        for more in (1..=from.larger()).step_by(self.0 as usize) {
            lines.extend(Line::after(from, [more, 1], Stride::BOTH));
            lines.extend(Line::after(from, [1, more], Stride::BOTH));
        }
    }

    fn twist(&self) -> Twist {
        Twist::Uneven
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        format!("the two takes must differ by a multiple of {}", self.0)
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(piles[0] < u64::from(self.0).into() && closed::is_pair(piles, 0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::pair(n))
    }

    fn pair_count(&self) -> Option<u64> {
        (0..).find(|gap: &u64| gap.times_phi() >= self.0.into())
    }
}
