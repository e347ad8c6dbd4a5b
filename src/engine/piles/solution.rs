//! A solved position.

use super::{Answer, Method, PileGame, PilePosition, Piles, Position, Take, Verdict};
use crate::engine::sorted_by;
use crate::engine::{Number, Outcome, Ranking, Value};

/// How a position ends with best play, and how to play it. A move is the position it leads to.
#[derive(Clone, Debug)]
pub struct Solution(pub(super) Solved);

#[derive(Clone, Debug)]
pub(super) enum Solved {
    /// In the plain game, or in what is left of a game after its pass.
    Closed(Answer<Number>, bool),
    Tabled {
        outcome: Outcome,
        remoteness: Number,
        wins: Vec<Position>,
        best: Option<Position>,
    },
}

impl Solution {
    /// `value` is asked about the positions that a take of coins leaves.
    pub(crate) fn of(game: &PileGame, at: PilePosition, value: impl Fn(Piles) -> Value) -> Self {
        let (rules, before) = (&game.rules, at.piles);
        let mut options = rules.options(before);
        options.retain(|&after| !at.take_to(rules, after).is_some_and(|take| at.forbids(take)));
        // Among equals, a take from both comes first, then the left, the right and the pass.
        options = sorted_by(options, |it| {
            2 * u64::from(it.left == before.left) + u64::from(it.right == before.right)
        });
        options.extend(at.can_pass(rules).then_some(before));
        let ranking = Ranking::new(options, |&after| match after == before {
            true => game.worth(at, Take::Pass),
            false => value(after).one_move_earlier(),
        });
        let best = ranking.all().get(at.blocks_due(rules).unwrap_or(0) as usize);
        let ended =
            Value { outcome: rules.endings.at(before).unwrap_or(rules.when_stuck), remoteness: 0 };
        let Value { outcome, remoteness } = best.map_or(ended, |it| it.1);
        let reached = |&(after, _): &(Piles, Value)| Position {
            passed: at.passed || after == before,
            ..after.into()
        };
        let wins = ranking.wins().iter().filter(|_| outcome == Outcome::Win).map(reached).collect();
        let remoteness = u64::from(remoteness).into();
        Self(Solved::Tabled { outcome, remoteness, wins, best: best.map(reached) })
    }

    pub(in crate::engine) fn verdict(&self) -> Verdict {
        let method = if let Solved::Closed(..) = self.0 { Method::Formula } else { Method::Table };
        Verdict {
            outcome: self.outcome(),
            winning_move: self.winning_moves().into_iter().next(),
            method,
        }
    }

    /// How it ends for the player to move.
    pub fn outcome(&self) -> Outcome {
        match self.0 {
            Solved::Closed(Answer { outcome, .. }, _) | Solved::Tabled { outcome, .. } => outcome,
        }
    }

    /// The moves left, of both sides, when the winner hurries and the loser delays.
    pub fn remoteness(&self) -> &Number {
        match &self.0 {
            Solved::Closed(Answer { remoteness, .. }, _) | Solved::Tabled { remoteness, .. } => {
                remoteness
            }
        }
    }

    /// Every winning move, the fastest first. A losing position has none.
    pub fn winning_moves(&self) -> Vec<Position> {
        match self.0 {
            Solved::Closed(ref answer, passed) => {
                answer.winning().map(|piles| Position { piles: piles.clone(), passed }).collect()
            }
            Solved::Tabled { ref wins, .. } => wins.clone(),
        }
    }

    /// A fastest win, or else a longest defence. There is none at the end of a game.
    /// Under `blocking` it is the best move that the opponent cannot also forbid.
    pub fn best_move(&self) -> Option<Position> {
        match self.0 {
            Solved::Closed(ref answer, passed) => {
                answer.best().map(|piles| Position { piles: piles.clone(), passed })
            }
            Solved::Tabled { ref best, .. } => best.clone(),
        }
    }
}
