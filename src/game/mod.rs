//! Playing: deals, turns, history, the machine's pause, scores, game codes and links.
//! The time and the random generator are handed in, so nothing here sleeps or needs a window.

mod board_code;
mod code;
mod deal;
mod history;
mod link;
mod machine;
mod narration;
mod notation;
mod parlour;
mod records;
mod seats;
mod sitting;
mod size;

pub(crate) use code::LONGEST_CODE;
pub(crate) use deal::{Deal, can_deal};
pub(crate) use history::{BadStart, Game, LARGEST_PILE};
pub(crate) use link::{Invitation, Query, Site};
pub(crate) use machine::Pause;
pub(crate) use narration::{count, deed, narrate, sentence};
pub(crate) use parlour::Parlour;
pub(crate) use records::{MOST_ORIGINS, MOST_RECENT, Mark, Origin, RecordEvent, Records, Results};
pub(crate) use seats::{Seats, Side};
pub(crate) use sitting::{Played, Refusal, Sitting};
pub(crate) use size::{BySize, LARGEST_DEALT, Size};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {board_code::how_to_write, code::CodeError, link::named_rules, notation::notation};
