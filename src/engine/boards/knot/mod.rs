//! The knotting game, in which the players decide the crossings of a shadow.

mod game;
mod shadow;
mod solver;

pub(crate) use game::{Crossing, IllegalCrossing, KnotGame};
pub(crate) use shadow::{Role, Shadow, Strand};
