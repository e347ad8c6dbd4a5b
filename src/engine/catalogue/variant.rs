//! An entry of the catalogue.

use super::Parameters;
use crate::engine::any_game::{AnyGame, Listed};
use crate::engine::language::Rule;
use crate::engine::piles::{PileGame, PileRules};

/// By which its words are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VariantId {
    Wythoff,
    Misere,
    Terminal,
    Altered,
    Multiples,
    RWythoff,
    FWythoff,
    Ratio,
    Shifted,
    Wyt,
    Gdwn,
    Modular,
    EWythoff,
    Pass,
    Blocking,
    Splythoff,
    Heaps,
    ThreePiles,
    TwystOff,
    Zeckendorf,
    OrderedZeckendorf,
    Knot,
    Typed,
}

/// How a variant departs from the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Plain,
    AnotherEnding,
    FewerMoves,
    MoreMoves,
    ATwist,
    AnotherBoard,
    Own,
}

/// From the parameters' numbers to the game.
#[derive(Debug)]
pub(super) enum Build {
    Piles(fn(&[u32]) -> PileRules),
    Board(fn(&[u32]) -> AnyGame),
    /// It has no numbers, but a text.
    Typed,
}

#[derive(Debug)]
pub(crate) struct Variant {
    pub(crate) id: VariantId,
    /// As codes spell it.
    pub(crate) name: &'static str,

    pub(crate) idea: Idea,

    pub(crate) parameters: Parameters,
    pub(super) build: Build,
}

impl Variant {
    /// With nothing solved yet. `numbers` must be such as its parameters accept.
    pub(in crate::engine) fn new_game(&self, numbers: &[u32]) -> AnyGame {
        match self.build {
            Build::Piles(rules) => PileGame::new(self.name, rules(numbers)).any_game(),
            Build::Board(game) => game(numbers),
            Build::Typed => self.typed_game(self.parameters.usual_rule()),
        }
    }

    pub(in crate::engine) fn typed_game(&self, rule: Option<Rule>) -> AnyGame {
        PileGame::new(self.name, rule.map(Rule::compile).unwrap_or_default()).any_game()
    }

    /// "terminal:K".
    pub(crate) fn form(&self) -> String {
        format!("{}{}", self.name, self.parameters.form())
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}
