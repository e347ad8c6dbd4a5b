//! Why a move wins, by the gap or by the partner, and what a blunder allows.

use super::verdict::fastest_win;
use crate::engine::{Pair, PileMove, Piles, Source};
use crate::game::Side;

/// The idea that finds a winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WinningIdea {
    EqualPiles,
    OnePile,
    Gap,
    /// Of the pile that the move leaves alone.
    Partner(u32),
}

impl WinningIdea {
    pub(super) fn of(win: PileMove) -> Self {
        match (win.take.source(), win.after.total()) {
            (Some(Source::Both), 0) => Self::EqualPiles,
            (_, 0) => Self::OnePile,
            (Some(Source::Both), _) => Self::Gap,
            (Some(Source::LEFT), _) => Self::Partner(win.after.right),
            _ => Self::Partner(win.after.left),
        }
    }
}

/// Whether a take from both reaches a losing pair.
pub(super) fn gap_works(piles: Piles) -> bool {
    piles.smaller() > Pair::with_gap(piles.gap()).low
}

pub(super) fn explain_win(win: PileMove) -> String {
    let PileMove { before, take, after } = win;
    let gap = before.gap();
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles => format!("The piles are equal: take {take}."),
        WinningIdea::OnePile => format!("Only one pile is left: take {take}."),
        WinningIdea::Gap => {
            format!("The gap is {gap}, and the losing pair with gap {gap} is {after}: take {take}.")
        }
        WinningIdea::Partner(kept) => {
            let partner = Pair::partner_of(kept);
            format!(
                "The partner of {kept} is {partner}: take {take}, leaving the losing pair {after}."
            )
        }
    }
}

/// For a position in which no take from both wins.
pub(super) fn explain_failed_gap(piles: Piles) -> String {
    format!(
        "The gap is {}, but its pair ({}) is out of reach.",
        piles.gap(),
        Pair::with_gap(piles.gap())
    )
}

/// "Leaving 9 and 11 lets the machine reach the losing pair 3 and 5."
pub(super) fn explain_blunder(blunder: PileMove, opponent: Side) -> String {
    let deed = match fastest_win(blunder.after).filter(|reply| reply.after.total() > 0) {
        Some(reply) => format!("reach the losing pair {}", reply.after),
        None => "take the last coin".to_owned(),
    };
    format!("Leaving {} lets {} {deed}.", blunder.after, opponent.lower_name())
}
