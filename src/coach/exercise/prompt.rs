//! The instructions of each step of the lessons and drills, with the numbers that they name.

use crate::engine::{Pair, Piles};

/// How the partner of a number is written in Fibonacci digits.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum DigitsRule {
    AddZero,
    DropZero,
    NoZeroIsEven,
}

/// In the order of the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Prompt {
    LeaveByOnePile(Piles),
    LeaveByBoth(Piles),
    TakeWholePile,
    WinInOne,

    HandOverEqual(Piles),
    HandOverEmpty(Piles),
    AvoidGifts,

    TryEveryMove { piles: Piles, moves: usize },
    HandOverPair(Piles),
    WinToTheEnd,

    FindCorner,
    FindWithDots,
    FindWithoutDots,

    SmallPairs { largest: u32, pairs: u32 },
    EitherWayRound,
    OnceMore,
    IsItAPair(Piles),
    WinSmallDeal,

    SameGap(Piles),
    KeepTheGap,
    TakeTheExcess,
    FindWin,

    CanReach(Piles, Pair),
    Partners,
    CutToPartner,
    GapOrPartner,

    MultiplesOfPhi,
    MultiplesOfItsSquare,
    PairByPhi { gap: u32 },

    WriteInDigits(u32),
    WritePartner(u32, DigitsRule),
    UsePartner,

    FasterWin { piles: Piles, wins: usize },
    FastestWin { piles: Piles, wins: usize },
    WinAtPar(u32),

    DrillFindWin(Piles),
    DrillIsLost(Piles),
}
