//! The positions at which a game ends by decree. Anywhere else, whoever cannot move loses.

use std::collections::BTreeMap;

use std::sync::Arc;

use super::Piles;
use super::language::Condition;
use crate::engine::Outcome;

/// Each outcome is for the player who faces the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Endings {
    None,
    TotalAtMost(u32, Outcome),
    Listed(BTreeMap<Piles, Outcome>),
    /// Where the game is lost, and where it is otherwise won.
    Typed(Arc<[Condition; 2]>),
}

impl Endings {
    pub(crate) fn at(&self, piles: Piles) -> Option<Outcome> {
        match self {
            Self::None => None,
            Self::TotalAtMost(total, outcome) => (piles.total() <= *total).then_some(*outcome),
            Self::Listed(cells) => cells.get(&piles).copied(),
            Self::Typed(conditions) => {
                let mut outcomes = conditions.iter().zip([Outcome::Loss, Outcome::Win]);
                outcomes.find(|(it, _)| it.holds([piles.left, piles.right, 0, 0])).map(|it| it.1)
            }
        }
    }

    /// Beside this left pile, no right pile from this one up ends the game.
    pub(super) fn end_of_row(&self, left: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Typed(_) => u32::MAX,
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
            Self::Typed(conditions) => conditions[1] != Condition::Any(Vec::new()),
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
