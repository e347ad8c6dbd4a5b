//! The variants that take some of the usual moves away.

use super::{Build, Idea, Parameter, Parameters, Variant};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static MULTIPLES: Variant = Variant {
    name: "multiples",
    title: "In multiples",
    idea: Idea::FewerMoves,
    rule: "Take any number from one pile, or the same multiple of {B} from both.",
    known: "With B = 1 it is the plain game. With more, the losing pairs draw nearer to the \
        diagonal, and the first B of them are equal piles.",
    paper: "Aggarwal, Geller, Sadhuka and Yu, arXiv 1612.03068",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('B', "Multiple", 1..=99, 2)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothInMultiples(numbers[0])],
        ..PileRules::default()
    }),
};

pub(super) static R_WYTHOFF: Variant = Variant {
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
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::LargerPile, TakeRule::Both],
        formula: Some(Formula::WYTHOFF),
        ..PileRules::default()
    }),
};

pub(super) static F_WYTHOFF: Variant = Variant {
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
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothNearQuotient(0)],
        formula: Some(Formula::Shifted(1)),
        ..PileRules::default()
    }),
};

pub(super) static RATIO: Variant = Variant {
    name: "ratio",
    title: "Near the quotient",
    idea: Idea::FewerMoves,
    rule: "The usual moves, but a take from both must empty neither, and change the quotient of \
        larger ÷ smaller by at most {K}.",
    known: "K makes no difference to who wins: the losing pairs are 0 and 0, and Wythoff’s with \
        one coin added to each pile.",
    paper: "Fraenkel and Ho, When are translations of P-positions of Wythoff’s game \
        P-positions?, arXiv 1403.2512",
    our_reading: Some("We chose the rule because it gives the paper’s losing pairs."),
    parameters: Parameters::Numbers(&[Parameter::new('K', "Largest change", 0..=99, 1)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothNearQuotient(numbers[0])],
        formula: Some(Formula::Shifted(1)),
        ..PileRules::default()
    }),
};

pub(super) static SHIFTED: Variant = Variant {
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
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothAboveFloor(numbers[0])],
        formula: Some(Formula::Shifted(numbers[0])),
        ..PileRules::default()
    }),
};
