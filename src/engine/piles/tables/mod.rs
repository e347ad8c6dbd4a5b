//! The value of every position up to a size. The solver is chosen from the rules' data.

mod counts;
mod general;
mod layer;
mod plain_grundy;
mod rows;
mod sweep;
mod values;

#[cfg(test)]
pub(in crate::engine) use general::GeneralSolver;
pub(crate) use layer::Layer;
pub use layer::Quantity;
pub use rows::Rows;
pub(super) use values::{FIRST_SIDE, Values};
