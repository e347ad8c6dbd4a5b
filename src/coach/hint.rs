//! Help with the position on the table, a step at a time.

use super::advice::{Way, gap_works};
use super::verdict::{fastest_win, is_lost};
use crate::engine::Piles;
use crate::game::{Game, Move};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    /// The fastest.
    Win(Move),
    Lost {
        piles: Piles,
        /// The last position that the same side could have won, and the moves that led to it.
        last_won: Option<(usize, Piles)>,
    },
}

impl Hint {
    pub(super) fn for_game(game: &Game) -> Self {
        let piles = game.piles();
        fastest_win(piles).map(Self::Win).unwrap_or_else(|| {
            let own_turns = game.moves().iter().enumerate().rev().skip(1).step_by(2);
            let mut positions = own_turns.map(|(index, played)| (index, played.before));
            Self::Lost { piles, last_won: positions.find(|&(_, piles)| !is_lost(piles)) }
        })
    }

    /// Without the gap or the partner.
    pub(super) fn plain_words(self, step: HintStep) -> String {
        match (self, step) {
            (Self::Win(win), HintStep::Idea) if win.after.total() > 0 => {
                "Leave the machine with no good move.".to_owned()
            }
            (Self::Win(win), HintStep::Pair) => format!("Aim for {}.", win.after),
            _ => self.words(step),
        }
    }

    pub(super) fn words(self, step: HintStep) -> String {
        match self {
            Self::Win(win) => match step {
                HintStep::Idea => idea(win).to_owned(),
                HintStep::Pair => aim(win),
                HintStep::Move => format!("Take {}, leaving {}.", win.take, win.after),
            },
            Self::Lost { piles, last_won } => {
                let past = match last_won {
                    Some((_, won)) => format!("You held the win at {won}."),
                    None => "You never held the win.".to_owned(),
                };
                format!("{piles} is a losing pair: every move loses. {past}")
            }
        }
    }
}

fn idea(win: Move) -> &'static str {
    match Way::of(win) {
        Way::EqualPiles | Way::OnePile => "The last coin is within reach.",
        Way::Gap => "Look at the gap between the piles.",
        Way::Partner(_) if gap_works(win.before) => "The gap wins, but a partner is faster.",
        Way::Partner(_) => "The gap cannot work here. Look for a pile’s partner.",
    }
}

fn aim(win: Move) -> String {
    match Way::of(win) {
        Way::EqualPiles | Way::OnePile => format!("Aim for {}.", win.after),
        Way::Gap => format!("Aim for {}, the pair with gap {}.", win.after, win.after.gap()),
        Way::Partner(kept) => format!("Aim for {}, the pair that holds {kept}.", win.after),
    }
}
