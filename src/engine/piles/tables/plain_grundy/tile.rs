//! The Grundy values of one square of cells, from the values seen so far on its lines.

use crate::engine::sorted_by;
use fearless_simd::{Level, dispatch, prelude::*, u64x8};

/// A tile's side in cells, and the number of lines in a [`Bundle`].
pub(super) const SIDE: usize = 64;
/// The words of 64 values that are tried at once.
const LANES: usize = 8;
const FULL: u64 = u64::MAX;

pub(super) type Tile = [[u16; SIDE]; SIDE];

/// The values seen on each of 64 parallel lines, as bit sets. It ends after the last word in use.
#[derive(Clone, Default)]
pub(super) struct Bundle {
    /// By word, then by line.
    seen: Vec<[u64; SIDE]>,
    /// By word: the values that all the lines have seen.
    seen_by_all: Vec<u64>,
}

impl Bundle {
    /// The diagonals below the main one, from those that begin with it. No cell is on the first.
    pub(super) fn mirrored(&self) -> Self {
        let mirror = |seen: &[u64; SIDE]| std::array::from_fn(|line| seen[(SIDE - line) % SIDE]);
        Self { seen: self.seen.iter().map(mirror).collect(), seen_by_all: self.seen_by_all.clone() }
    }

    fn common(&self, word: usize) -> u64 {
        self.seen_by_all.get(word).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn load(&self, words: &[usize; LANES], lines: &mut [[u64; LANES]; SIDE]) {
        for (lane, &word) in words.iter().enumerate() {
            let seen = self.seen.get(word).unwrap_or(&[0; SIDE]);
            for (line, &bits) in lines.iter_mut().zip(seen) {
                line[lane] = bits;
            }
        }
    }

    #[inline(always)]
    fn store(&mut self, words: &[usize; LANES], lines: &[[u64; LANES]; SIDE]) {
        let length = self.seen.len().max(words[LANES - 1] + 1);
        self.seen.resize(length, [0; SIDE]);
        self.seen_by_all.resize(length, 0);
        for (lane, &word) in words.iter().enumerate() {
            let seen = &mut self.seen[word];
            for (bits, line) in seen.iter_mut().zip(lines) {
                *bits = line[lane];
            }
            self.seen_by_all[word] = seen.iter().fold(FULL, |all, bits| all & bits);
        }
    }
}

/// A cell's row and column within its tile.
type Cell = [u8; 2];

/// Solves tiles. Most values are ruled out for a whole tile, since all its rows have seen them,
/// or all its columns, or all its diagonals. About nine words are left, at any size of table.
pub(super) struct Solver {
    level: Level,
    /// By anti-diagonals. Neighbours there share no line, so the processor works on several.
    order: Vec<Cell>,
    unsolved: Vec<Cell>,
}

impl Solver {
    pub(super) fn new() -> Self {
        let lines = || 0..SIDE as u8;
        let order: Vec<Cell> = lines().flat_map(|x| lines().map(move |y| [x, y])).collect();
        let order = sorted_by(order, |[x, y]| (x + y).into());
        Self { level: Level::new(), order, unsolved: Vec::new() }
    }

    /// `bundles` are the tile's rows, its columns, its diagonals below the main one and the rest.
    pub(super) fn solve(&mut self, bundles: [&mut Bundle; 4], tile: &mut Tile) {
        dispatch!(self.level, simd => self.solve_with(simd, bundles, tile));
    }

    #[inline(always)]
    fn solve_with(&mut self, simd: impl Simd, mut bundles: [&mut Bundle; 4], tile: &mut Tile) {
        self.unsolved.clone_from(&self.order);
        let mut lines = [[[0; LANES]; SIDE]; 4];
        let mut next_word = 0;
        // Whether a cell takes a value never depends on larger ones, so they can wait their turn.
        while !self.unsolved.is_empty() {
            let words = open_words(&bundles, next_word);
            next_word = words[LANES - 1] + 1;
            for (bundle, lines) in bundles.iter().zip(&mut lines) {
                bundle.load(&words, lines);
            }
            let left = assign(simd, &words, &mut lines, &mut self.unsolved, tile);
            self.unsolved.truncate(left);
            for (bundle, lines) in bundles.iter_mut().zip(&lines) {
                bundle.store(&words, lines);
            }
        }
    }
}

/// The first words from `from` on that hold a value which is not ruled out for the whole tile.
fn open_words([rows, columns, below, above]: &[&mut Bundle; 4], from: usize) -> [usize; LANES] {
    let ruled_out =
        |word| rows.common(word) | columns.common(word) | below.common(word) & above.common(word);
    let mut open = (from..).filter(|&word| ruled_out(word) != FULL);
    std::array::from_fn(|_| open.next().unwrap_or_default())
}

/// Gives each cell the least value in `words` that its lines have not seen. Moves the cells that
/// find none to the front, and returns how many they are. It has no branch to mispredict.
#[inline(always)]
fn assign(
    simd: impl Simd,
    words: &[usize; LANES],
    [rows, columns, diagonals @ ..]: &mut [[[u64; LANES]; SIDE]; 4],
    cells: &mut [Cell],
    tile: &mut Tile,
) -> usize {
    let diagonals = diagonals.as_flattened_mut();
    let first_values = words.map(|word| (word * 64) as u16);
    let mut unsolved = 0;
    for index in 0..cells.len() {
        let cell = cells[index];
        let [x, y] = cell.map(|line| usize::from(line) % SIDE);
        let (row, column, diagonal) = (&mut rows[x], &mut columns[y], &mut diagonals[SIDE + y - x]);
        let seen = u64x8::load_array_ref(simd, row)
            | u64x8::load_array_ref(simd, column)
            | u64x8::load_array_ref(simd, diagonal);
        let full_lanes = seen.simd_eq(FULL).to_bitmask().trailing_ones() as usize;

        let lane = full_lanes % LANES;
        let seen = row[lane] | column[lane] | diagonal[lane];
        // It is 0 if every lane is full, and a later round then writes over the value.
        let least = !seen & seen.wrapping_add(1);
        row[lane] |= least;
        column[lane] |= least;
        diagonal[lane] |= least;
        tile[x][y] = first_values[lane] + seen.trailing_ones() as u16;
        cells[unsolved] = cell;
        unsolved += full_lanes / LANES;
    }
    unsolved
}
