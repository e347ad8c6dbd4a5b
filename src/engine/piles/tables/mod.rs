//! The value of every position up to a size. The solver is chosen from the rules' data.

mod bits;
mod counts;
mod family;
mod fixed_moves;
mod general;
mod layer;
mod line_grundy;
mod plain_grundy;
mod rows;
mod sweep;
mod terms;
mod values;

#[cfg(test)]
pub(in crate::engine) use general::GeneralSolver;
pub(crate) use layer::Layer;
pub use layer::Quantity;
pub use rows::Rows;
pub(super) use values::{FIRST_SIDE, Values};
