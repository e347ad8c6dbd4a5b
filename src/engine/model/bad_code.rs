//! Why a code is no game under its rules.

use crate::engine::Error;

/// Moves are numbered from 1, through both sides. `P` is a position, and `I` why a move is illegal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadCode<P, I> {
    Start(BadStart<P>),
    Notation(BadNotation),
    UnreadMove { number: usize, word: String, from: P },
    IllegalMove { number: usize, word: String, why: I },
    AfterTheEnd { number: usize, end: P },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadStart<P> {
    Refused(Error),
    Over(P),
}

/// Why a code's start cannot be read.
pub(crate) enum UnreadStart {
    Position(Error),
    Notation(BadNotation),
}

/// Why its next move cannot.
pub(crate) enum UnreadMove {
    Word(String),
    Notation(BadNotation),
}

/// From a game whose codes are read letter by letter. Moves are numbered as in [`BadCode`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadNotation {
    Empty,
    Character(char),
    NotAPile(String),
    Word(String),
    VariantWord(String),
    Huge(String),
    Negative,
    Fraction,
    Piles(usize),
    NoSource(usize),
    NoAmount(usize),
    NoShares(usize),
}

impl<P> BadStart<P> {
    pub(crate) fn map<Q>(self, position: impl Fn(P) -> Q) -> BadStart<Q> {
        match self {
            Self::Refused(error) => BadStart::Refused(error),
            Self::Over(at) => BadStart::Over(position(at)),
        }
    }
}

impl<P, I> BadCode<P, I> {
    pub(crate) fn map<Q, J>(
        self,
        position: impl Fn(P) -> Q,
        illegal: impl Fn(I) -> J,
    ) -> BadCode<Q, J> {
        match self {
            Self::Start(start) => BadCode::Start(start.map(position)),
            Self::Notation(fault) => BadCode::Notation(fault),
            Self::UnreadMove { number, word, from } => {
                BadCode::UnreadMove { number, word, from: position(from) }
            }
            Self::IllegalMove { number, word, why } => {
                BadCode::IllegalMove { number, word, why: illegal(why) }
            }
            Self::AfterTheEnd { number, end } => {
                BadCode::AfterTheEnd { number, end: position(end) }
            }
        }
    }
}
