//! The boards of the games that are not played on two piles: a picture for each, and one
//! tabletop that takes the player's hand to any of them.

mod chips;
mod diagram;
mod glyph;
mod hand;
mod knot;
mod marks;
mod picture;
mod stacks;
mod strip;
mod tabletop;
mod throw;
mod tiles;
mod words;

use picture::{Canvas, Pick, Picture, coins_to_a_rim};
pub(super) use picture::{Pose, Preview, picture};
pub(super) use tabletop::{BoardSpread, BoardTabletop};
use throw::{paint_throw, thrown};
pub(super) use words::how_to_move;
