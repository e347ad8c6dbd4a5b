//! What a solver needs to know about a game.

use super::Outcome;

/// A finite game for two, in which the players move in turn.
pub(crate) trait Rules {
    type Position;

    /// Every position that one move leads to.
    fn options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position>;

    /// How a position without options ends for the player who faces it.
    fn verdict(&self, position: &Self::Position) -> Outcome;
}
