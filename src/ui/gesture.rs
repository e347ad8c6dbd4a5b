//! What a player did on a tabletop.

use crate::coach::Feedback;
use crate::engine::Take;

pub(super) enum Gesture {
    /// It need not be legal.
    Take(Take),
    /// Something to say, or with None, the end of what was said.
    Remark(Option<Feedback>),
}

impl Gesture {
    pub(super) fn remark(words: &str) -> Self {
        Self::Remark(Some(Feedback::plain(words)))
    }
}
