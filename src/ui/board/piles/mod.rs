//! The board of two piles, as stacks of coins or as a queen who walks to the corner.

mod coin_layout;
mod coins;
mod flight;
mod input;
mod marks;
mod offer;
mod queen;
mod queen_board;

use coin_layout::CoinLayout;
use coins::{CoinPiles, Lift};
#[cfg(test)]
pub(crate) use input::is_move_key;
use offer::{Mode, Offer};
use queen::Queen;
pub(crate) use queen::paint_queen;
pub(crate) use queen_board::QueenBoard;
