//! How good a move is.

use crate::engine::{AnyPosition, AnyStep, Outcome, PileMove, PileRuleSet, Piles, Source, Value};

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
    pub(super) fn of(played: &AnyStep) -> Self {
        Self::comparing(played.before().value_to_act(), played.worth())
    }

    pub(super) fn in_plain_game(played: PileMove) -> Self {
        Self::comparing(value(played.before), value(played.after).one_move_earlier())
    }

    fn comparing(best: Value, worth: Value) -> Self {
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
}

fn value(piles: Piles) -> Value {
    PileRuleSet::plain().values.of(piles)
}

/// Whether the player to move loses the plain game.
pub(super) fn is_lost(piles: Piles) -> bool {
    value(piles).outcome == Outcome::Loss
}

pub(super) fn winning_moves(piles: Piles) -> impl Iterator<Item = PileMove> {
    PileMove::all_from(piles).filter(|it| is_lost(it.after))
}

pub(super) fn par(piles: Piles) -> u32 {
    value(piles).par()
}

/// A fastest win or a longest defence. Among equals, a take from both is the easiest to explain.
pub(super) fn best_step(position: &AnyPosition) -> Option<AnyStep> {
    let is_from_both = |step: &AnyStep| {
        step.on_two_piles().is_some_and(|it| it.take.source() == Some(Source::Both))
    };
    position.ranking().best().iter().map(|it| &it.0).min_by_key(|it| !is_from_both(it)).cloned()
}

/// In the plain game.
pub(super) fn best_move(piles: Piles) -> Option<PileMove> {
    best_step(&PileRuleSet::plain().position(piles))?.on_two_piles()
}

pub(crate) fn fastest_win(piles: Piles) -> Option<PileMove> {
    best_move(piles).filter(|_| !is_lost(piles))
}

/// How many of the mover's own turns lie between the ends of the games that two moves lead to.
/// It is 0 where one ends on the mover's turn, and the other on the reply to it.
pub(crate) fn turns_apart(one: &AnyStep, other: &AnyStep) -> u32 {
    one.worth().remoteness.div_ceil(2).abs_diff(other.worth().remoteness.div_ceil(2))
}

/// For any winning move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Praise {
    Fastest,
    /// This wins so many moves sooner.
    Slower(Box<AnyStep>, u32),
}

impl Praise {
    pub(super) fn of(win: &AnyStep) -> Self {
        let best = best_step(&win.before()).filter(|_| Verdict::of(win) == Verdict::Slower);
        best.map_or(Self::Fastest, |best| {
            let sooner = turns_apart(win, &best);
            Self::Slower(Box::new(best), sooner)
        })
    }
}

/// What leaving a position comes to, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveValue {
    pub(crate) wins: bool,
    /// Of the position that is left.
    pub(crate) remoteness: u32,
}

impl MoveValue {
    pub(crate) fn of(worth: Value) -> Self {
        Self { wins: worth.outcome == Outcome::Win, remoteness: worth.remoteness.saturating_sub(1) }
    }
}
