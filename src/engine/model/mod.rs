//! What any game is, and what is written once for them all. Nothing here names a game.

mod bad_code;
mod game;
mod position;
mod ranking;
mod replay;
mod size;
mod value;

pub(crate) use bad_code::{BadCode, BadNotation, BadStart, UnreadMove, UnreadStart};
pub(crate) use game::{
    Game, MoveReader, RandomInRange, Spacing, Unsolved, random_moves, random_starts,
};
pub(crate) use position::{GamePosition, Step};
pub(crate) use ranking::Ranking;
pub(crate) use replay::{checked_start, replay};
pub(crate) use size::Size;
pub use value::Outcome;
pub(crate) use value::Value;
