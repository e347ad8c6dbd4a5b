//! The games that are not played on two piles. Each folder has its position, moves, notation
//! and solver.

pub(crate) mod knot;
pub(super) mod row;
pub(crate) mod stacks;
pub(crate) mod zeckendorf;
