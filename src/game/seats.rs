//! Who is playing, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    You,
    /// The computer, be it the perfect machine or a rival.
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

/// A side with all that is needed to name it, and the one that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) side: Side,
    pub(crate) computer: Opponent,
}

impl Player {
    /// Against the perfect machine, as in every lesson.
    pub(crate) const YOU: Self = Self { side: Side::You, computer: Opponent::Machine };

    pub(crate) fn opponent(self) -> Self {
        Self { side: self.side.opponent(), ..self }
    }
}

/// The two sides of a game, and their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seats {
    first: Side,
    /// Always the machine in a game for two.
    #[serde(default)]
    opponent: Opponent,
}

impl Seats {
    pub(crate) const YOU_FIRST: Self = Self::first(Side::You);
    pub(crate) const PLAYER_ONE_FIRST: Self = Self::first(Side::PlayerOne);
    pub(crate) const MACHINE_FIRST: Self = Self::first(Side::Machine);
    pub(crate) const PLAYER_TWO_FIRST: Self = Self::first(Side::PlayerTwo);

    const fn first(first: Side) -> Self {
        Self { first, opponent: Opponent::Machine }
    }

    /// Two players stay as they are.
    pub(crate) fn against(self, opponent: Opponent) -> Self {
        if self.two_players() { self } else { Self { opponent, ..self } }
    }

    pub(crate) fn opponent(self) -> Opponent {
        self.opponent
    }

    pub(crate) fn player(self, side: Side) -> Player {
        Player { side, computer: self.opponent }
    }

    pub(crate) fn two_players(self) -> bool {
        matches!(self.first, Side::PlayerOne | Side::PlayerTwo)
    }

    /// Who moves once so many moves have been played.
    pub(crate) fn mover(self, played: usize) -> Side {
        if played.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// A code does not say who plays. The players stay, and the person or Player 1 opens.
    pub(crate) fn for_a_code(self) -> Self {
        if self.two_players() {
            Self::PLAYER_ONE_FIRST
        } else {
            Self::YOU_FIRST.against(self.opponent)
        }
    }

    /// The same two sides, with the other one first.
    pub(super) fn swapped(self) -> Self {
        Self { first: self.first.opponent(), ..self }
    }
}
