//! The things to do in a lesson or a drill. Each takes an answer and says what it makes of it.

mod coins;
mod digits;
mod line;
mod prompt;
mod quiz;
mod remark;
mod sieve;

pub(super) use coins::Goal;
pub(crate) use coins::{CoinPuzzle, Phase};
pub(crate) use digits::DigitPuzzle;
pub(crate) use line::{Filled, NumberLine};
pub(crate) use prompt::{DigitsRule, Prompt};
pub(crate) use quiz::{Choice, Quiz};
pub(crate) use remark::{Evidence, LineKind, LineQuestion, Multiple, Remark, Response, Tone};
pub(crate) use sieve::Sieve;

use crate::engine::Pair;

pub(crate) enum Exercise {
    Coins(CoinPuzzle),
    Quiz(Quiz),
    Sieve(Sieve),
    Line(NumberLine),
    Digits(DigitPuzzle),
}

impl Exercise {
    pub(crate) fn is_solved(&self) -> bool {
        match self {
            Self::Coins(puzzle) => puzzle.phase() == Phase::Solved,
            Self::Quiz(quiz) => quiz.is_solved(),
            Self::Sieve(sieve) => sieve.is_solved(),
            Self::Line(line) => line.question().is_none(),
            Self::Digits(puzzle) => puzzle.is_solved(),
        }
    }
}

/// An exercise with its instructions.
pub(crate) struct Task {
    pub(crate) prompt: Prompt,
    /// Shown as a reminder.
    pub(crate) pairs: Vec<Pair>,
    pub(crate) exercise: Exercise,
}

impl Task {
    pub(super) fn new(prompt: Prompt, exercise: Exercise) -> Self {
        Self { prompt, pairs: Vec::new(), exercise }
    }

    pub(super) fn in_plain_words(self) -> Self {
        match self.exercise {
            Exercise::Coins(puzzle) => {
                Self { exercise: Exercise::Coins(puzzle.in_plain_words()), ..self }
            }
            _ => self,
        }
    }

    pub(super) fn with_pairs(self, largest_gap: u32) -> Self {
        Self { pairs: (1..=largest_gap).map(Pair::with_gap).collect(), ..self }
    }
}
