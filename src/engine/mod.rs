//! The mathematics: positions, rules and their values. No I/O, clock or randomness.

// Floating point calls some losing pairs winning, so no answer may pass through it.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

mod fibonacci;
mod pair;
mod piles;
mod rules;
mod table;
mod take;
mod value;
mod wythoff;

pub(crate) use fibonacci::FibonacciDigits;
pub(crate) use pair::Pair;
pub(crate) use piles::{Pile, Piles};
pub(crate) use table::Table;
pub(crate) use take::{IllegalTake, Source, Take};
pub(crate) use value::{Outcome, Value};
pub(crate) use wythoff::Wythoff;
