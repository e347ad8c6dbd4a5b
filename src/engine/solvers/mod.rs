//! Ways to fill a table that name no game. Those for two piles are in `piles::tables`.

mod cube;
mod last_table;
mod search;

pub(super) use cube::Cube;
pub(super) use last_table::LastTable;
pub(super) use search::{Graph, Search};
