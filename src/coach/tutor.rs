//! The help that goes with the game on the table: its hints, and a second try.

use super::hint::{Hint, HintStep};
use super::plain_advice::judge_retry;
use super::{Feedback, Tone};
use crate::engine::{Spot, Take};
use crate::game::{GameRecord, LiveGame};

#[derive(Default)]
pub(crate) struct Tutor {
    /// How far the hint for this position has gone.
    hint: Option<HintStep>,
    /// Whether that hint cost the game its rank.
    cost_rank: bool,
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
        Some(format!("Back at {}, unranked. {task}.", live.record().spot()))
    }

    pub(crate) fn hides_answer(&self) -> bool {
        self.retrying
    }

    pub(crate) fn praise(&self) -> Option<&str> {
        self.praise.as_deref()
    }

    /// Returns the move to preview, once the hint has got that far.
    pub(crate) fn next_hint(&mut self, game: &GameRecord, cost_rank: bool) -> Option<Take> {
        self.cost_rank = cost_rank;
        match (self.hint.insert(HintStep::after(self.hint)), Hint::for_game(game).win) {
            (HintStep::Move, Some(win)) => Some(win.take),
            _ => None,
        }
    }

    pub(crate) fn hint_words(&self, live: &LiveGame) -> Option<String> {
        let words = match (self.hint?, Hint::for_player(live)) {
            (step, win @ Hint { win: Some(_), .. }) => {
                format!("Hint {} of 3: {}", step as u8 + 1, win.words(step))
            }
            (step, lost) => lost.words(step),
        };
        Some(words + if self.cost_rank { " The game is now unranked." } else { "" })
    }

    /// After a hint in a lost position: how many moves led to the last win, and where that was.
    pub(crate) fn way_back(&self, game: &GameRecord) -> Option<(usize, Spot)> {
        self.hint.and_then(|_| Hint::for_game(game).last_won)
    }

    /// For a person's move, before it is played. An error turns it down.
    pub(crate) fn vet(&mut self, live: &LiveGame, take: Take) -> Result<(), Feedback> {
        let moment = live.record().moment();
        let retried = moment.check(take).ok().filter(|_| self.retrying);
        match retried.zip(live.turn()).and_then(|(it, by)| judge_retry(moment, it, by.opponent())) {
            Some(verdict) if verdict.tone == Tone::Wrong => return Err(verdict),
            verdict => self.praise = verdict.map(|verdict| verdict.words),
        }
        Ok(())
    }

    pub(crate) fn note_move(&mut self) {
        (self.hint, self.retrying) = (None, false);
    }
}
