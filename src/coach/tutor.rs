//! The help that goes with the game on the table: its hints, and a second try.

use super::hint::{Hint, HintStep};
use super::verdict::{Praise, Verdict};
use crate::engine::{AnyMove, AnyPosition, AnyStep};
use crate::game::{LiveGame, Player};

/// What a second try asks for.
#[derive(Clone, Copy)]
pub(crate) enum RetryTask {
    Forbid,
    Win,
    HoldOut,
}

/// What came of a second try.
pub(crate) enum Retry {
    Won(Praise),
    /// It is turned down. With who tried it.
    Blunder(Box<AnyStep>, Player),
}

impl Retry {
    /// There is nothing to say where the position is lost.
    pub(super) fn of(tried: AnyStep, by: Player) -> Option<Self> {
        match Verdict::of(&tried) {
            Verdict::Fastest | Verdict::Slower => Some(Self::Won(Praise::of(&tried))),
            Verdict::Blunder => Some(Self::Blunder(Box::new(tried), by)),
            Verdict::Longest | Verdict::Shorter => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Tutor {
    /// The last for this position.
    hint: Option<(HintStep, Hint)>,
    /// The next move is a second try, so a blunder is turned down.
    retrying: bool,
}

impl Tutor {
    /// Returns the task, if it is a person's turn.
    pub(crate) fn begin_retry(&mut self, live: &LiveGame) -> Option<RetryTask> {
        live.check_turn().ok()?;
        self.retrying = true;
        Some(match Hint::for_game(live.record()).win {
            Some(win) if win.is_block() => RetryTask::Forbid,
            Some(_) => RetryTask::Win,
            None => RetryTask::HoldOut,
        })
    }

    pub(crate) fn hides_answer(&self) -> bool {
        self.retrying
    }

    pub(crate) fn next_hint(&mut self, live: &LiveGame) -> (HintStep, &Hint) {
        let step = HintStep::after(self.hint.as_ref().map(|it| it.0));
        (step, &self.hint.insert((step, Hint::for_player(live))).1)
    }

    /// After a hint in a lost position: how many moves led to the last win, and where that was.
    pub(crate) fn way_back(&self) -> Option<&(usize, AnyPosition)> {
        self.hint.as_ref()?.1.last_won.as_ref()
    }

    /// For a person's move, before it is played.  There is nothing to say of a first try.
    pub(crate) fn judge_retry(&self, live: &LiveGame, meant: AnyMove) -> Option<Retry> {
        let tried = live.record().position().play(meant).ok().filter(|_| self.retrying)?;
        Retry::of(tried, live.player(live.turn()?))
    }

    pub(crate) fn note_move(&mut self) {
        *self = Self::default();
    }
}
