//! Why a move wins, by the gap or by the partner, and what a blunder allows.

use super::general_advice::order;
use super::verdict::{best_within, fastest_win, plain, turns_apart};
use super::{Feedback, Verdict};
use crate::engine::{Moment, Move, Pair, Piles, Source, Step};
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
    pub(super) fn of(win: Move) -> Self {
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

pub(super) fn explain_win(win: Move) -> String {
    let Move { before, take, after } = win;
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
pub(super) fn explain_blunder(blunder: Move, opponent: Side) -> String {
    let deed = match fastest_win(blunder.after).filter(|reply| reply.after.total() > 0) {
        Some(reply) => format!("reach the losing pair {}", reply.after),
        None => "take the last coin".to_owned(),
    };
    format!("Leaving {} lets {} {deed}.", blunder.after, opponent.lower_name())
}

/// Praise for any winning move, with the fastest if this was not it.
pub(super) fn praise(win: Move) -> String {
    praise_within(plain(win.before), win.into())
}

fn praise_within(moment: Moment, win: Step) -> String {
    match best_within(moment).filter(|_| Verdict::within(moment, win) == Verdict::Slower) {
        Some(best) if best.after == best.before || moment.rules.board().is_some() => {
            format!("That wins, though not the soonest: {}", order(best))
        }
        Some(best) => {
            format!(
                "That wins, though {} wins {} sooner.",
                best.after,
                turns_apart(moment, win, best)
            )
        }
        None => "That is the fastest win.".to_owned(),
    }
}

/// For a second try at a position. A blunder is turned down without giving the answer away.
/// There is nothing to say where the position is lost.
pub(super) fn judge_retry(moment: Moment, tried: Step, opponent: Side) -> Option<Feedback> {
    match Verdict::within(moment, tried) {
        Verdict::Blunder if tried.after == tried.before || moment.rules.board().is_some() => {
            Some(Feedback::wrong(format!("That lets {} win. Try again.", opponent.lower_name())))
        }
        Verdict::Fastest | Verdict::Slower => Some(Feedback::right(praise_within(moment, tried))),
        // The pair that the opponent would reach is often the answer itself.
        Verdict::Blunder => Some(Feedback::wrong(format!(
            "Leaving {} lets {} win. Try another move.",
            tried.after,
            opponent.lower_name()
        ))),
        Verdict::Longest | Verdict::Shorter => None,
    }
}
