//! Teaching: verdicts, hints, reviews, lessons and drills. Every number comes from the engine.

// A float could call a losing pair winning.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

mod advice;
mod any_rules;
mod drills;
mod exercise;
mod far_moves;
mod feedback;
mod habit;
mod hint;
mod lessons;
mod progress;
mod reasons;
mod review;
mod tutor;
mod verdict;

pub(crate) use drills::{Drills, Question};
pub(crate) use exercise::{
    CoinPuzzle, DigitPuzzle, Exercise, Filled, NumberLine, Phase, Quiz, Sieve, Task,
};
pub(crate) use far_moves::{describe_win, name_position};
pub(crate) use feedback::{Feedback, Tone};
pub(crate) use habit::Habit;
pub(crate) use lessons::Lesson;
pub(crate) use progress::Progress;
pub(crate) use reasons::{Reason, abridged};
pub(crate) use review::{Review, ReviewedMove};
pub(crate) use tutor::Tutor;
pub(crate) use verdict::{Prospect, Verdict};

#[cfg(test)]
mod proof;
