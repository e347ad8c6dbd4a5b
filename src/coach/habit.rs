//! The kinds of blunder that players make again and again.

use super::verdict::winning_moves;
use super::winning_idea::gap_works;
use super::{Lesson, Verdict};
use crate::engine::{PileMove, Source, Take};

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
    pub(super) const ALL: [Self; 5] =
        [Self::EqualPiles, Self::EmptyPile, Self::GapMisused, Self::OneOff, Self::MissedBoth];

    pub(crate) fn behind(played: PileMove) -> Option<Self> {
        let is_blunder = Verdict::in_plain_game(played) == Verdict::Blunder;
        Self::ALL.into_iter().find(|habit| is_blunder && habit.fits(played))
    }

    fn fits(self, PileMove { before, take, after }: PileMove) -> bool {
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

    pub(crate) fn cure(self) -> Lesson {
        match self {
            Self::EqualPiles | Self::EmptyPile => Lesson::Gifts,
            Self::GapMisused => Lesson::Partner,
            Self::OneOff => Lesson::FourPairs,
            Self::MissedBoth => Lesson::Gap,
        }
    }
}
