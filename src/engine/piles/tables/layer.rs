//! What the cells of a table hold, and how large such a table can be.

use super::counts::Counts;
use super::line_grundy::LineGrundy;
use super::sweep::Sweep;
use crate::engine::piles::PileRules;
use crate::engine::{Outcome, Value};

pub(super) const LONGEST: u32 = 16_384;

/// What a table holds for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// 1 if the player to move wins, and 0 if they lose.
    Outcome,
    /// The moves left, of both sides, when the winner hurries and the loser delays.
    Remoteness,
    /// The least number that no option has. It is 0 where the player to move loses.
    Grundy,
}

/// What a solver works out for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Outcome and remoteness in one.
    Preference,
    Grundy,
    /// The losing options, in a game where so many can be forbidden.
    Count(u32),
}

impl Layer {
    /// The cheapest that holds the quantity.
    pub(crate) fn holding(quantity: Quantity, rules: &PileRules) -> Self {
        match (quantity, rules.forbids) {
            (Quantity::Grundy, _) => Self::Grundy,
            (Quantity::Outcome, Some(most)) if Counts::suits(rules) => Self::Count(most),
            _ => Self::Preference,
        }
    }

    /// Whether a cell takes constant time, or nearly.
    pub(crate) fn is_quick(self, rules: &PileRules) -> bool {
        match self {
            Self::Preference => Sweep::suits(rules),
            Self::Grundy => rules.is_plain(),
            Self::Count(_) => Counts::suits(rules),
        }
    }

    /// In cells a side.
    pub(crate) fn longest(self, rules: &PileRules) -> u32 {
        match self {
            _ if self.is_quick(rules) => LONGEST,
            Self::Grundy if LineGrundy::suits(rules) => 4096,
            _ => rules.typed_moves().map_or(1024, |it| it.longest_table()),
        }
    }

    pub(crate) fn is_lost(self, value: u16) -> bool {
        match self {
            Self::Preference => Value::with_preference(value).outcome == Outcome::Loss,
            Self::Grundy => value == 0,
            Self::Count(forbidden) => u32::from(value) <= forbidden,
        }
    }

    /// Only a preference holds the remoteness, so from another layer that is 0.
    pub(crate) fn value(self, cell: u16) -> Value {
        match self {
            Self::Preference => Value::with_preference(cell),
            _ if self.is_lost(cell) => Value { outcome: Outcome::Loss, remoteness: 0 },
            _ => Value { outcome: Outcome::Win, remoteness: 0 },
        }
    }

    /// The layer must be the one that [`Self::holding`] gives for this quantity.
    pub(crate) fn read(self, quantity: Quantity, value: u16) -> u16 {
        match quantity {
            Quantity::Outcome => (!self.is_lost(value)).into(),
            Quantity::Remoteness => Value::with_preference(value).remoteness as u16,
            Quantity::Grundy => value,
        }
    }
}
