//! What Hoard sounds like: the sound of each move, its samples, and the speaker that plays them.

mod speaker;
mod synth;

pub(crate) use speaker::Speaker;

use crate::engine::AnyStep;
use crate::game::{LiveGame, Played, Side};

/// A clink for each coin, and then a phrase if the game has ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sound {
    coins: u32,
    soft: bool,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Win,
    Par,
    Loss,
}

impl Sound {
    pub(crate) const ONE_COIN: Self = Self { coins: 1, soft: false, ending: None };

    /// A move that takes nothing, such as a pass, sounds as one coin.
    pub(crate) fn of_move(played: &Played) -> Self {
        let coins = match &played.what {
            AnyStep::Piles(step) => {
                step.before.piles.total().saturating_sub(step.after.piles.total())
            }
            AnyStep::Stacks(step) => step.action.total(),
            _ => 0,
        };
        Self { coins: coins.max(1), soft: played.by == Side::Machine, ending: None }
    }

    /// For the move that has just been played in `live`.
    pub(crate) fn in_game(played: &Played, live: &LiveGame) -> Self {
        let ending = live.winner().map(|winner| match winner {
            Side::Machine => Ending::Loss,
            _ if live.won_at_par() => Ending::Par,
            _ => Ending::Win,
        });
        Self { ending, ..Self::of_move(played) }
    }
}
