//! Help with the position on the table, a step at a time.

use super::plain_advice::{WinningIdea, gap_works};
use super::verdict::best_step;
use crate::engine::{AnyPosition, AnyStep, Outcome, PileMove};
use crate::game::{GameRecord, LiveGame, Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HintStep {
    Idea,
    Pair,
    Move,
}

impl HintStep {
    /// The last step repeats.
    pub(super) fn after(given: Option<Self>) -> Self {
        match given {
            None => Self::Idea,
            Some(Self::Idea) => Self::Pair,
            Some(Self::Pair | Self::Move) => Self::Move,
        }
    }
}

pub(super) struct Hint<'a> {
    position: &'a AnyPosition,
    /// Whom it speaks to.
    side: Side,
    /// The fastest.
    pub(super) win: Option<AnyStep>,
    /// Without a win: the last position that the same side could have won, and the moves that
    /// led to it.
    pub(super) last_won: Option<(usize, &'a AnyPosition)>,
}

impl<'a> Hint<'a> {
    pub(super) fn for_game(record: &'a GameRecord) -> Self {
        let (position, now) = (record.position(), record.moves().len());
        let is_won = |position: &AnyPosition| position.value_to_act().outcome == Outcome::Win;
        let win = best_step(position).filter(|_| is_won(position));
        let side = |moves| record.side_at(Seats::YOU_FIRST, moves);
        let earlier =
            (0..if win.is_some() { 0 } else { now }).filter(|&moves| side(moves) == side(now));
        let last_won =
            earlier.map(|moves| (moves, record.position_after(moves))).rfind(|it| is_won(it.1));
        Self { position, side: Side::You, win, last_won }
    }

    pub(super) fn for_player(live: &'a LiveGame) -> Self {
        Self { side: live.turn().unwrap_or(Side::You), ..Self::for_game(live.record()) }
    }

    /// Without the gap or the partner.
    pub(super) fn plain_words(&self, step: HintStep) -> String {
        match (&self.win, step) {
            (Some(win), HintStep::Idea) if win.after().result().is_none() => {
                "Leave the machine with no good move.".to_owned()
            }
            (Some(win), HintStep::Pair) => win.second_hint(),
            _ => self.words(step),
        }
    }

    pub(super) fn words(&self, step: HintStep) -> String {
        let Some(win) = &self.win else {
            let past = match self.last_won {
                Some((_, won)) => format!("{} held the win at {won}.", self.side.name()),
                None => format!("{} never held the win.", self.side.name()),
            };
            return format!("{} {past}", self.position.why_lost());
        };
        match (step, win.in_plain_game()) {
            (HintStep::Idea, Some(plain)) => idea(plain).to_owned(),
            (HintStep::Idea, None) => win.first_hint(),
            (HintStep::Pair, Some(plain)) => aim(plain),
            (HintStep::Pair, None) => win.second_hint(),
            (HintStep::Move, _) if win.is_block() => format!("{}. Press Done.", win.order()),
            (HintStep::Move, _) => format!("{}.", win.order()),
        }
    }
}

fn idea(win: PileMove) -> &'static str {
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles | WinningIdea::OnePile => "The last coin is within reach.",
        WinningIdea::Gap => "Look at the gap between the piles, and take from both.",
        WinningIdea::Partner(_) if gap_works(win.before) => {
            "The gap wins, but a partner is faster: take from one pile."
        }
        WinningIdea::Partner(_) => {
            "The gap cannot work here, so take from one pile. Look for a pile’s partner."
        }
    }
}

fn aim(win: PileMove) -> String {
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles | WinningIdea::OnePile => format!("Aim for {}.", win.after),
        WinningIdea::Gap => {
            format!("Aim for {}, the pair with gap {}.", win.after, win.after.gap())
        }
        WinningIdea::Partner(kept) => format!("Aim for {}, the pair that holds {kept}.", win.after),
    }
}
