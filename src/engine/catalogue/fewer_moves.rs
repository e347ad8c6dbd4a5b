//! The variants that take some of the usual moves away.

use super::{Build, Idea, Meaning, Parameter, Parameters, Variant, VariantId};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static MULTIPLES: Variant = Variant {
    id: VariantId::Multiples,
    name: "multiples",
    idea: Idea::FewerMoves,
    parameters: Parameters::Numbers(&[Parameter::new('B', Meaning::Multiple, 1..=99, 2)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothInMultiples(numbers[0])],
        ..PileRules::default()
    }),
};

pub(super) static R_WYTHOFF: Variant = Variant {
    id: VariantId::RWythoff,
    name: "r-wythoff",
    idea: Idea::FewerMoves,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::LargerPile, TakeRule::Both],
        formula: Some(Formula::WYTHOFF),
        ..PileRules::default()
    }),
};

pub(super) static F_WYTHOFF: Variant = Variant {
    id: VariantId::FWythoff,
    name: "f-wythoff",
    idea: Idea::FewerMoves,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothNearQuotient(0)],
        formula: Some(Formula::Shifted(1)),
        ..PileRules::default()
    }),
};

pub(super) static RATIO: Variant = Variant {
    id: VariantId::Ratio,
    name: "ratio",
    idea: Idea::FewerMoves,
    parameters: Parameters::Numbers(&[Parameter::new('K', Meaning::LargestChange, 0..=99, 1)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothNearQuotient(numbers[0])],
        formula: Some(Formula::Shifted(1)),
        ..PileRules::default()
    }),
};

pub(super) static SHIFTED: Variant = Variant {
    id: VariantId::Shifted,
    name: "shifted",
    idea: Idea::FewerMoves,
    parameters: Parameters::Numbers(&[Parameter::new('K', Meaning::Floor, 0..=99, 2)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::BothAboveFloor(numbers[0])],
        formula: Some(Formula::Shifted(numbers[0])),
        ..PileRules::default()
    }),
};
