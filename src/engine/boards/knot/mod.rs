//! The knotting game, in which the players decide the crossings of a shadow.

mod diagrams;
mod game;
mod shadow;
mod words;

pub(crate) use game::{Crossing, KnotGame};
pub(crate) use shadow::{Role, Shadow, Strand};
