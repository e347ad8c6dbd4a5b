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
    /// What it is worth to move to a position of this value.
    pub(super) fn one_move_earlier(self) -> Self {
        let outcome = match self.outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Loss => Outcome::Win,
        };
        Self { outcome, remoteness: self.remoteness + 1 }
    }

    /// Higher is better for the player to move: a quick win, a slow win, a slow loss, a quick loss.
    pub(super) const fn appeal(self) -> u32 {
        match self.outcome {
            Outcome::Win => u32::MAX - self.remoteness,
            Outcome::Loss => self.remoteness,
        }
    }

    pub(super) fn with_appeal(appeal: u32) -> Self {
        if appeal > u32::MAX / 2 {
            Self { outcome: Outcome::Win, remoteness: u32::MAX - appeal }
        } else {
            Self { outcome: Outcome::Loss, remoteness: appeal }
        }
    }

    /// The fewest moves of the winner's own that force the win.
    pub(crate) fn par(self) -> u32 {
        self.remoteness.div_ceil(2)
    }
}
