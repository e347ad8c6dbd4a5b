//! What a solver needs to know about a game of two piles, or the way to another board.

use std::panic::RefUnwindSafe;

use super::boards::Board;
use super::line::{Line, Stride};
use super::{Number, Outcome, Piles};

/// No game is cut short at a pile above this.
pub(super) const LARGEST_ENDING: u32 = 99;

/// What a turn holds besides taking coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twist {
    None,
    /// A take from both piles may be unequal.
    Uneven,
    Split,
    /// After it, the game is the plain one.
    Pass,
    /// The opponent first forbids up to so many moves.
    Forbid(u32),
}

/// Each default is the plain game's, so a variant says only how it differs.
pub(super) trait Rules: Send + Sync + RefUnwindSafe {
    /// For a game that is not played on two piles. The rest of this trait then does not apply.
    fn board(&self) -> Option<&dyn Board> {
        None
    }

    /// The moves, if they all run along fixed directions. Tables then take constant time a cell.
    fn strides(&self) -> Option<Vec<Stride>> {
        Some(Stride::QUEEN.to_vec())
    }

    /// The moves, if they do not. Either pile alone can then be taken from freely, and this adds
    /// the rest. No move may raise the larger pile, or keep the total.
    fn add_lines(&self, _from: Piles, _lines: &mut Vec<Line>) {}

    /// The outcome for a player who faces this, if it ends the game by decree.
    /// Otherwise whoever cannot move loses.
    fn ending(&self, _piles: Piles) -> Option<Outcome> {
        None
    }

    fn twist(&self) -> Twist {
        Twist::None
    }

    /// Why a take that the piles have the coins for is not a move, as a clause.
    fn objection(&self, _before: Piles, _after: Piles) -> String {
        SAME_FROM_BOTH.to_owned()
    }

    /// Whether a formula calls these piles lost, if one is known. The smaller comes first.
    fn is_lost(&self, _piles: &[Number; 2]) -> Option<bool> {
        None
    }

    /// The most digits that the formula takes.
    fn formula_digits(&self) -> usize {
        Number::MOST_DIGITS
    }

    /// The losing pair of this number, if a formula gives it.
    fn pair(&self, _n: &Number) -> Option<[Number; 2]> {
        None
    }

    /// How many losing pairs there are, if they come to an end.
    fn pair_count(&self) -> Option<u64> {
        None
    }
}

pub(super) const SAME_FROM_BOTH: &str = "a take from both piles must be the same from each";
