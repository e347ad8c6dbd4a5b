//! The moves of the Zeckendorf games: two Fibonacci numbers become one or two of the same sum.

use crate::engine::boards::row::read_row;
use crate::engine::error::Cause;
use crate::engine::{Error, Number, fibonacci};

/// The places of a row of Fibonacci numbers, whose sum may be at most `largest`.
pub(super) fn read_places(text: &str, name: &'static str, largest: u32) -> Result<Vec<u8>, Error> {
    let too_large = || Error(Cause::SumOutOfReach(name, largest));
    let row = read_row(text)?;
    let place = |number: &Number| {
        let value = number.to_u64().filter(|&it| it <= largest.into()).ok_or_else(too_large)?;
        Rewrite::place_of(value as u32)
            .ok_or(Error(Cause::NotFibonacci { value, is_alone: row.len() == 1 }))
    };
    let places = row.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    match places.iter().copied().map(fibonacci).sum::<u32>() {
        0 => Err(Error(Cause::NoFibonacciNumber)),
        sum if sum > largest => Err(too_large()),
        _ => Ok(places),
    }
}

/// As [`read_places`] reads it.
pub(super) fn write_places(row: &[u32], between: &str) -> String {
    runs(row, |number, times| format!("{number}x{times}")).join(between)
}

/// Each number, but a run of three or more is written by `short`, from the number and its count.
pub(crate) fn runs(row: &[u32], short: fn(u32, usize) -> String) -> Vec<String> {
    let write = |run: &[u32]| match *run {
        [number, _, _, ..] => vec![short(number, run.len())],
        _ => run.iter().map(u32::to_string).collect(),
    };
    row.chunk_by(|a, b| a == b).flat_map(write).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    AddOnes,
    Merge,
    Split,
    /// Only where the numbers are in a row.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalRewrite {
    /// These three are for chips, and the rest for tiles.
    NotNeighbours(Rewrite),
    NoChipOfEach(Rewrite),
    NoTwoChips(Rewrite),
    /// There are so many seams.
    NoSuchSeam(usize),
    TooFarApart(Rewrite),
}

/// The places of the two numbers. They need not make a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rewrite(pub(crate) [u8; 2]);

impl Rewrite {
    pub(crate) fn place_of(value: u32) -> Option<u8> {
        (0..40).find(|&place| fibonacci(place) == value)
    }

    /// Those that chips in so many bins may have, the smallest first.
    pub(crate) fn all(bins: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..2 * bins - 1).map(|half| Self([half / 2, half.div_ceil(2)]))
    }

    pub(crate) fn kind(self) -> Option<Kind> {
        match self.0 {
            [0, 0] => Some(Kind::AddOnes),
            [a, b] if a == b => Some(Kind::Split),
            [a, b] if a > b => Some(Kind::Swap),
            [a, b] => (a + 1 == b).then_some(Kind::Merge),
        }
    }

    /// The places of what it makes, in their order.
    pub(crate) fn made(self) -> (u8, Option<u8>) {
        match self.0 {
            [0, 0] => (1, None),
            [a, b] if a == b => (a.saturating_sub(2), Some(a + 1)),
            [a, b] if a > b => (b, Some(a)),
            [_, b] => (b + 1, None),
        }
    }

    pub(crate) fn results(self) -> impl Iterator<Item = u8> + Clone {
        let (first, second) = self.made();
        [first].into_iter().chain(second)
    }
}
