//! An entry of the catalogue.

use super::Parameters;
use crate::engine::any_game::{AnyGame, Listed};
use crate::engine::piles::{PileGame, PileRules};

/// How a variant departs from the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Plain,
    AnotherEnding,
    FewerMoves,
    MoreMoves,
    ATwist,
    AnotherBoard,
}

/// From the parameters' numbers to the game.
#[derive(Debug)]
pub(super) enum Build {
    Piles(fn(&[u32]) -> PileRules),
    Board(fn(&[u32]) -> AnyGame),
}

#[derive(Debug)]
pub(crate) struct Variant {
    /// As codes spell it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) idea: Idea,
    /// One sentence, with each parameter as its letter in braces.
    pub(crate) rule: &'static str,
    pub(crate) known: &'static str,
    pub(crate) paper: &'static str,
    /// The part of the rule that gives the paper's results, but was not seen in its text.
    pub(crate) our_reading: Option<&'static str>,
    pub(crate) parameters: Parameters,
    pub(super) build: Build,
}

impl Variant {
    /// With nothing solved yet. `numbers` must be such as its parameters accept.
    pub(in crate::engine) fn new_game(&self, numbers: &[u32]) -> AnyGame {
        match self.build {
            Build::Piles(rules) => PileGame::new(self.name, rules(numbers)).any_game(),
            Build::Board(game) => game(numbers),
        }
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
