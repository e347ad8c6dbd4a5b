//! The mathematics: positions, rules and their values. No I/O, clock or randomness.

// Floating point calls some losing pairs winning, so no answer may pass through it.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

mod blocks;
pub(crate) mod boards;
pub(crate) mod closed;
mod error;
mod far;
mod fibonacci;
mod line;
mod moment;
mod natural;
mod number;
pub(crate) mod numeral;
mod pair;
mod piles;
mod position;
mod questions;
mod rows;
mod rule_set;
mod rules;
mod situation;
mod solution;
mod solved;
mod solver;
mod spot;
mod take;
mod value;
pub(crate) mod variants;
mod words;

pub use error::Error;
pub use number::Number;
pub use position::Position;
pub use rows::{Quantity, Rows};
pub use rule_set::RuleSet;
pub use solution::Solution;
pub use value::Outcome;

pub(crate) use blocks::Blocks;
pub(crate) use closed::{Answer, PlaceInPairs};
pub(crate) use far::Translate;
pub(crate) use fibonacci::{FibonacciDigits, fibonacci};
pub(crate) use moment::{Moment, Step};
pub(crate) use natural::Natural;
pub(crate) use pair::Pair;
pub(crate) use piles::{Pile, Piles};
pub(crate) use rows::Layer;
pub(crate) use rules::Twist;
pub(crate) use situation::{Move, Situation};
pub(crate) use spot::Spot;
pub(crate) use take::{IllegalTake, Source, Take};
pub(crate) use value::Value;
pub(crate) use words::{listed, shortened};

#[cfg(test)]
pub(crate) mod tests;
