//! Telling one game from another that has the same moves.

use serde::{Deserialize, Serialize};

/// A random number that stays with a game, in every window and on every device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameId(pub(crate) u32);

impl GameId {
    /// Of a game that has not been given a slot, or was finished before there were ids.
    pub(crate) const NONE: Self = Self(0);

    /// For a game from a save without ids. The same text always gives the same id, by FNV-1a.
    pub(crate) fn from_text(text: &str) -> Self {
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(text.bytes().fold(0x811c_9dc5, step).max(1))
    }
}
