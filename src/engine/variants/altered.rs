//! Chosen positions end the game.

use std::collections::BTreeMap;

use super::{Idea, Parameters, Variant, cells_of};
use crate::engine::rules::Rules;
use crate::engine::{Outcome, Piles};

pub(super) static VARIANT: Variant = Variant {
    name: "altered",
    title: "Havens and traps",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, but moving to a haven ({lost}) wins at once, and moving to a trap \
        ({won}) loses.",
    known: "Whatever is marked, the pattern settles: far out, nearly every losing position lies \
        on one shifted copy of Wythoff’s. The marks need not treat the two piles alike.",
    paper: "Hu, Sleator and Tsin, Wythoff’s Nim with Finite Alterations, arXiv 2408.02851",
    our_reading: None,
    parameters: Parameters::Cells(&[1, 2, 1, 3, 3, 0, 4, 1, 0]),
    build: |numbers| Box::new(Altered(cells_of(numbers))),
};

struct Altered(BTreeMap<Piles, Outcome>);

impl Rules for Altered {
    fn ending(&self, piles: Piles) -> Option<Outcome> {
        self.0.get(&piles).copied()
    }
}
