//! The variants with a new kind of turn.

use super::{Build, Idea, Meaning, Parameter, Parameters, Variant, VariantId};
use crate::engine::piles::{Formula, PileRules, TakeRule};

pub(super) static PASS: Variant = Variant {
    id: VariantId::Pass,
    name: "pass",
    idea: Idea::ATwist,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules { has_pass: true, ..PileRules::default() }),
};

pub(super) static BLOCKING: Variant = Variant {
    id: VariantId::Blocking,
    name: "blocking",
    idea: Idea::ATwist,
    parameters: Parameters::Numbers(&[Parameter::new('K', Meaning::ForbidFewerThan, 1..=1000, 2)]),
    build: Build::Piles(|numbers| PileRules {
        forbids: Some(numbers[0] - 1),
        formula: (numbers[0] <= 3).then_some(Formula::Blocking(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static SPLYTHOFF: Variant = Variant {
    id: VariantId::Splythoff,
    name: "splythoff",
    idea: Idea::ATwist,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        takes: vec![TakeRule::OnePile, TakeRule::Both, TakeRule::Split],
        formula: Some(Formula::Tribonacci),
        ..PileRules::default()
    }),
};
