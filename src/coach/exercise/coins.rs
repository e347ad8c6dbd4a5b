//! A task on the coins, in which the machine answers a mistake by punishing it.

use super::remark::{Remark, Response};
use crate::coach::hint::{Hint, HintStep};

use crate::coach::Verdict;
use crate::coach::verdict::{Praise, best_move, par};
use crate::engine::{AnyMove, PileMove, Piles, Take};
use crate::game::GameRecord;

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

    pub(crate) fn piles(&self) -> Piles {
        self.last_move().map_or(self.start, |last| last.after)
    }

    fn last_move(&self) -> Option<PileMove> {
        self.game.moves().last()?.on_two_piles()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn wants_every_move(&self) -> bool {
        self.goal == Goal::TryEveryMove
    }

    /// For the player's turn. The take is played unless it is beside the point.
    pub(crate) fn play(&mut self, take: Take) -> Response {
        let played = match PileMove::new(self.piles(), take) {
            Ok(played) => played,
            Err(why) => return Remark::Illegal(why).plain(),
        };
        if let Some(objection) = self.objection(played) {
            return objection;
        }
        let praise =
            self.game.play(AnyMove::Piles(take)).map_or(Praise::Fastest, |step| Praise::of(&step));
        self.tried.push(take);
        let (phase, response) = self.judge(played, praise);
        self.phase = phase;
        response
    }

    fn objection(&self, played: PileMove) -> Option<Response> {
        match self.goal {
            Goal::Leave(wanted) | Goal::HandOver(wanted) if played.after != wanted => {
                let take = Take::between(played.before, wanted)?;
                Some(Remark::WouldLeave(played.after, take).wrong())
            }
            Goal::TryEveryMove if self.tried.contains(&played.take) => {
                let take = self.untried().next()?.take;
                Some(Remark::AlreadyTried(take).plain())
            }
            _ => None,
        }
    }

    fn untried(&self) -> impl Iterator<Item = PileMove> {
        PileMove::all_from(self.start).filter(|it| !self.tried.contains(&it.take))
    }

    fn judge(&mut self, played: PileMove, praise: Praise) -> (Phase, Response) {
        let reply = best_move(played.after).map_or(Phase::Solved, |reply| Phase::Reply(reply.take));
        let taken = Remark::YouTook(played);
        match (self.goal, Verdict::in_plain_game(played)) {
            (Goal::Leave(_), _) => (Phase::Solved, taken.right()),
            (Goal::HandOver(_) | Goal::TryEveryMove, _) => (reply, taken.plain()),
            (_, Verdict::Blunder) => (reply, taken.wrong()),
            (Goal::FastestMove | Goal::WinAtPar, Verdict::Slower) => {
                self.earn_hint();
                (Phase::Again, Remark::NotSoonest(played).wrong())
            }
            _ if played.after.total() == 0 => (Phase::Solved, Remark::LastCoin.right()),
            (Goal::Win | Goal::WinAtPar, _) => {
                self.hinted = None;
                (reply, taken.right())
            }
            (_, Verdict::Slower) => (Phase::Solved, Remark::Praise(praise).right()),
            (Goal::FastestMove, _) => (Phase::Solved, Remark::AtPar(par(played.before)).right()),
            _ if self.plain_words => (Phase::Solved, Remark::MachineFaces(played.after).right()),
            _ => (Phase::Solved, Remark::WinningMove(played).right()),
        }
    }

    fn earn_hint(&mut self) {
        self.hinted = Some(HintStep::after(self.hinted));
    }

    /// Makes the machine's move, if one is due.
    pub(crate) fn reply(&mut self) -> Option<Response> {
        let Phase::Reply(take) = self.phase else { return None };
        let yours = self.last_move()?;
        let reply = self.game.play(AnyMove::Piles(take)).ok()?.on_two_piles()?;
        let (phase, response) = match (self.goal, self.untried().count()) {
            (Goal::HandOver(_), _) => (Phase::Solved, Remark::MachineWon(reply).right()),
            (Goal::TryEveryMove, 0) => {
                (Phase::Solved, Remark::EveryMoveLoses(reply, self.start, self.tried.len()).right())
            }
            (Goal::TryEveryMove, left) => {
                (Phase::Again, Remark::MachineWonWithMore(reply, left).plain())
            }
            _ if Verdict::in_plain_game(yours) == Verdict::Blunder => {
                self.earn_hint();
                (Phase::Again, Remark::Blunder(yours).wrong())
            }
            _ => (Phase::YourMove, Remark::MachineTook(reply).plain()),
        };
        self.phase = phase;
        Some(response)
    }

    /// Puts the coins back to where they were before the player's last move.
    pub(crate) fn again(&mut self) -> Response {
        self.game = self.game.first(self.game.moves().len().saturating_sub(1) / 2 * 2);
        self.phase = Phase::YourMove;
        let piles = self.piles();
        let remark = match self.hinted {
            Some(step) => {
                let hint = Box::new(Hint::for_game(&self.game));
                Remark::BackWithHint { piles, hint, step, knows_gap: !self.plain_words }
            }
            None if self.wants_every_move() => Remark::BackWithMore(piles, self.untried().count()),
            None => Remark::Back(piles),
        };
        remark.plain()
    }
}
