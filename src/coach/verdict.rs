//! How good a move is.

use crate::engine::{Outcome, Piles, Source};
use crate::game::{Move, count, value};

/// The first three are for a move from a winning position, and the rest from a losing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Fastest,
    Slower,
    Blunder,
    Longest,
    Shorter,
}

impl Verdict {
    pub(crate) fn of(played: Move) -> Self {
        let (before, after) = (value(played.before), value(played.after));
        let keeps_pace = after.remoteness + 1 == before.remoteness;
        match (before.outcome, after.outcome) {
            (Outcome::Win, Outcome::Win) => Self::Blunder,
            (Outcome::Win, Outcome::Loss) if keeps_pace => Self::Fastest,
            (Outcome::Win, Outcome::Loss) => Self::Slower,
            (Outcome::Loss, _) if keeps_pace => Self::Longest,
            (Outcome::Loss, _) => Self::Shorter,
        }
    }

    /// As the command line gives it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Fastest => "fastest",
            Self::Slower => "slower",
            Self::Blunder => "blunder",
            Self::Longest => "longest",
            Self::Shorter => "shorter",
        }
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Fastest => "Fastest win",
            Self::Slower => "Slower win",
            Self::Blunder => "Loses the win",
            Self::Longest => "Longest defence",
            Self::Shorter => "Shorter defence",
        }
    }
}

/// Whether the player to move loses.
pub(super) fn is_lost(piles: Piles) -> bool {
    value(piles).outcome == Outcome::Loss
}

pub(super) fn winning_moves(piles: Piles) -> impl Iterator<Item = Move> {
    Move::all_from(piles).filter(|it| is_lost(it.after))
}

/// "3 moves".
pub(super) fn par_in_words(piles: Piles) -> String {
    count(value(piles).par() as usize, "move")
}

/// A fastest win or a longest defence. Among equals, a take from both is the easiest to explain.
pub(super) fn best_move(piles: Piles) -> Option<Move> {
    Move::all_from(piles)
        .filter(|&it| matches!(Verdict::of(it), Verdict::Fastest | Verdict::Longest))
        .min_by_key(|it| it.take.source != Source::Both)
}

pub(super) fn fastest_win(piles: Piles) -> Option<Move> {
    best_move(piles).filter(|_| !is_lost(piles))
}

/// How many of the mover's own turns lie between the ends of the games that two moves lead to.
pub(super) fn turns_apart(one: Move, other: Move) -> String {
    let plies = value(one.after).remoteness.abs_diff(value(other.after).remoteness);
    count(plies as usize / 2, "move")
}

/// What leaving a position comes to, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub(crate) wins: bool,
    /// Of the position that is left.
    pub(crate) remoteness: u32,
}

impl Prospect {
    pub(crate) fn of_leaving(piles: Piles) -> Self {
        Self { wins: is_lost(piles), remoteness: value(piles).remoteness }
    }

    /// "W10" or "L7".
    pub(crate) fn mark(self) -> String {
        format!("{}{}", if self.wins { 'W' } else { 'L' }, self.remoteness)
    }

    /// "wins, 10 moves left".
    pub(crate) fn words(self) -> String {
        let outcome = if self.wins { "wins" } else { "loses" };
        format!("{outcome}, {} left", count(self.remoteness as usize, "move"))
    }
}
