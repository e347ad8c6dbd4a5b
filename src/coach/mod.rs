//! Teaching: verdicts, hints, reviews, lessons and drills. Every number comes from the engine.

// A float could call a losing pair winning.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

mod drills;
mod exercise;
mod feedback;
mod general_advice;
mod habit;
mod hint;
mod huge_moves;
mod lessons;
mod plain_advice;
mod progress;
mod reasons;
mod review;
mod tutor;
mod verdict;

pub(crate) use drills::{Drills, Question};
pub(crate) use exercise::{
    CoinPuzzle, DigitPuzzle, Exercise, Filled, NumberLine, Phase, Quiz, Sieve, Task,
};
pub(crate) use feedback::{Feedback, Tone};
pub(crate) use habit::Habit;
pub(crate) use huge_moves::{describe_win, name_position};
pub(crate) use lessons::Lesson;
pub(crate) use progress::Progress;
pub(crate) use reasons::{Reason, abridged};
pub(crate) use review::{Review, ReviewedMove, habit_costs};
pub(crate) use tutor::Tutor;
pub(crate) use verdict::{MoveValue, Verdict};

#[cfg(test)]
mod tests;
