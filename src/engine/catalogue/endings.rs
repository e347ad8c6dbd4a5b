//! The plain game, and the variants that end in another way.

use super::{Build, Idea, Meaning, Parameter, Parameters, Variant, VariantId, cells_of};
use crate::engine::Outcome;
use crate::engine::piles::{Endings, Formula, PileRules};

pub(super) static WYTHOFF: Variant = Variant {
    id: VariantId::Wythoff,
    name: "wythoff",
    idea: Idea::Plain,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules { formula: Some(Formula::WYTHOFF), ..PileRules::default() }),
};

pub(super) static MISERE: Variant = Variant {
    id: VariantId::Misere,
    name: "misere",
    idea: Idea::AnotherEnding,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        endings: Endings::TotalAtMost(0, Outcome::Win),
        formula: Some(Formula::Misere),
        ..PileRules::default()
    }),
};

pub(super) static TERMINAL: Variant = Variant {
    id: VariantId::Terminal,
    name: "terminal",
    idea: Idea::AnotherEnding,
    parameters: Parameters::Numbers(&[Parameter::new('K', Meaning::FinishingTotal, 0..=99, 2)]),
    build: Build::Piles(|numbers| PileRules {
        endings: Endings::TotalAtMost(numbers[0], Outcome::Loss),
        formula: (numbers[0] <= 2).then_some(Formula::Terminal(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static ALTERED: Variant = Variant {
    id: VariantId::Altered,
    name: "altered",
    idea: Idea::AnotherEnding,
    parameters: Parameters::Cells(&[1, 2, 1, 3, 3, 0, 4, 1, 0]),
    build: Build::Piles(|numbers| PileRules {
        endings: Endings::Listed(cells_of(numbers)),
        ..PileRules::default()
    }),
};
