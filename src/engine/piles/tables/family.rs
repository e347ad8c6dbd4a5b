//! A numbering of the parallel lines that one stride draws on a board.

use std::ops::Range;

use crate::engine::piles::Piles;

/// Two cells share a line if they differ by a multiple of the take.
#[derive(Clone, Copy)]
pub(super) struct Family {
    take: Piles,
    side: u32,
}

impl Family {
    /// The take must include some of the left pile.
    pub(super) fn new(take: Piles, side: u32) -> Self {
        Self { take, side }
    }

    pub(super) fn lines(self) -> usize {
        (self.take.left * self.lines_a_remainder()) as usize
    }

    /// The lines through a row's cells, in the cells' order.
    pub(super) fn crossing(self, left: u32) -> Range<usize> {
        let Self { take, side } = self;
        let steps_left = side / take.left - left / take.left;
        let first = left % take.left * self.lines_a_remainder() + steps_left * take.right;
        first as usize..(first + side) as usize
    }

    /// For each remainder of the left pile by the take from it.
    fn lines_a_remainder(self) -> u32 {
        self.side + self.side / self.take.left * self.take.right
    }
}
