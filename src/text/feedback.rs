//! A sentence or two for the player, and how it is meant.

use crate::coach::Tone;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub(crate) tone: Tone,
    pub(crate) words: String,
}

impl Feedback {
    pub(crate) fn plain(words: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, words: words.into() }
    }

    pub(crate) fn wrong(words: impl Into<String>) -> Self {
        Self { tone: Tone::Wrong, words: words.into() }
    }
}
