//! A position or a move together with its game, so that it cannot be read under other rules.

use std::fmt;
use std::sync::Arc;

use super::{Game, RandomInRange, Value};

pub(crate) struct GamePosition<G: Game> {
    pub(crate) game: Arc<G>,
    pub(crate) at: G::Position,
}

/// A move that the rules accepted.
pub(crate) struct Step<G: Game> {
    pub(crate) game: Arc<G>,
    pub(crate) before: G::Position,
    pub(crate) action: G::Move,
    pub(crate) after: G::Position,
}

impl<G: Game> GamePosition<G> {
    pub(crate) fn new(game: &Arc<G>, at: G::Position) -> Self {
        Self { game: Arc::clone(game), at }
    }

    fn step(&self, action: G::Move) -> Step<G> {
        let (game, before) = (Arc::clone(&self.game), self.at);
        Step { after: game.after(before, action), game, before, action }
    }

    pub(crate) fn play(&self, meant: G::Move) -> Result<Step<G>, G::Illegal> {
        Ok(self.step(self.game.check(self.at, meant)?))
    }

    /// As [`Game::shortlist`].
    pub(crate) fn shortlist(&self) -> impl Iterator<Item = Step<G>> {
        self.game.shortlist(self.at).into_iter().map(|action| self.step(action))
    }

    /// As [`Game::sample`].
    pub(crate) fn sample(&self, random: RandomInRange) -> impl Iterator<Item = Step<G>> {
        self.game.sample(self.at, random).into_iter().map(|action| self.step(action))
    }
}

impl<G: Game> Step<G> {
    /// For the player who makes it, counted from before they do.
    pub(crate) fn worth(&self) -> Value {
        let left = self.game.value(self.after);
        if self.game.is_forbidding(self.before) {
            left.for_opponent()
        } else {
            left.one_move_earlier()
        }
    }
}

// Deriving these would ask the same of the game, which holds tables.

impl<G: Game> Clone for GamePosition<G> {
    fn clone(&self) -> Self {
        Self::new(&self.game, self.at)
    }
}

impl<G: Game> Clone for Step<G> {
    fn clone(&self) -> Self {
        Self { game: Arc::clone(&self.game), ..*self }
    }
}

/// The rules are not compared.
impl<G: Game> PartialEq for GamePosition<G> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl<G: Game> PartialEq for Step<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.before, self.action) == (other.before, other.action)
    }
}

impl<G: Game> fmt::Debug for GamePosition<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at.fmt(f)
    }
}

impl<G: Game> fmt::Debug for Step<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} from {:?}", self.action, self.before)
    }
}
