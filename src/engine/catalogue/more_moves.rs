//! The variants that allow unequal takes from both piles.

use super::{Build, Idea, Parameter, Parameters, Variant};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static WYT: Variant = Variant {
    name: "wyt",
    title: "Nearly equal",
    idea: Idea::MoreMoves,
    rule: "Take from one pile, or from both if the two takes differ by less than {A}[, or the \
        smaller is less than {B}].",
    known: "With B = 1 the gaps of the losing pairs go up in steps of A, and a formula like \
        Wythoff’s gives them. For A = 2 it has the square root of 2 in place of φ.",
    paper: "Fraenkel, How to beat your Wythoff games’ opponent on three fronts (1982); Boros, \
        Gurvich and Oudalov, International Journal of Game Theory 42 (2013)",
    our_reading: None,
    parameters: Parameters::Numbers(&[
        Parameter::new('A', "Difference", 1..=99, 2),
        Parameter::new('B', "Smaller take", 1..=99, 1),
    ]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![
            TakeRule::OnePile,
            TakeRule::NearlyEqual { apart: numbers[0], few: numbers[1] },
        ],
        formula: (numbers[1] == 1).then_some(Formula::GapsInSteps(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static GDWN: Variant = Variant {
    name: "gdwn",
    title: "Knight’s lines",
    idea: Idea::MoreMoves,
    rule: "The usual moves, or take {P} from either pile and {Q} from the other, or any multiple \
        of that.",
    known: "With 1 and 2, each beam of losing pairs splits in two, near the slopes 1.48 and \
        2.25. With 3 and 4, Wythoff’s pairs do not change at all.",
    paper: "Larsson, A Generalized Diagonal Wythoff Nim, arXiv 1005.1555, and Wythoff Nim \
        Extensions and Splitting Sequences (2014)",
    our_reading: None,
    parameters: Parameters::Pairs([
        Parameter::new('P', "Smaller take", 1..=98, 1),
        Parameter::new('Q', "Larger take", 2..=99, 2),
    ]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![
            TakeRule::OnePile,
            TakeRule::Both,
            TakeRule::InRatios(numbers.as_chunks().0.to_vec()),
        ],
        formula: (numbers == [3, 4]).then_some(Formula::WYTHOFF),
        ..PileRules::default()
    }),
};

pub(super) static MODULAR: Variant = Variant {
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
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::Congruent(numbers[0])],
        formula: Some(Formula::PairsBelow(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static E_WYTHOFF: Variant = Variant {
    name: "e-wythoff",
    title: "More from the smaller",
    idea: Idea::MoreMoves,
    rule: "The usual moves, or take some from the smaller pile and fewer from the other.",
    known: "The losing pairs are exactly Wythoff’s, so none of the new moves joins two of them. \
        The positions of Grundy value 1 are those pairs, less one coin from each pile.",
    paper: "Ho, Two variants of Wythoff’s game preserving its P-positions, arXiv 1202.3186",
    our_reading: Some("When the piles are equal, either counts as the smaller."),
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::MoreFromSmaller],
        formula: Some(Formula::WYTHOFF),
        ..PileRules::default()
    }),
};
