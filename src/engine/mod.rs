//! The mathematics: positions, rules and their values. No I/O, clock or randomness.

// Floating point calls some losing pairs winning, so no answer may pass through it.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

pub(crate) mod closed;
mod error;
mod fibonacci;
mod grundy;
mod natural;
mod number;
pub(crate) mod numeral;
mod pair;
mod piles;
mod position;
mod rows;
mod rule_set;
mod rules;
mod sweep;
mod table;
mod take;
mod value;
mod wythoff;
mod zeckendorf;

pub use error::Error;
pub use number::Number;
pub use position::Position;
pub use rows::{Quantity, Rows};
pub use rule_set::{RuleSet, Solution};
pub use value::Outcome;

pub(crate) use closed::{Answer, Standing};
pub(crate) use fibonacci::FibonacciDigits;
pub(crate) use natural::Natural;
pub(crate) use pair::Pair;
pub(crate) use piles::{Pile, Piles};
pub(crate) use table::Table;
pub(crate) use take::{IllegalTake, Source, Take};
pub(crate) use value::Value;
pub(crate) use wythoff::Wythoff;
