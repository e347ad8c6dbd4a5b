//! Guessing an automaton for a game's losing positions, and proving it for all piles.

mod claim;
mod proved;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use claim::Claim;
pub(crate) use proved::Proof;
pub(crate) use search::{Finding, PatternSearch, Stage};
