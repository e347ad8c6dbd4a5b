//! Who is playing, and whose turn it is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    You,
    Machine,
    PlayerOne,
    PlayerTwo,
}

impl Side {
    /// As the subject of a sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Machine => "The machine",
            Self::PlayerOne => "Player 1",
            Self::PlayerTwo => "Player 2",
        }
    }

    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::You => Self::Machine,
            Self::Machine => Self::You,
            Self::PlayerOne => Self::PlayerTwo,
            Self::PlayerTwo => Self::PlayerOne,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Seats {
    YouFirst,
    MachineFirst,
    PlayerOneFirst,
    PlayerTwoFirst,
}

impl Seats {
    pub(crate) fn two_players(self) -> bool {
        matches!(self, Self::PlayerOneFirst | Self::PlayerTwoFirst)
    }

    /// Who moves once so many moves have been played.
    pub(crate) fn mover(self, played: usize) -> Side {
        let first = match self {
            Self::YouFirst => Side::You,
            Self::MachineFirst => Side::Machine,
            Self::PlayerOneFirst => Side::PlayerOne,
            Self::PlayerTwoFirst => Side::PlayerTwo,
        };
        if played.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The same two sides, with the other one first.
    pub(crate) fn swapped(self) -> Self {
        match self {
            Self::YouFirst => Self::MachineFirst,
            Self::MachineFirst => Self::YouFirst,
            Self::PlayerOneFirst => Self::PlayerTwoFirst,
            Self::PlayerTwoFirst => Self::PlayerOneFirst,
        }
    }
}
