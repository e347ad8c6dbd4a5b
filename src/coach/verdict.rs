//! How good a move is.

use crate::engine::{Moment, Move, Outcome, Piles, RuleSet, Source, Step, Value};
use crate::game::count;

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
    /// In the plain game.
    pub(crate) fn of(played: Move) -> Self {
        Self::within(plain(played.before), played.into())
    }

    pub(super) fn within(moment: Moment, played: Step) -> Self {
        let (best, worth) = (moment.value(), moment.worth(played));
        match (best.outcome, worth.outcome) {
            (Outcome::Win, Outcome::Loss) => Self::Blunder,
            (Outcome::Win, _) if worth == best => Self::Fastest,
            (Outcome::Win, _) => Self::Slower,
            (Outcome::Loss, _) if worth == best => Self::Longest,
            (Outcome::Loss, _) => Self::Shorter,
        }
    }

    /// As the command line gives it.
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

pub(super) fn plain(piles: Piles) -> Moment<'static> {
    Moment::new(RuleSet::plain(), piles.into())
}

fn value(piles: Piles) -> Value {
    plain(piles).value()
}

/// Whether the player to move loses the plain game.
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
pub(super) fn best_within(moment: Moment) -> Option<Step> {
    moment.best().into_iter().min_by_key(|it| it.take.source() != Some(Source::Both))
}

pub(super) fn best_move(piles: Piles) -> Option<Move> {
    best_within(plain(piles)).map(Step::on_piles)
}

pub(super) fn fastest_win(piles: Piles) -> Option<Move> {
    best_move(piles).filter(|_| !is_lost(piles))
}

/// How many of the mover's own turns lie between the ends of the games that two moves lead to.
pub(super) fn turns_apart(moment: Moment, one: Step, other: Step) -> String {
    let plies = moment.worth(one).remoteness.abs_diff(moment.worth(other).remoteness);
    count(plies as usize / 2, "move")
}

/// What leaving a position comes to, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveValue {
    pub(crate) wins: bool,
    /// Of the position that is left.
    pub(crate) remoteness: u32,
}

impl MoveValue {
    pub(crate) fn of(moment: Moment, played: Step) -> Self {
        let worth = moment.worth(played);
        Self { wins: worth.outcome == Outcome::Win, remoteness: worth.remoteness.saturating_sub(1) }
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
