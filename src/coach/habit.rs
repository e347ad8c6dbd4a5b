//! The kinds of blunder that players make again and again.

use std::cmp::Reverse;

use super::plain_advice::gap_works;
use super::verdict::winning_moves;
use super::{Lesson, Review, Verdict};
use crate::engine::{Move, Source, Take};
use crate::game::LiveGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    EqualPiles,
    EmptyPile,
    GapMisused,
    OneOff,
    MissedBoth,
}

impl Habit {
    /// Where several fit a blunder, the first is named.
    const ALL: [Self; 5] =
        [Self::EqualPiles, Self::EmptyPile, Self::GapMisused, Self::OneOff, Self::MissedBoth];

    pub(crate) fn behind(played: Move) -> Option<Self> {
        let is_blunder = Verdict::of(played) == Verdict::Blunder;
        Self::ALL.into_iter().find(|habit| is_blunder && habit.fits(played))
    }

    fn fits(self, Move { before, take, after }: Move) -> bool {
        let mut wins = winning_moves(before).map(|it| it.take);
        match self {
            Self::EqualPiles => after.gap() == 0,
            Self::EmptyPile => after.smaller() == 0,
            Self::GapMisused => take.source() == Some(Source::Both) && !gap_works(before),
            Self::OneOff => {
                wins.any(|win| matches!((win, take), (Take::From(a, m), Take::From(b, n)) if a == b && m.abs_diff(n) == 1))
            }
            Self::MissedBoth => {
                take.source() != Some(Source::Both) && wins.all(|win| win.source() == Some(Source::Both))
            }
        }
    }

    /// How many of these games the player lost to each habit, the costliest first.
    pub(crate) fn costs(games: &[LiveGame]) -> [(Self, usize); 5] {
        let fatal_move =
            |game: &LiveGame| (game.record().start(), Review::of(game).your_fatal_move());
        let mut fatal_moves: Vec<_> =
            games.iter().filter(|it| it.record().rules().is_plain()).map(fatal_move).collect();
        // An undo can give one blunder several endings.
        fatal_moves.dedup();
        let habits: Vec<_> = fatal_moves.into_iter().filter_map(|(_, it)| it?.habit()).collect();
        let mut costs = Self::ALL.map(|it| (it, habits.iter().filter(|&&one| one == it).count()));
        costs.sort_by_key(|&(_, games)| Reverse(games));
        costs
    }

    /// Within a sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::EqualPiles => "leaving equal piles",
            Self::EmptyPile => "leaving an empty pile",
            Self::GapMisused => "using the gap where it cannot work",
            Self::OneOff => "being one off a pair",
            Self::MissedBoth => "missing a take from both",
        }
    }

    pub(crate) fn cure(self) -> Lesson {
        match self {
            Self::EqualPiles | Self::EmptyPile => Lesson::Gifts,
            Self::GapMisused => Lesson::Partner,
            Self::OneOff => Lesson::FourPairs,
            Self::MissedBoth => Lesson::Gap,
        }
    }
}
