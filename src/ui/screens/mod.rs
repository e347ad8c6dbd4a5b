//! What each tab shows.

mod play;
mod records;
mod settings;

#[cfg(test)]
pub(super) use play::is_move_key;
pub(super) use play::{PlayScreen, Scene};
pub(super) use records::records;
pub(super) use settings::settings;
