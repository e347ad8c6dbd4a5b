//! Help with the position on the table, a step at a time.

use super::general_advice;
use super::plain_advice::{WinningIdea, gap_works};
use super::verdict::best_within;
use crate::engine::{Moment, Move, Outcome, Spot, Step};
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

#[derive(Clone, Copy)]
pub(super) struct Hint<'a> {
    moment: Moment<'a>,
    /// Whom it speaks to.
    side: Side,
    /// The fastest.
    pub(super) win: Option<Step>,
    /// Without a win: the last position that the same side could have won, and the moves that
    /// led to it.
    pub(super) last_won: Option<(usize, Spot)>,
}

impl<'a> Hint<'a> {
    pub(super) fn for_game(game: &'a GameRecord) -> Self {
        let (moment, now) = (game.moment(), game.moves().len());
        let is_won = |moment: Moment| moment.value().outcome == Outcome::Win;
        let win = best_within(moment).filter(|_| is_won(moment));
        let side = |index| game.side_at(Seats::YOU_FIRST, index);
        let earlier = game.moments().take(if win.is_some() { 0 } else { now }).enumerate();
        let last_won = earlier.filter(|&(index, it)| side(index) == side(now) && is_won(it)).last();
        Self {
            moment,
            side: Side::You,
            win,
            last_won: last_won.map(|(index, it)| (index, it.spot)),
        }
    }

    pub(super) fn for_player(live: &'a LiveGame) -> Self {
        Self { side: live.turn().unwrap_or(Side::You), ..Self::for_game(live.record()) }
    }

    /// Without the gap or the partner.
    pub(super) fn plain_words(self, step: HintStep) -> String {
        match (self.win, step) {
            (Some(win), HintStep::Idea) if win.after.piles().total() > 0 => {
                "Leave the machine with no good move.".to_owned()
            }
            (Some(win), HintStep::Pair) => format!("Aim for {}.", win.after),
            _ => self.words(step),
        }
    }

    pub(super) fn words(self, step: HintStep) -> String {
        match (self.win, step) {
            (Some(win), HintStep::Idea) if self.moment.rules.is_plain() => {
                idea(win.on_piles()).to_owned()
            }
            (Some(win), HintStep::Pair) if self.moment.rules.is_plain() => aim(win.on_piles()),
            (Some(win), _) => general_advice::hint(self.moment, win, step),
            (None, _) => {
                let past = match self.last_won {
                    Some((_, won)) => format!("{} held the win at {won}.", self.side.name()),
                    None => format!("{} never held the win.", self.side.name()),
                };
                format!("{} {past}", general_advice::why_lost(self.moment))
            }
        }
    }
}

fn idea(win: Move) -> &'static str {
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

fn aim(win: Move) -> String {
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles | WinningIdea::OnePile => format!("Aim for {}.", win.after),
        WinningIdea::Gap => {
            format!("Aim for {}, the pair with gap {}.", win.after, win.after.gap())
        }
        WinningIdea::Partner(kept) => format!("Aim for {}, the pair that holds {kept}.", win.after),
    }
}
