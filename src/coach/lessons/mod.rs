//! The path of lessons.

mod script;

use serde::{Deserialize, Serialize};

use super::Task;

/// Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Hash)]
pub(crate) enum Lesson {
    Rule,
    Gifts,
    FirstPair,
    Discovery,
    FourPairs,
    Gap,
    Partner,
    GoldenRatio,
    Fibonacci,
    Par,
}

impl Lesson {
    pub(crate) const ALL: [Self; 10] = [
        Self::Rule,
        Self::Gifts,
        Self::FirstPair,
        Self::Discovery,
        Self::FourPairs,
        Self::Gap,
        Self::Partner,
        Self::GoldenRatio,
        Self::Fibonacci,
        Self::Par,
    ];

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The last is the check.
    pub(crate) fn steps(self) -> Vec<Task> {
        let steps = match self {
            Self::Rule => script::rule(),
            Self::Gifts => script::gifts(),
            Self::FirstPair => script::first_pair(),
            Self::Discovery => script::discovery(),
            Self::FourPairs => script::four_pairs(),
            Self::Gap => script::gap(),
            Self::Partner => script::partner(),
            Self::GoldenRatio => script::golden_ratio(),
            Self::Fibonacci => script::fibonacci(),
            Self::Par => script::par(),
        };
        if self < Self::Gap { steps.into_iter().map(Task::in_plain_words).collect() } else { steps }
    }
}
