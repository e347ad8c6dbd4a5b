//! The games on a row of stacks of coins.

mod game;
mod heaps;
mod position;
mod three_piles;
mod twyst_off;

pub(crate) use game::{IllegalStackTake, StackGame};
pub(crate) use heaps::Heaps;
pub(crate) use position::Stacks;
pub(crate) use three_piles::ThreePiles;
pub(crate) use twyst_off::TwystOff;
