//! The felt, the two stacks and the queen's board: where they are, what is pointed at, and how they are drawn.

mod chart;
mod coins;
mod felt;
mod geometry;
mod marks;
mod motion;
mod offer;
mod queen;
mod sense;

pub(super) use chart::Chart;
pub(super) use coins::{CoinPiles, Lift};
pub(super) use felt::paint_felt;
pub(super) use geometry::{Geometry, scatter};
pub(super) use marks::{paint_badge, paint_cross};
pub(super) use motion::Motion;
pub(super) use offer::{Mode, Offer};
pub(super) use queen::{Queen, paint_queen};
pub(super) use sense::{Aim, Intent, sense};
