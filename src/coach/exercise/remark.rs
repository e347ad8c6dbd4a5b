//! What an exercise makes of an answer.

use crate::coach::hint::{Hint, HintStep};
use crate::coach::verdict::Praise;
use crate::engine::{FibonacciDigits, IllegalTake, Pair, PileMove, Piles, Take};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Response {
    pub(crate) tone: Tone,
    pub(crate) remark: Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    Illegal(IllegalTake),
    /// With the take that was asked for.
    WouldLeave(Piles, Take),
    /// With one that was not.
    AlreadyTried(Take),
    YouTook(PileMove),
    NotSoonest(PileMove),
    LastCoin,
    Praise(Praise),
    AtPar(u32),
    MachineFaces(Piles),
    WinningMove(PileMove),
    /// The machine's move, which took the last coin.
    MachineWon(PileMove),
    /// The same, and so many moves are still to be tried.
    MachineWonWithMore(PileMove, usize),
    /// The same, and that was the last of so many moves from these piles.
    EveryMoveLoses(PileMove, Piles, usize),
    Blunder(PileMove),
    MachineTook(PileMove),
    Back(Piles),
    BackWithMore(Piles, usize),
    /// A lesson that comes before the gap and the partner does not speak of them.
    BackWithHint {
        piles: Piles,
        hint: Box<Hint>,
        step: HintStep,
        knows_gap: bool,
    },

    Quiz(Evidence),

    AlreadyFound(Piles),
    Reaches(Piles, Piles),
    TooSoon(Piles),
    Found {
        square: Piles,
        is_last: bool,
    },

    WrongNumber(u32, LineQuestion),
    /// With the kind of line, if that filled it.
    RightNumber(u32, Option<LineKind>),

    Digits(FibonacciDigits),
    NeighbouringDigits(FibonacciDigits),
    /// With the pair, if they are the digits of a partner.
    RightDigits(FibonacciDigits, Option<Pair>),
}

impl Remark {
    pub(super) fn plain(self) -> Response {
        Response { tone: Tone::Plain, remark: self }
    }

    pub(super) fn right(self) -> Response {
        Response { tone: Tone::Right, remark: self }
    }

    pub(super) fn wrong(self) -> Response {
        Response { tone: Tone::Wrong, remark: self }
    }
}

/// What shows that an answer to a quiz is right or wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evidence {
    /// These two speak of the gap or the partner.
    WonBy(PileMove),
    PairOfGap(Piles),
    /// These two do not.
    WonByTake(PileMove),
    IsAPair(Piles),
    Reach {
        smaller: u32,
        needed: u32,
    },
    Gaps(Pair, Piles),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Partners,
    MultiplesOfPhi,
    MultiplesOfItsSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineQuestion {
    PartnerOf(u32),
    WhereFalls(Multiple),
}

/// So many times φ, or φ².
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Multiple {
    pub(crate) times: u32,
    pub(crate) is_of_square: bool,
}

impl Multiple {
    /// Rounded down.
    pub(crate) fn thousandths(self) -> u32 {
        let pair = Pair::with_gap(1000 * self.times);
        if self.is_of_square { pair.high } else { pair.low }
    }
}
