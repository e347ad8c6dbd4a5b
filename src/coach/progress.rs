//! What the player has learnt so far.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Drills, Lesson};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// Those whose check has been passed.
    pub(crate) lessons: BTreeSet<Lesson>,
    pub(crate) drills: Drills,
}

impl Progress {
    /// Whether no lesson has yet told the player what a review's words mean.
    pub(crate) fn needs_glossary(&self) -> bool {
        self.lessons.last().is_none_or(|&last| last < Lesson::Gap)
    }

    /// The first that is not done.
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.lessons.contains(lesson))
    }
}
