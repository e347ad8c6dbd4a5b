//! Lists of losing pairs, as far out as a formula, a search along lines or a table reaches.

mod bit_set;
mod family;
mod found;
mod line_rule;
mod list;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use list::{Extent, PairList, PairStep};
