//! The positions at which a game ends by decree. Anywhere else, whoever cannot move loses.

use std::collections::BTreeMap;

use super::Piles;
use crate::engine::Outcome;

/// Each outcome is for the player who faces the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Endings {
    None,
    TotalAtMost(u32, Outcome),
    Listed(BTreeMap<Piles, Outcome>),
}

impl Endings {
    pub(crate) fn at(&self, piles: Piles) -> Option<Outcome> {
        match self {
            Self::None => None,
            Self::TotalAtMost(total, outcome) => (piles.total() <= *total).then_some(*outcome),
            Self::Listed(cells) => cells.get(&piles).copied(),
        }
    }

    /// Beside this left pile, no right pile from this one up ends the game.
    pub(super) fn end_of_row(&self, left: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::TotalAtMost(total, _) => (total + 1).saturating_sub(left),
            Self::Listed(cells) => {
                let mut row = cells.range(Piles::new(left, 0)..=Piles::new(left, u32::MAX));
                row.next_back().map_or(0, |(last, _)| last.right + 1)
            }
        }
    }

    pub(super) fn has_a_win(&self) -> bool {
        match self {
            Self::None => false,
            Self::TotalAtMost(_, outcome) => *outcome == Outcome::Win,
            Self::Listed(cells) => cells.values().any(|&outcome| outcome == Outcome::Win),
        }
    }

    /// Whether they treat the two piles alike.
    pub(super) fn are_symmetric(&self) -> bool {
        let Self::Listed(cells) = self else { return true };
        cells.iter().all(|(at, outcome)| cells.get(&Piles::new(at.right, at.left)) == Some(outcome))
    }
}
