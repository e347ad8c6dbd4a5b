//! Teaching: verdicts, hints, reviews, lessons and drills. It gives facts, which `text` puts
//! into words. Every number comes from the engine.

// A float could call a losing pair winning.
#![deny(clippy::float_arithmetic, clippy::cast_precision_loss)]

mod drills;
mod exercise;

mod habit;
mod hint;

mod lessons;
mod progress;
mod winning_idea;

mod review;
mod road;
mod tutor;
mod verdict;

pub(crate) use drills::{BadDrills, Drills, Question};
pub(crate) use exercise::{
    Choice, CoinPuzzle, DigitPuzzle, DigitsRule, Evidence, Exercise, Filled, LineKind,
    LineQuestion, Multiple, NumberLine, Phase, Prompt, Quiz, Remark, Response, Sieve, Task, Tone,
};

pub(crate) use habit::Habit;
pub(crate) use hint::{Hint, HintStep};
pub(crate) use lessons::Lesson;
pub(crate) use progress::Progress;

pub(crate) use review::{Review, ReviewedMove, habit_costs};
pub(crate) use road::RoadStep;
pub(crate) use tutor::{Retry, RetryTask, Tutor};
pub(crate) use verdict::{MoveValue, Praise, Verdict, fastest_win, turns_apart};
pub(crate) use winning_idea::{WinningIdea, gap_works};

#[cfg(test)]
mod tests;
