//! Some cells of a board, kept no more finely than a page can show.

use std::ops::Range;

use crate::engine::Piles;

/// The side of the square of cells that is drawn as one. There are at most 1,024 such a side.
pub(super) fn block_for(side: u32) -> u32 {
    side.div_ceil(1024).max(1)
}

/// Each run is a shape in the file. No pattern on 512 blocks a side has more.
const MOST_RUNS: usize = 512 * 256;

pub(super) struct CellSet {
    side: u32,
    /// In cells a side. It doubles if the pattern is too fine for a file of a sane size.
    pub(super) block: u32,
    /// Whether each block holds a cell, by the left pile and then the right.
    columns: Vec<Vec<bool>>,
    pub(super) blocks_held: usize,
    runs: usize,
}

impl CellSet {
    pub(super) fn new(side: u32) -> Self {
        Self::in_blocks(side, block_for(side))
    }

    fn in_blocks(side: u32, block: u32) -> Self {
        let blocks = side.div_ceil(block) as usize;
        Self { side, block, columns: vec![vec![false; blocks]; blocks], blocks_held: 0, runs: 0 }
    }

    pub(super) fn add(&mut self, cell: Piles) {
        let Some(column) = self.columns.get_mut((cell.left / self.block) as usize) else { return };
        let up = (cell.right / self.block) as usize;
        if column.get(up) != Some(&false) {
            return;
        }
        column[up] = true;
        let joined = [up.wrapping_sub(1), up + 1].map(|it| column.get(it) == Some(&true));
        self.runs = self.runs + 1 - usize::from(joined[0]) - usize::from(joined[1]);
        self.blocks_held += 1;
        if self.runs > MOST_RUNS {
            self.coarsen();
        }
    }

    pub(super) fn add_row(&mut self, left: u32, row: &[u16], is_in: impl Fn(u16) -> bool) {
        let block = self.block as usize;
        for (values, right) in row.chunks(block).zip((0..).step_by(block)) {
            // With no early exit, many values are tested at once.
            if values.iter().fold(false, |any, &value| any | is_in(value)) {
                self.add(Piles::new(left, right));
            }
        }
    }

    fn coarsen(&mut self) {
        let fine = std::mem::replace(self, Self::in_blocks(self.side, 2 * self.block));
        for (left, run) in fine.runs() {
            run.for_each(|up| self.add(Piles::new(left * fine.block, up * fine.block)));
        }
    }

    /// Each unbroken stretch up a column, counted in blocks.
    pub(super) fn runs(&self) -> Vec<(u32, Range<u32>)> {
        let mut runs = Vec::new();
        for (column, across) in self.columns.iter().zip(0..) {
            let mut start = 0;
            for alike in column.chunk_by(|a, b| a == b) {
                let end = start + alike.len() as u32;
                runs.extend(alike[0].then_some((across, start..end)));
                start = end;
            }
        }
        runs
    }
}
