//! Moves as runs of cells on the board.

use std::ops::Range;

use super::Piles;

/// A take that can be made any number of times in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stride {
    pub(super) take: Piles,
    /// Both piles keep at least this.
    pub(super) floor: u32,
    /// For a take from one pile, which must then not be the smaller.
    pub(super) from_larger: bool,
}

impl Stride {
    pub(super) const LEFT: Self = Self::new(1, 0);
    pub(super) const RIGHT: Self = Self::new(0, 1);
    pub(super) const BOTH: Self = Self::new(1, 1);

    pub(super) const fn new(left: u32, right: u32) -> Self {
        Self { take: Piles::new(left, right), floor: 0, from_larger: false }
    }

    /// Whether it can be used wherever the piles have the coins.
    pub(super) fn is_always_open(self) -> bool {
        self.floor == 0 && !self.from_larger
    }

    /// Whether this take is one of its moves wherever the piles have the coins.
    pub(super) fn always_allows(self, take: Piles) -> bool {
        let times = take.total() / self.take.total();
        self.is_always_open() && take == Piles::new(times * self.take.left, times * self.take.right)
    }

    /// The right piles below `side` from which it can be used, beside this left one.
    pub(super) fn open_in_row(self, left: u32, side: u32) -> Range<u32> {
        match (self.from_larger, self.take.left) {
            (false, _) => 0..side,
            (true, 0) => left..side,
            (true, _) => 0..left + 1,
        }
    }

    pub(super) fn line(self, from: Piles) -> Option<Line> {
        let room = |pile: u32, take| {
            Some(pile.checked_sub(self.floor)?.checked_div(take).unwrap_or(u32::MAX))
        };
        let cells = room(from.left, self.take.left)?.min(room(from.right, self.take.right)?);
        let is_open = self.open_in_row(from.left, u32::MAX).contains(&from.right);
        let step = [self.take.left, self.take.right].map(|take| -(take as i32));
        (is_open && cells > 0).then(|| Line { first: from.shifted(step), step, cells })
    }
}

/// Evenly spaced cells, at least one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) first: Piles,
    pub(super) step: [i32; 2],
    pub(super) cells: u32,
}

impl Line {
    /// From a take of so many from each pile, on to the board's edge by one of the queen's ways.
    pub(super) fn after(from: Piles, [left, right]: [u32; 2], way: Stride) -> Option<Self> {
        let first = Piles::new(from.left.checked_sub(left)?, from.right.checked_sub(right)?);
        let step = [way.take.left, way.take.right].map(|take| -(take as i32));
        let room = match step {
            [_, 0] => first.left,
            [0, _] => first.right,
            _ => first.smaller(),
        };
        Some(Self { first, step, cells: room + 1 })
    }

    /// Its first cells, if that leaves any.
    pub(super) fn cut_to(self, cells: u32) -> Option<Self> {
        (cells > 0).then_some(Self { cells: cells.min(self.cells), ..self })
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Piles> {
        (0..self.cells as i32).map(move |steps| self.first.shifted(self.step.map(|it| it * steps)))
    }

    pub(super) fn holds(self, cell: Piles) -> bool {
        let apart = [
            cell.left as i32 - self.first.left as i32,
            cell.right as i32 - self.first.right as i32,
        ];
        let axis = usize::from(self.step[0] == 0);
        let steps = apart[axis] / self.step[axis];
        (0..self.cells as i32).contains(&steps) && self.step.map(|it| it * steps) == apart
    }

    /// Whether it keeps the left pile, and goes on until the right is empty.
    pub(super) fn is_down_a_row(self) -> bool {
        self.queens_way() == Some(1)
    }

    /// 0, 1 or 2, if it takes from the left, the right or both until the board's edge.
    pub(super) fn queens_way(self) -> Option<usize> {
        let (way, room) = match self.step {
            [-1, 0] => (0, self.first.left),
            [0, -1] => (1, self.first.right),
            [-1, -1] => (2, self.first.smaller()),
            _ => return None,
        };
        (self.cells > room).then_some(way)
    }
}
