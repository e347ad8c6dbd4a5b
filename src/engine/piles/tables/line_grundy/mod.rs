//! A line rule's Grundy values, 64 values at a time.
//!
//! Whether a cell takes a value never depends on larger ones. So each pass over the board places
//! the next 64, and a line needs just one word for those that it has, whatever its slope.

mod lines;

use super::fixed_moves::FixedMoves;
use crate::engine::piles::{Endings, PileRules, Piles};
use lines::{FULL, Lines};

const UNSOLVED: u16 = u16::MAX;

/// Only the cells from the main diagonal rightward are solved. The rest are their mirror images.
pub(crate) struct LineGrundy {
    side: usize,
    lines: Lines,
    jumps: Vec<Piles>,
    /// The cells that can be tried in a few milliseconds.
    slice: usize,
    /// By row, from the main diagonal.
    values: Vec<Vec<u16>>,
    /// By row, a bit set of the cells that have no value yet.
    unsolved: Vec<u64>,
    unsolved_count: usize,
    /// The least value of this pass.
    first_value: u16,
    next_left: usize,
}

impl LineGrundy {
    fn moves(rules: &PileRules) -> Option<FixedMoves> {
        let has_no_clause = rules.endings == Endings::None && !rules.has_pass;
        FixedMoves::of_line_rule(rules).filter(|_| has_no_clause)
    }

    pub(super) fn suits(rules: &PileRules) -> bool {
        Self::moves(rules).is_some()
    }

    pub(super) fn new(rules: &PileRules, side: u32) -> Option<Self> {
        let FixedMoves { strides, jumps } = Self::moves(rules)?;
        let lines = Lines::new(strides.iter().map(|it| it.take).collect(), side);
        let side = side as usize;
        let mut unsolved = vec![0; side * side.div_ceil(64)];
        for (left, row) in unsolved.chunks_mut(side.div_ceil(64)).enumerate() {
            row[left / 64..].fill(FULL);
            row[left / 64] <<= left % 64;
            row[(side - 1) / 64] &= FULL >> (63 - (side - 1) % 64);
        }
        Some(Self {
            side,
            lines,
            slice: (1 << 21) / (4 + strides.len() + jumps.len()),
            jumps,
            values: (0..side).map(|left| vec![UNSOLVED; side - left]).collect(),
            unsolved,
            unsolved_count: side * (side + 1) / 2,
            first_value: 0,
            next_left: 0,
        })
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    pub(super) fn advance(&mut self) -> Option<u32> {
        let mut tried = 0;
        while self.unsolved_count > 0 && tried < self.slice {
            if self.next_left == self.side {
                self.lines.clear();
                (self.first_value, self.next_left) = (self.first_value + 64, 0);
            }
            tried += 1 + self.place_in_row(self.next_left);
            self.next_left += 1;
        }
        let all = self.side * (self.side + 1) / 2;
        (self.unsolved_count > 0).then(|| (100 * (all - self.unsolved_count) / all) as u32)
    }

    pub(super) fn row(&mut self, left: u32) -> Option<Vec<u16>> {
        while self.advance().is_some() {}
        let left = left as usize;
        let rightward = self.values.get(left)?.iter().copied();
        Some((0..left).map(|right| value(&self.values, left, right)).chain(rightward).collect())
    }

    /// Gives each unsolved cell the least value of the pass that no option has, if there is one.
    /// Returns how many cells were tried.
    fn place_in_row(&mut self, left: usize) -> usize {
        let (words, mut tried) = (self.side.div_ceil(64), 0);
        let mut lines = self.lines.through_row(left);
        let row = self.unsolved[left * words..][..words].iter_mut().enumerate();
        for (word, unsolved) in row.skip(left / 64).filter(|(_, unsolved)| **unsolved != 0) {
            if lines.is_full() {
                break;
            }
            let mut untried = *unsolved & !lines.ruled_out(64 * word);
            while untried != 0 {
                let right = 64 * word + untried.trailing_zeros() as usize;
                (untried, tried) = (untried & (untried - 1), tried + 1);
                let mut seen = lines.seen(right);
                if seen == FULL {
                    continue;
                }
                for jump in &self.jumps {
                    let (across, along) = (jump.left as usize, jump.right as usize);
                    if across <= left && along <= right {
                        let reached = value(&self.values, left - across, right - along);
                        seen |= 1_u64.unbounded_shl(reached.wrapping_sub(self.first_value).into());
                    }
                }
                if seen != FULL {
                    lines.add(right, !seen & (seen + 1));
                    self.values[left][right - left] =
                        self.first_value + seen.trailing_ones() as u16;
                    *unsolved &= !(1 << (right % 64));
                    self.unsolved_count -= 1;
                }
            }
        }
        tried
    }
}

fn value(values: &[Vec<u16>], left: usize, right: usize) -> u16 {
    values[left.min(right)][left.abs_diff(right)]
}
