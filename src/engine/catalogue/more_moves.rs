//! The variants that allow unequal takes from both piles.

use super::{Build, Idea, Meaning, Parameter, Parameters, Variant, VariantId};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static WYT: Variant = Variant {
    id: VariantId::Wyt,
    name: "wyt",
    idea: Idea::MoreMoves,
    parameters: Parameters::Numbers(&[
        Parameter::new('A', Meaning::Difference, 1..=99, 2),
        Parameter::new('B', Meaning::SmallerTake, 1..=99, 1),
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
    id: VariantId::Gdwn,
    name: "gdwn",
    idea: Idea::MoreMoves,
    parameters: Parameters::Pairs([
        Parameter::new('P', Meaning::SmallerTake, 1..=98, 1),
        Parameter::new('Q', Meaning::LargerTake, 2..=99, 2),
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
    id: VariantId::Modular,
    name: "modular",
    idea: Idea::MoreMoves,
    parameters: Parameters::Numbers(&[Parameter::new('M', Meaning::Modulus, 1..=1000, 7)]),
    build: Build::Piles(|numbers| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::Congruent(numbers[0])],
        formula: Some(Formula::PairsBelow(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static E_WYTHOFF: Variant = Variant {
    id: VariantId::EWythoff,
    name: "e-wythoff",
    idea: Idea::MoreMoves,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::MoreFromSmaller],
        formula: Some(Formula::WYTHOFF),
        ..PileRules::default()
    }),
};
