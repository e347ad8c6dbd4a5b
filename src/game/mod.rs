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
mod query;
mod records;
mod seats;
mod site;
mod sitting;
mod size;

pub(crate) use board_code::how_to_write;
pub(crate) use code::{CodeError, LONGEST_CODE};
pub(crate) use deal::{Deal, can_deal};
pub(crate) use history::{BadStart, Game, LARGEST_PILE};
pub(crate) use link::Invitation;
pub(crate) use machine::Pause;
pub(crate) use narration::{count, deed, narrate, sentence};
pub(crate) use notation::notation;
pub(crate) use parlour::Parlour;
pub(crate) use query::{Query, named_rules};
pub(crate) use records::{MOST_ORIGINS, MOST_RECENT, Mark, Origin, RecordEvent, Records, Results};
pub(crate) use seats::{Seats, Side};
pub(crate) use site::Site;
pub(crate) use sitting::{Played, Refusal, Sitting};
pub(crate) use size::{BySize, LARGEST_DEALT, Size};
