//! The variants with a new kind of turn.

use super::{Build, Idea, Parameter, Parameters, Variant};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static PASS: Variant = Variant {
    name: "pass",
    title: "One pass",
    idea: Idea::ATwist,
    rule: "The usual moves, and one pass in the whole game, for whichever player uses it first.",
    known: "Once the larger pile has 9 coins, the losing pairs are the plain game’s positions of \
        Grundy value 1. After the pass it is the plain game.",
    paper: "Miyadera, Manabe and Fukui, Wythoff’s Game with a Pass, arXiv 1711.04960",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules { has_pass: true, ..PileRules::default() }),
};

pub(super) static BLOCKING: Variant = Variant {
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
    build: Build::Piles(|numbers| PileRules {
        forbids: Some(numbers[0] - 1),
        formula: (numbers[0] <= 3).then_some(Formula::Blocking(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static SPLYTHOFF: Variant = Variant {
    name: "splythoff",
    title: "Take and split",
    idea: Idea::ATwist,
    rule: "The usual moves, or take the whole smaller pile and as many from the other, and \
        split the rest between the two.",
    known: "The losing pairs come from the Tribonacci word, as Wythoff’s come from the Fibonacci \
        word. On the board, the queen bounces once off the edge.",
    paper: "Fokkink and Rust, A modification of Wythoff’s Nim, arXiv 1904.08339",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::Both, TakeRule::Split],
        formula: Some(Formula::Tribonacci),
        ..PileRules::default()
    }),
};
