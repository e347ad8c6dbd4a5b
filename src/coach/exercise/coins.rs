//! A task on the coins, in which the machine answers a mistake by punishing it.

use crate::coach::general_advice::praise;
use crate::coach::hint::{Hint, HintStep};
use crate::coach::plain_advice::{explain_blunder, explain_win};
use crate::coach::verdict::{best_move, par_in_words};
use crate::coach::{Feedback, Verdict};
use crate::engine::{AnyMove, PileMove, Piles, Take, count};
use crate::game::{GameRecord, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Leave(Piles),
    /// Leave this, and see what the machine does with it.
    HandOver(Piles),
    TryEveryMove,
    WinningMove,
    FastestMove,
    Win,
    WinAtPar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    YourMove,
    /// The machine is about to take this.
    Reply(Take),
    /// The coins wait to be put back.
    Again,
    Solved,
}

pub(crate) struct CoinPuzzle {
    start: Piles,
    game: GameRecord,
    goal: Goal,
    phase: Phase,
    tried: Vec<Take>,
    /// Each mistake in a position earns the next step of its hint.
    hinted: Option<HintStep>,
    /// For the lessons that come before the gap and the partner.
    plain_words: bool,
}

impl CoinPuzzle {
    pub(in crate::coach) fn new(start: Piles, goal: Goal) -> Self {
        let game = GameRecord::dealt(start);
        Self {
            start,
            game,
            goal,
            phase: Phase::YourMove,
            tried: Vec::new(),
            hinted: None,
            plain_words: false,
        }
    }

    pub(in crate::coach) fn in_plain_words(self) -> Self {
        Self { plain_words: true, ..self }
    }

    pub(crate) fn record(&self) -> &GameRecord {
        &self.game
    }

    pub(in crate::coach) fn piles(&self) -> Piles {
        self.last_move().map_or(self.start, |last| last.after)
    }

    fn last_move(&self) -> Option<PileMove> {
        self.game.moves().last()?.on_two_piles()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn again_label(&self) -> &'static str {
        if self.goal == Goal::TryEveryMove { "Try another move" } else { "Try again" }
    }

    /// For the player's turn. The take is played unless it is beside the point.
    pub(crate) fn play(&mut self, take: Take) -> Feedback {
        let played = match PileMove::new(self.piles(), take) {
            Ok(played) => played,
            Err(why) => return Feedback::plain(Refusal::Illegal(why.to_string()).to_string()),
        };
        if let Some(objection) = self.objection(played) {
            return objection;
        }
        self.game.play(AnyMove::Piles(take)).ok();
        self.tried.push(take);
        let (phase, feedback) = self.judge(played);
        self.phase = phase;
        feedback
    }

    fn objection(&self, played: PileMove) -> Option<Feedback> {
        match self.goal {
            Goal::Leave(wanted) | Goal::HandOver(wanted) if played.after != wanted => {
                let take = Take::between(played.before, wanted)?;
                Some(Feedback::wrong(format!("That would leave {}. Take {take}.", played.after)))
            }
            Goal::TryEveryMove if self.tried.contains(&played.take) => {
                let take = self.untried().next()?.take;
                Some(Feedback::plain(format!("You have tried that one. Try taking {take}.")))
            }
            _ => None,
        }
    }

    fn untried(&self) -> impl Iterator<Item = PileMove> {
        PileMove::all_from(self.start).filter(|it| !self.tried.contains(&it.take))
    }

    fn judge(&mut self, played: PileMove) -> (Phase, Feedback) {
        let reply = best_move(played.after).map_or(Phase::Solved, |reply| Phase::Reply(reply.take));
        let taken = format!("You took {}, leaving {}.", played.take, played.after);
        match (self.goal, Verdict::in_plain_game(played)) {
            (Goal::Leave(_), _) => (Phase::Solved, Feedback::right(taken)),
            (Goal::HandOver(_) | Goal::TryEveryMove, _) => (reply, Feedback::plain(taken)),
            (_, Verdict::Blunder) => (reply, Feedback::wrong(taken)),
            (Goal::FastestMove | Goal::WinAtPar, Verdict::Slower) => {
                self.earn_hint();
                (Phase::Again, Feedback::wrong(format!("{taken} That wins, but not soonest.")))
            }
            _ if played.after.total() == 0 => {
                (Phase::Solved, Feedback::right("You took the last coin, and won."))
            }
            (Goal::Win | Goal::WinAtPar, _) => {
                self.hinted = None;
                (reply, Feedback::right(taken))
            }
            (_, Verdict::Slower) => (
                Phase::Solved,
                Feedback::right(self.game.moves().last().map(praise).unwrap_or_default()),
            ),
            (Goal::FastestMove, _) => {
                let par = par_in_words(played.before);
                (Phase::Solved, Feedback::right(format!("Right: that wins at par, in {par}.")))
            }
            _ if self.plain_words => (
                Phase::Solved,
                Feedback::right(format!(
                    "Right. The machine faces {}, and will lose.",
                    played.after
                )),
            ),
            _ => (Phase::Solved, Feedback::right(format!("Right. {}", explain_win(played)))),
        }
    }

    fn earn_hint(&mut self) {
        self.hinted = Some(HintStep::after(self.hinted));
    }

    fn hint(&self) -> Option<String> {
        let (step, hint) = (self.hinted?, Hint::for_game(&self.game));
        Some(if self.plain_words { hint.plain_words(step) } else { hint.words(step) })
    }

    /// Makes the machine's move, if one is due.
    pub(crate) fn reply(&mut self) -> Option<Feedback> {
        let Phase::Reply(take) = self.phase else { return None };
        let yours = self.last_move()?;
        let after = self.game.play(AnyMove::Piles(take)).ok()?.on_two_piles()?.after;
        let won = format!("You left {}, so the machine took {take} and won.", yours.after);
        let (phase, feedback) = match (self.goal, self.untried().count()) {
            (Goal::HandOver(_), _) => (Phase::Solved, Feedback::right(won)),
            (Goal::TryEveryMove, 0) => {
                let (start, moves) = (self.start, self.tried.len());
                let proved = format!("All {moves} moves lose, so {start} is a losing pair.");
                (Phase::Solved, Feedback::right(format!("{won} {proved}")))
            }
            (Goal::TryEveryMove, left) => {
                (Phase::Again, Feedback::plain(format!("{won} {} to go.", count(left, "move"))))
            }
            _ if Verdict::in_plain_game(yours) == Verdict::Blunder => {
                self.earn_hint();
                (Phase::Again, Feedback::wrong(explain_blunder(yours, Side::Machine)))
            }
            _ => {
                let taken = format!("The machine took {take}, leaving {after}.");
                (Phase::YourMove, Feedback::plain(taken))
            }
        };
        self.phase = phase;
        Some(feedback)
    }

    /// Puts the coins back to where they were before the player's last move.
    pub(crate) fn again(&mut self) -> Feedback {
        self.game = self.game.first(self.game.moves().len().saturating_sub(1) / 2 * 2);
        self.phase = Phase::YourMove;
        let back = format!("Back at {}.", self.piles());
        Feedback::plain(match self.hint() {
            Some(hint) => format!("{back} {hint}"),
            None if self.goal == Goal::TryEveryMove => {
                format!("{back} {} to go.", count(self.untried().count(), "move"))
            }
            None => back,
        })
    }
}
