//! The boards that are one picture each. [`picture_board::PictureBoard`] gives every one of them
//! the same buttons, label and marks.

mod buttons;
mod chips;
mod hand;
mod knot;
mod label;
mod marks;
mod picture;
mod picture_board;
mod rewrite_button;
mod stack_hand;
mod stacks;
mod throw;
mod tiles;

pub(crate) use chips::paint_chips;
use hand::WholeMove;
use picture::{Canvas, Picture, Pose};
use picture_board::PictureBoard;
use throw::{paint_throw, thrown};
