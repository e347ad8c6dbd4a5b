//! The felt and the two stacks: where they are, what is pointed at, and how they are drawn.

mod felt;
mod geometry;
mod motion;
mod sense;
mod stacks;

pub(super) use felt::paint_felt;
pub(super) use geometry::{Aim, Geometry};
pub(super) use motion::Motion;
pub(super) use sense::{Intent, sense, take_name};
pub(super) use stacks::{Lift, Stacks};
