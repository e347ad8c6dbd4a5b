//! A line rule's Grundy values, a value at a time.
//!
//! The cells of value g are the losses of the game that is left when those of lower values are
//! struck out. So each line needs one bit, for whether it has g yet, and the lines through a row
//! have neighbouring bits. That lets vector instructions try hundreds of cells at once.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::bits;
use super::family::Family;
use super::fixed_moves::FixedMoves;
use crate::engine::piles::{Endings, PileRules, Piles};

/// The words of 64 cells that are tried at once.
const LANES: usize = 8;

/// Only the cells from the main diagonal rightward are solved. The rest are their mirror images.
pub(crate) struct LineGrundy {
    level: Level,
    side: usize,
    /// The words of a bit set of one row's cells, with room for a last try.
    row_words: usize,
    along: Along,
    jumps_across: Vec<Piles>,
    /// By row, then by stride: the bit in `taken` of the line through the row's first cell.
    first_lines: Vec<u32>,
    strides: usize,

    /// By row, from the main diagonal.
    values: Vec<Vec<u16>>,
    /// By row, a bit set of the cells that have no value yet.
    unsolved: Vec<u64>,
    /// The rows that have such a cell, each with the first word that does.
    open_rows: Vec<(usize, usize)>,
    cells_left: usize,

    /// The value that is being placed.
    value: u16,
    /// The lines across the rows that have it.
    taken: Vec<u64>,
    /// By row, the cells that have it.
    found: Vec<Vec<u16>>,
    /// The cells of the row in hand that reach it by a jump, or along the row.
    barred: Vec<u64>,
    next_row: usize,
}

/// The takes from the right pile alone.
enum Along {
    /// Every number of coins, so a row has each value once.
    Any,
    Some {
        /// Each stride, with a bit set of its multiples.
        strides: Vec<(usize, Vec<u64>)>,
        jumps: Vec<usize>,
    },
}

impl Along {
    fn new(moves: &FixedMoves, row_words: usize) -> Self {
        let along = |take: Piles| (take.left == 0).then_some(take.right as usize);
        let with_multiples = |stride: usize| {
            let mut multiples = vec![0; row_words + stride.div_ceil(64) + 1];
            (0..64 * multiples.len()).step_by(stride).for_each(|it| bits::set(&mut multiples, it));
            (stride, multiples)
        };
        if moves.has_whole_rows() {
            return Self::Any;
        }
        let strides = moves.strides.iter().filter_map(|it| along(it.take));
        let jumps = moves.jumps.iter().copied().filter_map(along).collect();
        Self::Some { strides: strides.map(with_multiples).collect(), jumps }
    }

    /// Bars the later cells that reach this one.
    #[inline(always)]
    fn bar(&self, simd: impl Simd, right: usize, barred: &mut [u64]) {
        let Self::Some { strides, jumps } = self else { return };
        for (stride, multiples) in strides {
            let (blocks, _) = barred.as_chunks_mut::<LANES>();
            for (index, block) in blocks.iter_mut().enumerate().skip(right / (64 * LANES)) {
                let reaching =
                    window(simd, multiples, 64 * LANES * index + stride - right % stride);
                (u64x8::load_array_ref(simd, block) | reaching).store_array(block);
            }
        }
        jumps.iter().for_each(|jump| bar_cell(barred, right + jump));
    }
}

#[inline(always)]
fn bar_cell(barred: &mut [u64], right: usize) {
    if right < 64 * barred.len() {
        bits::set(barred, right);
    }
}

