//! The ways of filling a table. `Rows` picks the fastest that suits a game of two piles.

mod counts;
mod cube;
mod general;
mod last;
mod plain_grundy;
mod search;
mod sweep;

pub(super) use counts::Counts;
pub(super) use cube::Cube;
pub(super) use general::GeneralSolver;
pub(super) use last::LastTable;
pub(super) use plain_grundy::PlainGrundy;
pub(super) use search::{Graph, Search};
pub(super) use sweep::Sweep;
