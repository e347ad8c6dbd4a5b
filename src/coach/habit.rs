//! The kinds of blunder that players make again and again.

use super::verdict::{best_move, winning_moves};
use super::winning_idea::gap_works;
use super::{Lesson, Verdict};
use crate::engine::{PileMove, Piles, Source, Take};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    EqualPiles,
    EmptyPile,
    GapMisused,
    OneOff,
    WrongGapPair,
    MissedBoth,
    MissedPartner,
}

impl Habit {
    /// Where several fit a blunder, the first is named. The last fits any.
    pub(super) const ALL: [Self; 7] = [
        Self::EqualPiles,
        Self::EmptyPile,
        Self::GapMisused,
        Self::OneOff,
        Self::WrongGapPair,
        Self::MissedBoth,
        Self::MissedPartner,
    ];

    pub(crate) fn behind(played: PileMove) -> Option<Self> {
        let is_blunder = Verdict::in_plain_game(played) == Verdict::Blunder;
        Self::ALL.into_iter().find(|habit| is_blunder && habit.fits(played))
    }

    fn fits(self, played @ PileMove { before, after, .. }: PileMove) -> bool {
        let is_from_both = |it: PileMove| it.take.source() == Some(Source::Both);
        match self {
            Self::EqualPiles => after.gap() == 0,
            Self::EmptyPile => after.smaller() == 0,
            Self::GapMisused => is_from_both(played) && !gap_works(before),
            Self::OneOff => Self::pair_one_off(played).is_some(),
            Self::WrongGapPair => is_from_both(played),
            Self::MissedBoth => best_move(before).is_some_and(is_from_both),
            Self::MissedPartner => true,
        }
    }

    /// The losing pair that one coin more or fewer would have left.
    pub(crate) fn pair_one_off(played: PileMove) -> Option<Piles> {
        let is_one_off = |win: &PileMove| match (win.take, played.take) {
            (Take::From(a, m), Take::From(b, n)) => a == b && m.abs_diff(n) == 1,
            _ => false,
        };
        winning_moves(played.before).find(is_one_off).map(|win| win.after)
    }

    pub(crate) fn cure(self) -> Lesson {
        match self {
            Self::EqualPiles | Self::EmptyPile => Lesson::Gifts,
            Self::GapMisused | Self::MissedPartner => Lesson::Partner,
            Self::OneOff => Lesson::FourPairs,
            Self::WrongGapPair | Self::MissedBoth => Lesson::Gap,
        }
    }
}
