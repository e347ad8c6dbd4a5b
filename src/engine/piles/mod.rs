//! Every game of two piles: its rules as data, its moves and notation, its tables and formulas.

pub(crate) mod closed_form;
mod deals;
mod endings;
mod far_pattern;
mod formula;
mod game;
mod huge_position;
pub(crate) mod language;
mod line;
mod notation;
mod pair;
mod position;
mod questions;
mod rules;
mod solution;
pub(super) mod tables;
mod take;
mod take_rule;
mod two_piles;

pub(crate) use closed_form::{Answer, PlaceInPairs};
pub(crate) use deals::{LARGEST_DEALT, LEAST_PAR, larger_piles};
pub(crate) use endings::Endings;
pub(crate) use far_pattern::Translate;
pub(crate) use formula::Formula;
pub(crate) use game::PileGame;
pub use huge_position::Position;
pub(crate) use notation::{SEPARATORS, leading, write_take};
pub(crate) use pair::Pair;
pub(crate) use position::{PileMove, PilePosition};
pub(crate) use rules::{PileRules, SpecialMove};
pub use solution::Solution;
pub(crate) use tables::Layer;
pub use tables::{Quantity, Rows};
pub(crate) use take::{Blocks, BrokenRule, IllegalTake, Source, Take};
pub(crate) use take_rule::TakeRule;
pub(crate) use two_piles::{LARGEST_PILE, Pile, Piles};
