//! Who is playing, and whose turn it is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    You,
    Machine,
    PlayerOne,
    PlayerTwo,
}

impl Side {
    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::You => Self::Machine,
            Self::Machine => Self::You,
            Self::PlayerOne => Self::PlayerTwo,
            Self::PlayerTwo => Self::PlayerOne,
        }
    }
}

/// The two sides of a game, and their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seats {
    first: Side,
}

impl Seats {
    pub(crate) const YOU_FIRST: Self = Self { first: Side::You };
    pub(crate) const PLAYER_ONE_FIRST: Self = Self { first: Side::PlayerOne };
    pub(crate) const MACHINE_FIRST: Self = Self { first: Side::Machine };
    pub(crate) const PLAYER_TWO_FIRST: Self = Self { first: Side::PlayerTwo };

    pub(crate) fn two_players(self) -> bool {
        matches!(self.first, Side::PlayerOne | Side::PlayerTwo)
    }

    /// Who moves once so many moves have been played.
    pub(crate) fn mover(self, played: usize) -> Side {
        if played.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// A code does not say who plays. Two players stay two, and anyone else opens.
    pub(crate) fn for_a_code(self) -> Self {
        if self.two_players() { Self::PLAYER_ONE_FIRST } else { Self::YOU_FIRST }
    }

    /// The same two sides, with the other one first.
    pub(super) fn swapped(self) -> Self {
        Self { first: self.first.opponent() }
    }
}
