//! Playing: deals, turns, history, the machine's pause, scores, game codes and links.
//! The time and the random generator are handed in, so nothing here sleeps or needs a window.

mod board_code;
mod code;
mod deal;
mod game_record;
mod link;
mod live_game;
mod narration;
mod notation;
mod opponent;
mod query;
mod records;
mod seats;
mod site;
mod size;
mod slots;

pub(crate) use board_code::how_to_write;
pub(crate) use code::{CodeError, LONGEST_CODE};
pub(crate) use deal::{Deal, can_deal};
pub(crate) use game_record::{BadStart, GameRecord, LARGEST_PILE};
pub(crate) use link::SharedGame;
pub(crate) use live_game::{LiveGame, Played, Refusal};
pub(crate) use narration::{count, deed, narrate, sentence};
pub(crate) use notation::notation;
pub(crate) use opponent::Pause;
pub(crate) use query::{Query, named_rules};
pub(crate) use records::{MOST_ORIGINS, MOST_RECENT, Mark, Origin, RecordEvent, Records, Results};
pub(crate) use seats::{Seats, Side};
pub(crate) use site::Site;
pub(crate) use size::{BySize, LARGEST_DEALT, Size};
pub(crate) use slots::{GameSlots, Slot};
