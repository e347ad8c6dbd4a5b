//! Whole numbers of any size, as people write them and in Fibonacci digits.

mod cells;
mod fibonacci;
mod huge_fibonacci;
mod natural;
mod number;
pub(crate) mod numeral;

pub(crate) use cells::Cells;
pub(crate) use fibonacci::{FibonacciDigits, fibonacci};
pub(crate) use natural::Natural;
pub use number::Number;
