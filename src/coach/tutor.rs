//! The help that goes with the game on the table: its hints, and a second try.

use super::general_advice::judge_retry;
use super::hint::{Hint, HintStep};
use super::{Feedback, Tone};
use crate::engine::{AnyMove, AnyPosition};
use crate::game::LiveGame;

/// The last hint for this position.
struct GivenHint {
    step: HintStep,
    words: String,
    way_back: Option<(usize, AnyPosition)>,
}

#[derive(Default)]
pub(crate) struct Tutor {
    hint: Option<GivenHint>,
    /// The next move is a second try, so a blunder is turned down.
    retrying: bool,
    /// For that try, until a person moves again.
    praise: Option<String>,
}

impl Tutor {
    /// Returns the task, if it is a person's turn.
    pub(crate) fn begin_retry(&mut self, live: &LiveGame) -> Option<String> {
        live.check_turn().ok()?;
        self.retrying = true;
        let task = match Hint::for_game(live.record()).win {
            Some(win) if win.is_block() => "Find what to forbid",
            Some(_) => "Find a winning move",
            None if !live.record().rules().is_plain() => {
                "It is lost, so hold out as long as you can"
            }
            None => "It is a losing pair, so hold out as long as you can",
        };
        Some(format!("Back at {}, unranked. {task}.", live.record().position()))
    }

    pub(crate) fn hides_answer(&self) -> bool {
        self.retrying
    }

    pub(crate) fn praise(&self) -> Option<&str> {
        self.praise.as_deref()
    }

    /// Returns the move to preview, once the hint has got that far.
    pub(crate) fn next_hint(&mut self, live: &LiveGame, cost_rank: bool) -> Option<AnyMove> {
        let (step, hint) =
            (HintStep::after(self.hint.as_ref().map(|it| it.step)), Hint::for_player(live));
        let words = match hint.win {
            Some(_) => format!("Hint {} of 3: {}", step as u8 + 1, hint.words(step)),
            None => hint.words(step),
        };
        let words = words + if cost_rank { " The game is now unranked." } else { "" };
        let way_back = hint.last_won.map(|(moves, position)| (moves, position.clone()));
        self.hint = Some(GivenHint { step, words, way_back });
        hint.win.filter(|_| step == HintStep::Move).map(|win| win.action())
    }

    pub(crate) fn hint_words(&self) -> Option<&str> {
        self.hint.as_ref().map(|hint| hint.words.as_str())
    }

    /// After a hint in a lost position: how many moves led to the last win, and where that was.
    pub(crate) fn way_back(&self) -> Option<&(usize, AnyPosition)> {
        self.hint.as_ref()?.way_back.as_ref()
    }

    /// For a person's move, before it is played. An error turns it down.
    pub(crate) fn check_retry(&mut self, live: &LiveGame, meant: AnyMove) -> Result<(), Feedback> {
        let retried = live.record().position().play(meant).ok().filter(|_| self.retrying);
        match retried.zip(live.turn()).and_then(|(it, by)| judge_retry(&it, by.opponent())) {
            Some(verdict) if verdict.tone == Tone::Wrong => return Err(verdict),
            verdict => self.praise = verdict.map(|verdict| verdict.words),
        }
        Ok(())
    }

    pub(crate) fn note_move(&mut self) {
        (self.hint, self.retrying) = (None, false);
    }
}
