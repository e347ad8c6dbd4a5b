//! The perfect machine, and the rivals who see only so many moves ahead.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::engine::{AnyMove, AnyPosition, AnyStep, Outcome, Ranking, Size, Value};

/// Who plays for the computer, the weakest first. Saves hold these names.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) enum Opponent {
    Mouse,
    Magpie,
    Owl,
    Fox,
    Dragon,
    #[default]
    Machine,
}

/// A position's best moves, and those that a rival picks among when it sees no win.
pub(super) struct Options {
    pub(super) ranking: Ranking<AnyStep>,
    pub(super) sample: Ranking<AnyStep>,
}

impl Options {
    pub(super) fn at(position: &AnyPosition, rng: &mut impl Rng) -> Self {
        let sample = position.sample(&mut |range| rng.random_range(range));
        Self { ranking: position.ranking(), sample }
    }

    /// Those that are picked among at random, by a player who sees so many moves ahead.
    pub(super) fn open_to(&self, horizon: u32) -> &[(AnyStep, Value)] {
        let is_seen = |outcome, (_, worth): &(AnyStep, Value)| {
            worth.outcome == outcome && worth.remoteness <= horizon
        };
        let (best, all) = (self.ranking.best(), self.sample.all());
        // The quickest losses come last.
        let safe = &all[..all.partition_point(|it| !is_seen(Outcome::Loss, it))];
        let sees_a_win = best.first().is_some_and(|it| is_seen(Outcome::Win, it));
        if sees_a_win || safe.is_empty() { best } else { safe }
    }
}

impl Opponent {
    pub(crate) const ALL: [Self; 6] =
        [Self::Mouse, Self::Magpie, Self::Owl, Self::Fox, Self::Dragon, Self::Machine];

    /// How many moves ahead it sees, counting both sides'.
    pub(crate) fn horizon(self) -> u32 {
        [1, 2, 4, 6, 10, u32::MAX][self as usize]
    }

    /// As links and the command line have it.
    pub(crate) fn name(self) -> &'static str {
        ["mouse", "magpie", "owl", "fox", "dragon", "machine"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_rival(self) -> bool {
        self != Self::Machine
    }

    /// The size of deal at which it meets a player on the road.
    pub(crate) fn size(self) -> Size {
        match self {
            Self::Mouse | Self::Magpie | Self::Owl => Size::Small,
            Self::Fox => Size::Medium,
            Self::Dragon | Self::Machine => Size::Large,
        }
    }

    /// There is none once the game is over.
    pub(super) fn choose(self, position: &AnyPosition, rng: &mut impl Rng) -> Option<AnyMove> {
        let (step, _) = match self {
            Self::Machine => position.ranking().best().choose(rng)?.clone(),
            rival => Options::at(position, rng).open_to(rival.horizon()).choose(rng)?.clone(),
        };
        Some(step.action())
    }
}

/// How long the machine waits before it replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pause {
    Millis(u16),
    UntilAsked,
}

impl Default for Pause {
    fn default() -> Self {
        Self::Millis(600)
    }
}

#[cfg(test)]
mod tests;
