//! One pass in a game.

use super::{Idea, Parameters, Variant};
use crate::engine::rules::{Rules, Twist};

pub(super) static VARIANT: Variant = Variant {
    name: "pass",
    title: "One pass",
    idea: Idea::ATwist,
    rule: "The usual moves, and one pass in the whole game, for whichever player uses it first.",
    known: "Once the larger pile has 9 coins, the losing pairs are the plain game’s positions of \
        Grundy value 1. After the pass it is the plain game.",
    paper: "Miyadera, Manabe and Fukui, Wythoff’s Game with a Pass, arXiv 1711.04960",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Pass),
};

struct Pass;

impl Rules for Pass {
    fn twist(&self) -> Twist {
        Twist::Pass
    }
}
