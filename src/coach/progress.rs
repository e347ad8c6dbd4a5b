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
    /// What a review's words mean, for a player whom no lesson has told yet.
    pub(crate) fn glossary(&self) -> Option<&'static str> {
        let words = "A losing pair is lost for whoever must move from it, and its gap is the difference. Its two numbers are partners.";
        self.lessons.last().is_none_or(|&last| last < Lesson::Gap).then_some(words)
    }

    /// The first that is not done.
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.lessons.contains(lesson))
    }
}
