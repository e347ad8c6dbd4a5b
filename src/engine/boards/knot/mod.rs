//! The knotting game, in which the players decide the crossings of a shadow.

mod game;
mod shadow;
mod solver;
mod words;

pub(crate) use game::{Crossing, KnotGame};
pub(crate) use shadow::{Role, Shadow, Strand};
