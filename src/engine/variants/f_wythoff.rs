//! A take from both keeps the quotient.

use super::{Idea, Parameters, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "f-wythoff",
    title: "Keep the quotient",
    idea: Idea::FewerMoves,
    rule: "The usual moves, but a take from both must empty neither, and keep the quotient of \
        larger ÷ smaller.",
    known: "The losing pairs are 0 and 0, and Wythoff’s with one coin added to each pile. Adding \
        two gives positions of Grundy value 1, and adding four those of value 2.",
    paper: "Ho, Variants of Wythoff’s game translating its P-positions",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(super::ratio::Ratio(0)),
};
