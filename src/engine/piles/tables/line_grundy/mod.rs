//! A line rule's Grundy values, 64 values at a time.
//!
//! Whether a cell takes a value never depends on larger ones. So each pass over the board places
//! the next 64, and a line needs just one word for those that it has, whatever its slope.

mod jumps;
mod lines;

use fearless_simd::{Level, dispatch, prelude::*};

use super::fixed_moves::FixedMoves;
use crate::engine::piles::{Endings, PileRules};
use jumps::Jumps;
use lines::{FULL, LANES, Lines};

/// Only the cells from the main diagonal rightward are solved. The rest are their mirror images.
pub(crate) struct LineGrundy {
    level: Level,
    side: usize,
    lines: Lines,
    jumps: Jumps,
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
            level: Level::new(),
            side,
            lines,
            slice: (1 << 21) / (4 + strides.len() + jumps.len()),
            jumps: Jumps::new(jumps, side),
            values: (0..side).map(|left| vec![0; side - left]).collect(),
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
                self.jumps.clear();
                (self.first_value, self.next_left) = (self.first_value + 64, 0);
            }
            tried += 1 + dispatch!(self.level, simd => self.place_in_row(simd, self.next_left));
            self.next_left += 1;
        }
        let all = self.side * (self.side + 1) / 2;
        (self.unsolved_count > 0).then(|| (100 * (all - self.unsolved_count) / all) as u32)
    }

    pub(super) fn row(&mut self, left: u32) -> Option<Vec<u16>> {
        while self.advance().is_some() {}
        let left = left as usize;
        let rightward = self.values.get(left)?.iter().copied();
        Some((0..left).map(|right| self.values[right][left - right]).chain(rightward).collect())
    }

    /// Gives each unsolved cell the least value of the pass that no option has, if there is one.
    /// Returns how many cells were tried.
    #[inline(always)]
    fn place_in_row(&mut self, simd: impl Simd, left: usize) -> usize {
        let (words, mut tried) = (self.side.div_ceil(64), 0);
        let row = &mut self.unsolved[left * words..][..words];
        let Some(first_word) = (left / 64..words).find(|&word| row[word] != 0) else { return 0 };
        let mut lines = self.lines.through_row(left);
        self.jumps.start_row(left, 64 * first_word);
        for (word, unsolved) in row.iter_mut().enumerate().skip(first_word) {
            let by_row = lines.seen_by_row();
            if by_row == FULL {
                break;
            }
            let mut untried = *unsolved & !lines.ruled_out(64 * word);
            tried += untried.count_ones() as usize;
            while untried != 0 {
                let start = untried.trailing_zeros();
                let first = 64 * word + start as usize;
                let across = lines.seen_across(simd, first) | by_row;
                let mut open = (untried >> start) as u8 & !across.simd_eq(FULL).to_bitmask() as u8;
                untried &= FULL << start << LANES;
                while open != 0 {
                    let lane = open.trailing_zeros() as usize;
                    let right = first + lane;
                    open &= open - 1;
                    let seen = across[lane] | lines.seen_along(right) | self.jumps.seen(right);
                    if seen != FULL {
                        let bit = seen.trailing_ones();
                        lines.add(right, 1 << bit);
                        self.jumps.add(left, right, bit);
                        self.values[left][right - left] = self.first_value + bit as u16;
                        *unsolved &= !(1 << (right % 64));
                        self.unsolved_count -= 1;
                    }
                }
            }
        }
        tried
    }
}
