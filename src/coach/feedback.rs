//! A sentence or two for the player, and how it is meant.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub(crate) tone: Tone,
    pub(crate) words: String,
}

impl Feedback {
    pub(crate) fn plain(words: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, words: words.into() }
    }

    pub(crate) fn right(words: impl Into<String>) -> Self {
        Self { tone: Tone::Right, words: words.into() }
    }

    pub(crate) fn wrong(words: impl Into<String>) -> Self {
        Self { tone: Tone::Wrong, words: words.into() }
    }
}
