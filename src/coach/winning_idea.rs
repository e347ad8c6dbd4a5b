//! Why a move wins, by the gap or by the partner.

use crate::engine::{Pair, PileMove, Piles, Source};

/// The idea that finds a winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinningIdea {
    EqualPiles,
    OnePile,
    Gap,
    /// Of the pile that the move leaves alone.
    Partner(u32),
}

impl WinningIdea {
    pub(crate) fn of(win: PileMove) -> Self {
        match (win.take.source(), win.after.total()) {
            (Some(Source::Both), 0) => Self::EqualPiles,
            (_, 0) => Self::OnePile,
            (Some(Source::Both), _) => Self::Gap,
            (Some(Source::LEFT), _) => Self::Partner(win.after.right),
            _ => Self::Partner(win.after.left),
        }
    }
}

/// Whether a take from both reaches a losing pair.
pub(crate) fn gap_works(piles: Piles) -> bool {
    piles.smaller() > Pair::with_gap(piles.gap()).low
}
