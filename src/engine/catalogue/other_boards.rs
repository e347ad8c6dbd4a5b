//! The games that are not played on two piles.

use super::{Build, Idea, Parameters, Variant, VariantId};
use crate::engine::any_game::Listed;
use crate::engine::boards::knot::{KnotGame, Role};
use crate::engine::boards::stacks::{Heaps, StackGame, ThreePiles, TwystOff};
use crate::engine::boards::zeckendorf::{ChipGame, TileGame};

pub(super) static HEAPS: Variant = Variant {
    id: VariantId::Heaps,
    name: "heaps",
    idea: Idea::AnotherBoard,
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(Heaps).any_game()),
};

pub(super) static THREE_PILES: Variant = Variant {
    id: VariantId::ThreePiles,
    name: "three-piles",
    idea: Idea::AnotherBoard,
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(ThreePiles::default()).any_game()),
};

pub(super) static TWYST_OFF: Variant = Variant {
    id: VariantId::TwystOff,
    name: "twyst-off",
    idea: Idea::AnotherBoard,
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(TwystOff::default()).any_game()),
};

pub(super) static ZECKENDORF: Variant = Variant {
    id: VariantId::Zeckendorf,
    name: "zeckendorf",
    idea: Idea::AnotherBoard,
    parameters: Parameters::NONE,
    build: Build::Board(|_| ChipGame::default().any_game()),
};

pub(super) static ORDERED_ZECKENDORF: Variant = Variant {
    id: VariantId::OrderedZeckendorf,
    name: "ordered-zeckendorf",
    idea: Idea::AnotherBoard,
    parameters: Parameters::NONE,
    build: Build::Board(|_| TileGame::default().any_game()),
};

pub(super) static KNOT: Variant = Variant {
    id: VariantId::Knot,
    name: "knot",
    idea: Idea::AnotherBoard,
    parameters: Parameters::FirstRole,
    build: Build::Board(|numbers| KnotGame::begun_by(Role::BOTH[numbers[0] as usize]).any_game()),
};