/// The bits of a set from this place on.
#[inline(always)]
fn window<S: Simd>(simd: S, words: &[u64], from: usize) -> u64x8<S> {
    let (words, shift) = (&words[from / 64..][..=LANES], from as u32 % 64);
    let (low, high) =
        (u64x8::from_slice(simd, &words[..LANES]), u64x8::from_slice(simd, &words[1..]));
    low >> shift | high << 1 << (63 - shift)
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
        let moves = Self::moves(rules)?;
        let across = moves.strides.iter().filter(|it| it.take.left > 0);
        let families: Vec<_> = across.map(|it| Family::new(it.take, side)).collect();
        let (mut first_lines, mut lines) = (Vec::new(), 0);
        for left in 0..side {
            lines = 0;
            for family in &families {
                first_lines.push((lines + family.crossing(left).start) as u32);
                lines += family.lines();
            }
        }
        let side = side as usize;
        let row_words = side.div_ceil(64).next_multiple_of(LANES) + LANES;
        let mut unsolved = vec![0; side * row_words];
        for (left, row) in unsolved.chunks_mut(row_words).enumerate() {
            row[left / 64..side.div_ceil(64)].fill(u64::MAX);
            row[left / 64] <<= left % 64;
            row[side / 64] &= (1 << (side % 64)) - 1;
        }
        Some(Self {
            level: Level::new(),
            side,
            row_words,
            along: Along::new(&moves, row_words),
            jumps_across: moves.jumps.iter().copied().filter(|it| it.left > 0).collect(),
            first_lines,
            strides: families.len(),
            values: (0..side).map(|left| vec![0; side - left]).collect(),
            unsolved,
            open_rows: (0..side).map(|left| (left, left / 64)).collect(),
            cells_left: side * (side + 1) / 2,
            value: 0,
            taken: vec![0; lines / 64 + row_words + 1],
            found: vec![Vec::new(); side],
            barred: vec![0; row_words],
            next_row: 0,
        })
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    pub(super) fn advance(&mut self) -> Option<u32> {
        dispatch!(self.level, simd => self.advance_with(simd));
        let cells = (self.side * (self.side + 1) / 2) as u64;
        (self.cells_left > 0).then(|| (100 - (100 * self.cells_left as u64).div_ceil(cells)) as u32)
    }

    pub(super) fn row(&mut self, left: u32) -> Option<Vec<u16>> {
        while self.advance().is_some() {}
        let left = left as usize;
        let rightward = self.values.get(left)?;
        let mirrored = self.values[..left].iter().enumerate().map(|(at, row)| row[left - at]);
        Some(mirrored.chain(rightward.iter().copied()).collect())
    }

    #[inline(always)]
    fn advance_with(&mut self, simd: impl Simd) {
        const EFFORT: usize = 1 << 19;
        let jumps_along = if let Along::Some { jumps, .. } = &self.along { jumps.len() } else { 0 };
        let mut steps = EFFORT / (4 + self.strides + self.jumps_across.len() + jumps_along);
        while self.cells_left > 0 && steps > 0 {
            let Some(&(left, first_word)) = self.open_rows.get(self.next_row) else {
                self.start_next_value();
                continue;
            };
            let before = self.cells_left;
            self.place_in_row(simd, left, first_word);
            if self.cells_left < before {
                let row = &self.unsolved[left * self.row_words..][first_word..self.row_words];
                let solved_words = row.iter().position(|&it| it != 0).unwrap_or(row.len());
                self.open_rows[self.next_row].1 += solved_words;
            }
            self.next_row += 1;
            steps = steps.saturating_sub(1 + before - self.cells_left);
        }
    }

    fn start_next_value(&mut self) {
        self.open_rows.retain(|&(_, first_word)| first_word < self.row_words);
        self.taken.fill(0);
        self.found.iter_mut().for_each(Vec::clear);
        (self.value, self.next_row) = (self.value + 1, 0);
    }

    #[inline(always)]
    fn place_in_row(&mut self, simd: impl Simd, left: usize, first_word: usize) {
        let has_one = matches!(self.along, Along::Any);
        if has_one && !self.found[left].is_empty() {
            return;
        }
        if !has_one || !self.jumps_across.is_empty() {
            self.start_barring(simd, left);
        }
        for word in (first_word..self.side.div_ceil(64)).step_by(LANES) {
            let unsolved = &self.unsolved[left * self.row_words + word..][..LANES];
            let mut ruled_out = u64x8::from_slice(simd, &self.barred[word..][..LANES]);
            for &first in &self.first_lines[left * self.strides..][..self.strides] {
                ruled_out |= window(simd, &self.taken, first as usize + 64 * word);
            }
            let free = u64x8::from_slice(simd, unsolved) & !ruled_out;
            let mut lanes = !free.simd_eq(0).to_bitmask() as u8;
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                let mut cells = free[lane] & !self.barred[word + lane];
                while cells != 0 {
                    let right = 64 * (word + lane) + cells.trailing_zeros() as usize;
                    self.give_value(left, right);
                    if has_one {
                        return;
                    }
                    self.along.bar(simd, right, &mut self.barred);
                    cells &= (cells - 1) & !self.barred[word + lane];
                }
                lanes &= lanes - 1;
            }
        }
    }

    #[inline(always)]
    fn start_barring(&mut self, simd: impl Simd, left: usize) {
        self.barred.fill(0);
        for &right in &self.found[left] {
            self.along.bar(simd, right.into(), &mut self.barred);
        }
        for jump in self.jumps_across.iter().filter(|it| it.left as usize <= left) {
            for &right in &self.found[left - jump.left as usize] {
                bar_cell(&mut self.barred, usize::from(right) + jump.right as usize);
            }
        }
    }

    /// The mirror image is marked before its turn. That does no harm, since no cell that is still
    /// to be tried comes before it on a line.
    #[inline(always)]
    fn give_value(&mut self, left: usize, right: usize) {
        self.values[left][right - left] = self.value;
        self.unsolved[left * self.row_words + right / 64] &= !(1 << (right % 64));
        self.cells_left -= 1;
        for (row, cell) in [(left, right), (right, left)] {
            self.found[row].push(cell as u16);
            for &first in &self.first_lines[row * self.strides..][..self.strides] {
                bits::set(&mut self.taken, first as usize + cell);
            }
        }
    }
}
