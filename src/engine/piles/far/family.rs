//! The parallel lines of one stride, and which of them hold a losing cell.
//!
//! With a stride of `across` and `up`, the cells of a line agree in `x mod across`, which is the
//! line's *phase*, and in `y − up·(x div across)`, which is its *height*. A bit for every line of
//! a steep stride would take gigabytes. So the bits are kept in pages, each made from the pairs
//! when it is first asked about, and any page may be dropped.

use super::bit_set::BitSet;
use super::found::{Found, TILE_SIDE};

/// In lines: a word of words.
const BLOCK: u64 = 64 * 64;

/// A range of heights, in every phase, one phase after another.
struct Page {
    taken: Vec<u64>,
    /// A bit for each word of `taken` that is full.
    full: Vec<u64>,
}

/// What making pages has cost.
#[derive(Default)]
pub(super) struct Cost {
    pub(super) pages: usize,
    /// In steps of a few nanoseconds.
    pub(super) work: usize,
}

pub(super) struct Family {
    across: u32,
    up: u64,
    /// No later row is asked about.
    last_row: u32,
    /// Added to each height, so that none is negative.
    zero: u64,
    /// A page holds 2 to this power of heights.
    page_power: u32,
    pages: Vec<Option<Page>>,
    /// For each phase, the blocks that are known to be full. It outlives their pages.
    full_blocks: Vec<BitSet>,
    /// The phase of the row in hand, and the height of its cell 0.
    row: (usize, u64),
}

impl Family {
    /// `across` is not 0. A page holds about `page_lines` lines.
    pub(super) fn new([across, up]: [u32; 2], last_row: u32, page_lines: u64) -> Self {
        let (up, heights) = (u64::from(up), page_lines / u64::from(across));
        Self {
            across,
            up,
            last_row,
            zero: u64::from(last_row / across) * up,
            page_power: heights.max(BLOCK).ilog2(),
            pages: Vec::new(),
            full_blocks: vec![BitSet::default(); across as usize],
            row: (0, 0),
        }
    }

    /// The phase and the height of the line through a cell.
    fn line(&self, x: u32, y: u64) -> (usize, u64) {
        ((x % self.across) as usize, y + self.zero - u64::from(x / self.across) * self.up)
    }

    fn page_of(&self, height: u64) -> usize {
        (height >> self.page_power) as usize
    }

    fn place_in_page(&self, phase: usize, height: u64) -> usize {
        phase << self.page_power | (height & ((1 << self.page_power) - 1)) as usize
    }

    pub(super) fn turn_to_row(&mut self, x: u32) {
        self.row = self.line(x, 0);
    }

    /// Notes a losing cell, if its line's page is there.
    #[inline]
    pub(super) fn take(&mut self, [x, y]: [u64; 2]) {
        if x > self.last_row.into() {
            return;
        }
        let (phase, height) = self.line(x as u32, y);
        let (number, place) = (self.page_of(height), self.place_in_page(phase, height));
        let Some(Some(page)) = self.pages.get_mut(number) else { return };
        let word = place / 64;
        page.taken[word] |= 1 << (place % 64);
        if page.taken[word] == u64::MAX {
            page.full[word / 64] |= 1 << (word % 64);
            if page.full[word / 64] == u64::MAX {
                self.full_blocks[phase].insert((height / BLOCK) as usize);
            }
        }
    }

    /// In the row in hand, the first cell from `y` up whose line holds no losing cell. With it
    /// comes a bit for each cell from there up, which is set for some of those whose lines do.
    #[inline]
    pub(super) fn next_free(&mut self, y: u64, found: &Found, cost: &mut Cost) -> (u64, u64) {
        let (phase, floor) = self.row;
        let mut height = floor + y;
        loop {
            let Some(Some(page)) = self.pages.get(self.page_of(height)) else {
                self.make_page(self.page_of(height), found, cost);
                continue;
            };
            let place = self.place_in_page(phase, height);
            let word = place / 64;
            let free = !page.taken[word] >> (place % 64);
            if free != 0 {
                let run = free.trailing_zeros();
                let taken = page.taken[word] >> (place % 64) >> run;
                return (height + u64::from(run) - floor, taken);
            }
            let later_words = !page.full[word / 64] >> (word % 64) >> 1;
            if later_words != 0 {
                let ahead = later_words.trailing_zeros() + 1;
                let taken = page.taken[word + ahead as usize];
                let run = taken.trailing_ones();
                return (height / 64 * 64 + u64::from(64 * ahead + run) - floor, taken >> run);
            }
            let block = self.full_blocks[phase].next_absent((height / BLOCK) as usize + 1);
            height = block as u64 * BLOCK;
        }
    }

    #[cold]
    fn make_page(&mut self, number: usize, found: &Found, cost: &mut Cost) {
        let words = (self.across as usize) << self.page_power >> 6;
        if number >= self.pages.len() {
            self.pages.resize_with(number + 1, || None);
        }
        self.pages[number] = Some(Page { taken: vec![0; words], full: vec![0; words / 64] });
        cost.pages += 1;
        cost.work += words / 8 + found.tiles.len();
        for tile in &found.tiles {
            let [low, high] = tile.corner;
            if self.crosses(number, [low, high]) {
                cost.work += tile.pairs().len();
                tile.pairs().for_each(|pair| self.take(pair));
            }
            if self.crosses(number, [high, low]) {
                cost.work += tile.pairs().len();
                tile.pairs().for_each(|[low, high]| self.take([high, low]));
            }
        }
    }

    /// Whether a line of this page may cross the tile with this corner.
    fn crosses(&self, page: usize, [x, y]: [u64; 2]) -> bool {
        if x > self.last_row.into() {
            return false;
        }
        let last_x = self.last_row.min((x + TILE_SIDE - 1) as u32);
        let (lowest, highest) = (self.line(last_x, y).1, self.line(x as u32, y + TILE_SIDE - 1).1);
        (self.page_of(lowest)..=self.page_of(highest)).contains(&page)
    }

    pub(super) fn drop_pages(&mut self) {
        self.pages.clear();
    }
}
