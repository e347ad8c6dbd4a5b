//! Which of the 64 values of one pass stand on each line, as a word for each line.

use fearless_simd::{prelude::*, u64x8};

use crate::engine::piles::Piles;
use crate::engine::piles::tables::bits;
use crate::engine::piles::tables::family::Family;
use crate::engine::sorted_by;

pub(super) const FULL: u64 = u64::MAX;
/// The cells that are tried at once.
pub(super) const LANES: usize = 8;

pub(super) struct Lines {
    /// The strides that take from the left pile. The steep, which take more from the right, lead.
    families: usize,
    steep_families: usize,
    /// By row, then by family: the number of the line through the row's first cell.
    first: Vec<u32>,
    seen: Vec<u64>,
    /// A bit set of the lines that have all 64.
    full: Vec<u64>,
    along: Vec<Along>,
}

/// A stride that takes from the right pile alone.
struct Along {
    /// The family of its mirror image. A row's lines go on from where those end.
    mirror: usize,
    /// For each of its lines in the row in hand.
    seen: Vec<u64>,
}

impl Along {
    #[inline(always)]
    fn line(&self, right: usize) -> usize {
        // The usual stride is 1, and a division is slow.
        if self.seen.len() == 1 { 0 } else { right % self.seen.len() }
    }
}

impl Lines {
    /// The strides must be listed both ways round.
    pub(super) fn new(mut strides: Vec<Piles>, side: u32) -> Self {
        strides.retain(|take| take.left > 0);
        strides = sorted_by(strides, |take| (take.right <= take.left).into());
        let (mut first, mut count) = (Vec::new(), 0);
        for left in 0..side {
            count = 0;
            for family in strides.iter().map(|&take| Family::new(take, side)) {
                first.push((count + family.crossing(left).start) as u32);
                count += family.lines();
            }
        }
        let along = strides.iter().enumerate().filter(|(_, take)| take.right == 0);
        let along = along.map(|(mirror, take)| Along { mirror, seen: vec![0; take.left as usize] });
        Self {
            families: strides.len(),
            steep_families: strides.iter().filter(|take| take.right > take.left).count(),
            first,
            seen: vec![0; count + LANES],
            full: vec![0; count / 64 + 2],
            along: along.collect(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.seen.fill(0);
        self.full.fill(0);
    }

    /// The rows must be taken in order.
    pub(super) fn through_row(&mut self, left: usize) -> RowLines<'_> {
        let Self { families, steep_families, ref first, .. } = *self;
        for Along { mirror, seen } in &mut self.along {
            for (seen, first) in seen.iter_mut().zip(first.chunks(families)) {
                *seen = self.seen[first[*mirror] as usize + left];
            }
        }
        RowLines {
            left,
            own: &first[left * families..][..families],
            first,
            steep_families,
            seen: &mut self.seen,
            full: &mut self.full,
            along: &mut self.along,
        }
    }
}

/// The lines through one row's cells, from the main diagonal rightward.
pub(super) struct RowLines<'a> {
    left: usize,
    /// This row's part of `first`.
    own: &'a [u32],
    first: &'a [u32],
    steep_families: usize,
    seen: &'a mut [u64],
    full: &'a mut [u64],
    along: &'a mut [Along],
}

impl RowLines<'_> {
    /// A bit set of the 64 cells from this one on that lie on a full line across the row.
    #[inline(always)]
    pub(super) fn ruled_out(&self, right: usize) -> u64 {
        let full = |&first: &u32| bits::word_from(self.full, first as usize + right);
        self.own.iter().map(full).fold(0, |any, full| any | full)
    }

    /// For some cells from this one on. No two of them share a line across the row.
    #[inline(always)]
    pub(super) fn seen_across<S: Simd>(&self, simd: S, right: usize) -> u64x8<S> {
        let mut all = u64x8::splat(simd, 0);
        for &first in self.own {
            all |= u64x8::from_slice(simd, &self.seen[first as usize + right..][..LANES]);
        }
        all
    }

    /// What every line along the row has.
    #[inline(always)]
    pub(super) fn seen_by_row(&self) -> u64 {
        let by_all = |along: &Along| along.seen.iter().fold(FULL, |all, seen| all & seen);
        self.along.iter().map(by_all).fold(0, |all, seen| all | seen)
    }

    #[inline(always)]
    pub(super) fn seen_along(&self, right: usize) -> u64 {
        self.along.iter().fold(0, |all, along| all | along.seen[along.line(right)])
    }

    /// Marks a cell's value, and that of its mirror image where a steep line leads from there
    /// across the main diagonal. No cell that is still to be tried comes before it on such a line.
    #[inline(always)]
    pub(super) fn add(&mut self, right: usize, value: u64) {
        for along in &mut *self.along {
            let line = along.line(right);
            along.seen[line] |= value;
        }
        let mirror = &self.first[right * self.own.len()..][..self.steep_families];
        for (firsts, cell) in [(self.own, right), (mirror, self.left)] {
            for line in firsts.iter().map(|&first| first as usize + cell) {
                self.seen[line] |= value;
                if self.seen[line] == FULL {
                    bits::set(self.full, line);
                }
            }
        }
    }
}
