//! The road: each opponent comes after the lessons that beat it.

use super::{Lesson, Progress};
use crate::game::{Opponent, Records};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoadStep {
    Learn(Lesson),
    Play(Opponent),
}

impl Lesson {
    /// The one that it prepares for.
    pub(crate) fn opponent(self) -> Opponent {
        match self {
            Self::Rule | Self::Gifts => Opponent::Mouse,
            Self::FirstPair => Opponent::Magpie,
            Self::Discovery => Opponent::Owl,
            Self::FourPairs => Opponent::Fox,
            Self::Gap | Self::Partner => Opponent::Dragon,
            Self::GoldenRatio | Self::Fibonacci | Self::Par => Opponent::Machine,
        }
    }

    pub(crate) fn before(opponent: Opponent) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |it| it.opponent() == opponent)
    }

    /// The opponent that comes straight after it, if one does.
    pub(crate) fn leads_to(self) -> Option<Opponent> {
        Some(self.opponent()).filter(|&it| self.next().map(Self::opponent) != Some(it))
    }
}

impl RoadStep {
    /// Toward the first coin that is not earned, and then any lesson that was passed over.
    pub(crate) fn next(progress: &Progress, records: &Records) -> Option<Self> {
        let Some(opponent) = Opponent::ALL.into_iter().find(|&it| !records.has_coin(it)) else {
            return progress.next_lesson().map(Self::Learn);
        };
        let lesson = Lesson::before(opponent).find(|it| !progress.lessons.contains(it));
        Some(lesson.map_or(Self::Play(opponent), Self::Learn))
    }
}
