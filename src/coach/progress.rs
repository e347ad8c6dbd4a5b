//! What the player has learnt so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Drills, Lesson};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// Those whose check has been passed.
    pub(crate) lessons: BTreeSet<Lesson>,
    pub(crate) drills: Drills,
    /// The step, from 0, that each lesson opens on. One that is left out opens on its first.
    pub(crate) bookmarks: BTreeMap<Lesson, usize>,
}

impl Progress {
    /// Whether no lesson has yet told the player what a review's words mean.
    pub(crate) fn needs_glossary(&self) -> bool {
        self.lessons.last().is_none_or(|&last| last < Lesson::Gap)
    }

    pub(crate) fn set_bookmark(&mut self, lesson: Lesson, step: usize) {
        match step {
            0 => self.bookmarks.remove(&lesson),
            _ => self.bookmarks.insert(lesson, step),
        };
    }

    /// The first that is not done.
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.lessons.contains(lesson))
    }
}
