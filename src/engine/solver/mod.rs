//! The ways of filling a table. `Rows` picks the fastest that suits the rules.

mod counts;
mod plain_grundy;
mod shells;
mod sweep;

pub(super) use counts::Counts;
pub(super) use plain_grundy::PlainGrundy;
pub(super) use shells::Shells;
pub(super) use sweep::Sweep;
