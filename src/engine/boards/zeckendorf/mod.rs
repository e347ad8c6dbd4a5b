//! The Zeckendorf games, in which Fibonacci numbers merge and split: as chips in bins, or as
//! tiles in a row.

pub(in crate::engine) mod chip_game;
mod chips;
mod policy;
mod rewrite;
pub(in crate::engine) mod tile_game;
mod tiles;

pub(crate) use chip_game::ChipGame;
pub(crate) use chips::Chips;
pub(crate) use policy::Policy;
pub(crate) use rewrite::{IllegalRewrite, Kind, Rewrite, runs};
pub(crate) use tile_game::TileGame;
pub(crate) use tiles::{Seam, Tiles};
