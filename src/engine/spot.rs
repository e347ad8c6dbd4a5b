//! A position on any board, of a size that can be played.

use std::fmt;

use super::Piles;
use super::boards::{Bag, Shadow, Stacks, Tiles};

/// Read as a position of another board than its own, it is that board's empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Piles(Piles),
    Stacks(Stacks),
    Bag(Bag),
    Tiles(Tiles),
    Shadow(Shadow),
}

impl Spot {
    pub(crate) fn piles(self) -> Piles {
        if let Self::Piles(piles) = self { piles } else { Piles::new(0, 0) }
    }

    pub(crate) fn stacks(self) -> Stacks {
        if let Self::Stacks(stacks) = self { stacks } else { Stacks::default() }
    }

    pub(crate) fn bag(self) -> Bag {
        if let Self::Bag(bag) = self { bag } else { Bag::default() }
    }

    pub(crate) fn tiles(self) -> Tiles {
        if let Self::Tiles(tiles) = self { tiles } else { Tiles::default() }
    }

    pub(crate) fn shadow(self) -> Shadow {
        if let Self::Shadow(shadow) = self { shadow } else { Shadow::default() }
    }

    /// The chips or the tiles, in order.
    fn row(self) -> Vec<u32> {
        if let Self::Bag(bag) = self { bag.values() } else { self.tiles().values().collect() }
    }

    fn written(self, between: &str, plus: &str) -> String {
        match self {
            Self::Piles(Piles { left, right }) => format!("{left}{between}{right}"),
            Self::Stacks(stacks) => stacks.joined(between),
            Self::Bag(_) | Self::Tiles(_) => {
                write_row(&self.row(), between, |number, times| format!("{number}x{times}"))
            }
            Self::Shadow(shadow) => shadow.written(between, plus),
        }
    }

    /// As a code has it: "9,14".
    pub(crate) fn code(self) -> String {
        self.written(",", "+")
    }

    /// As the command line gives it: "9 14".
    pub(crate) fn spaced(self) -> String {
        self.written(" ", " + ")
    }

    /// For a label: "9 · 14".
    pub(crate) fn figures(self) -> String {
        const LONGEST_ROW: usize = 4;
        match (self, self.row(), self.tally()) {
            (Self::Piles(piles), ..) => piles.figures(),
            (Self::Stacks(stacks), ..) => stacks.joined("·"),
            (_, row, _) if (1..=LONGEST_ROW).contains(&row.len()) => {
                row.iter().map(u32::to_string).collect::<Vec<_>>().join("·")
            }
            (.., (noun, count)) => format!("{count} {noun}"),
        }
    }

    /// What the board holds, and how many.
    pub(crate) fn tally(self) -> (&'static str, u32) {
        match self {
            Self::Piles(piles) => ("coins", piles.total()),
            Self::Stacks(stacks) => ("coins", stacks.total()),
            Self::Bag(bag) => ("chips", bag.chips()),
            Self::Tiles(tiles) => ("tiles", tiles.places().len() as u32),
            Self::Shadow(shadow) => ("open", shadow.open().count() as u32),
        }
    }
}

/// Runs of three or more are written by `short`, from the number and its count.
fn write_row(row: &[u32], between: &str, short: fn(u32, usize) -> String) -> String {
    let write = |run: &[u32]| match *run {
        [number, _, _, ..] => vec![short(number, run.len())],
        _ => run.iter().map(u32::to_string).collect(),
    };
    row.chunk_by(|a, b| a == b).flat_map(write).collect::<Vec<_>>().join(between)
}

impl From<Piles> for Spot {
    fn from(piles: Piles) -> Self {
        Self::Piles(piles)
    }
}

/// As it is said in a sentence.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piles(piles) => piles.fmt(f),
            Self::Stacks(stacks) => stacks.fmt(f),
            Self::Bag(_) | Self::Tiles(_) => match self.row() {
                ones if ones.len() > 2 && ones.iter().all(|&it| it == 1) => {
                    write!(f, "{} ones", ones.len())
                }
                row => f.write_str(&write_row(&row, ", ", |number, times| {
                    format!("{number} (×{times})")
                })),
            },
            Self::Shadow(shadow) => shadow.fmt(f),
        }
    }
}
