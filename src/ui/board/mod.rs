//! The one view through which every board is played, and the boards themselves.

mod button_row;
mod felt;
mod marks;
mod motion;
mod pictures;
mod piles;
mod pointing;
mod scene;
mod traits;
mod view;

pub(super) use button_row::{ButtonRow, RowSize};
pub(super) use felt::paint_felt;
pub(super) use marks::{paint_badge, paint_cross};
pub(super) use pictures::paint_chips;
#[cfg(test)]
pub(super) use piles::is_move_key;
pub(super) use piles::{QueenBoard, paint_queen};
pub(super) use scene::{Gesture, Scene, await_reply};
pub(super) use traits::StartForm;
pub(super) use view::{BoardView, guide, paint_still, result_line, row_size, start_form};
