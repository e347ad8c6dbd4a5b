//! The ways of filling a table. `Rows` picks the fastest that suits a game of two piles.

mod counts;
mod cube;
mod plain_grundy;
mod search;
mod shells;
mod sweep;

pub(super) use counts::Counts;
pub(super) use cube::Cube;
pub(super) use plain_grundy::PlainGrundy;
#[cfg(test)]
pub(super) use search::Search;
pub(super) use search::{Graph, LastSearch, finish};
pub(super) use shells::Shells;
pub(super) use sweep::Sweep;
