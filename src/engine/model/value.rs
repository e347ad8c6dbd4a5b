//! What a position is worth.

/// How a position ends for the player to move, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// They can force a win: an N-position.
    Win,
    /// Their opponent can: a P-position.
    Loss,
}

/// How a position ends for the player to move, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub(crate) outcome: Outcome,
    /// The moves left, of both sides, when the winner hurries and the loser delays.
    pub(crate) remoteness: u32,
}

impl Value {
    /// The same position, as the other player sees it.
    pub(crate) fn for_opponent(self) -> Self {
        let outcome = if self.outcome == Outcome::Win { Outcome::Loss } else { Outcome::Win };
        Self { outcome, ..self }
    }

    /// What it is worth to move to a position of this value.
    pub(crate) fn one_move_earlier(self) -> Self {
        Self { remoteness: self.remoteness + 1, ..self.for_opponent() }
    }

    /// Higher is better for the player to move: a quick win, a slow win, a slow loss, a quick loss.
    /// Tables hold these, and no game on one is too long for that.
    pub(crate) fn preference(self) -> u16 {
        if self.outcome == Outcome::Win {
            !(self.remoteness as u16)
        } else {
            self.remoteness as u16
        }
    }

    pub(crate) fn with_preference(preference: u16) -> Self {
        let outcome = if preference > u16::MAX / 2 { Outcome::Win } else { Outcome::Loss };
        Self { outcome, remoteness: preference.min(!preference).into() }
    }

    /// [`Self::one_move_earlier`] for preferences, in a form that vector instructions can do.
    pub(crate) fn preference_for_leaving(preference: u16) -> u16 {
        (!preference).wrapping_sub(1).wrapping_add(preference >> 15 << 1)
    }

    /// The fewest moves of the winner's own that force the win.
    pub(crate) fn par(self) -> u32 {
        (self.remoteness + u32::from(self.outcome == Outcome::Win)) / 2
    }
}
