//! Help with the position on the table, a step at a time.

use super::verdict::best_step;
use crate::engine::{AnyPosition, AnyStep, Outcome};
use crate::game::{GameRecord, LiveGame, Player, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Pair,
    Move,
}

impl HintStep {
    /// The last step repeats.
    pub(super) fn after(given: Option<Self>) -> Self {
        match given {
            None => Self::Idea,
            Some(Self::Idea) => Self::Pair,
            Some(Self::Pair | Self::Move) => Self::Move,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) position: AnyPosition,
    /// Whom it speaks to.
    pub(crate) side: Player,
    /// The fastest.
    pub(crate) win: Option<AnyStep>,
    /// Without a win: the last position that the same side could have won, and the moves that
    /// led to it.
    pub(crate) last_won: Option<(usize, AnyPosition)>,
}

impl Hint {
    pub(crate) fn for_game(record: &GameRecord) -> Self {
        let (position, now) = (record.position(), record.moves().len());
        let is_won = |position: &AnyPosition| position.value_to_act().outcome == Outcome::Win;
        let win = best_step(position).filter(|_| is_won(position));
        let side = |moves| record.side_at(Seats::YOU_FIRST, moves);
        let earlier =
            (0..if win.is_some() { 0 } else { now }).filter(|&moves| side(moves) == side(now));
        let last_won =
            earlier.map(|moves| (moves, record.position_after(moves))).rfind(|it| is_won(it.1));
        let last_won = last_won.map(|(moves, won)| (moves, won.clone()));
        Self { position: position.clone(), side: Player::YOU, win, last_won }
    }

    pub(super) fn for_player(live: &LiveGame) -> Self {
        Self {
            side: live.player(live.turn().unwrap_or(Side::You)),
            ..Self::for_game(live.record())
        }
    }
}
