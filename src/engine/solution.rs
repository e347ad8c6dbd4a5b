//! A solved position.

use std::cmp::Reverse;

use super::{Answer, Number, Outcome, Piles, Position, Situation, Take, Value};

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
    /// `value` is asked about positions under the situation's own rules.
    pub(crate) fn of(situation: Situation, value: impl Fn(Piles) -> Value) -> Self {
        let Situation { rules, piles: before, .. } = situation;
        let mut options = rules.options(before);
        options.retain(|&after| {
            !Take::between(before, after).is_some_and(|take| situation.forbids(take))
        });
        let mut moves: Vec<_> =
            options.into_iter().map(|after| (value(after).one_move_earlier(), after)).collect();
        moves.extend(
            situation
                .check_move(Take::Pass)
                .ok()
                .filter(|_| before.total() > 0)
                .map(|pass| (situation.worth(pass), before)),
        );
        let rank = |&(worth, after): &(Value, Piles)| {
            (
                Reverse(worth.preference()),
                after.left == before.left,
                after.right == before.right,
                after,
            )
        };
        let forbidden = situation.blocks_due().unwrap_or(0) as usize;
        let best =
            (forbidden < moves.len()).then(|| *moves.select_nth_unstable_by_key(forbidden, rank).1);
        let ended = Value { outcome: rules.ending(before).unwrap_or(Outcome::Loss), remoteness: 0 };
        let Value { outcome, remoteness } = best.map_or(ended, |(worth, _)| worth);
        moves.retain(|(worth, _)| outcome == Outcome::Win && worth.outcome == Outcome::Win);
        moves.sort_unstable_by_key(rank);
        let reached =
            |(_, after): (Value, Piles)| Position { passed: after == before, ..after.into() };
        let (remoteness, wins) =
            (u64::from(remoteness).into(), moves.into_iter().map(reached).collect());
        Self(Solved::Tabled { outcome, remoteness, wins, best: best.map(reached) })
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
