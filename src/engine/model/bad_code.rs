//! Why a code is no game under its rules.

use crate::engine::Error;

/// Moves are numbered from 1, through both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadCode {
    Start(Error),
    /// From a game that reads its codes in its own way, in whole sentences.
    Notation(String),
    UnreadMove {
        number: usize,
        word: String,
        how_to_write: String,
    },
    IllegalMove {
        number: usize,
        word: String,
        why: String,
    },
    AfterTheEnd {
        number: usize,
        end: String,
    },
}
