//! The first rows of the plain game's Grundy values, a column at a time, as a finite automaton.
//!
//! G(x, y) is at most y + x, since no game is longer. It is at least y − 2x: a cell that passes
//! over a value which its row lacks has that value in its column or on its diagonal, and each of
//! those can happen only x times. So only the values within those bounds of y need remembering.

use std::array;

pub(super) const LAST_ROW: u32 = 99;
const WORDS: usize = (3 * LAST_ROW as usize + 1).div_ceil(64);

/// A set of values. In column y, with x the last row, bit b stands for y − 2x + b.
type Window = [u64; WORDS];

/// All that the next column depends on. It does not hold the column's number, so two that are
/// equal are followed by the same offsets for ever.
#[derive(Clone, PartialEq)]
pub(super) struct Columns {
    /// For each cell of the next column: the values so far in its row, and on its diagonal.
    seen: Vec<[Window; 2]>,
}

/// The same values, as the next column numbers them.
fn moved_on(window: Window) -> Window {
    array::from_fn(|word| window[word] >> 1 | window.get(word + 1).map_or(0, |next| next << 63))
}

impl Columns {
    /// `last_row` is at most [`LAST_ROW`].
    pub(super) fn new(last_row: u32) -> Self {
        let mut negative = [0; WORDS];
        (0..2 * last_row as usize).for_each(|bit| negative[bit / 64] |= 1 << (bit % 64));
        Self { seen: vec![[negative, [0; WORDS]]; last_row as usize + 1] }
    }

    /// Solves the next column, y, and returns G(x, y) − y for the last row.
    pub(super) fn next_offset(&mut self) -> i16 {
        let (mut column, mut from_above, mut place) = ([0; WORDS], [0; WORDS], 0);
        for [row, diagonal] in &mut self.seen {
            let mut is_searching = true;
            for word in 0..WORDS {
                let seen = row[word] | column[word] | diagonal[word];
                let least = !seen & seen.wrapping_add(is_searching.into());
                if least != 0 {
                    (is_searching, place) = (false, 64 * word + least.trailing_zeros() as usize);
                }
                row[word] |= least;
                column[word] |= least;
                diagonal[word] |= least;
            }
            *row = moved_on(*row);
            from_above = moved_on(std::mem::replace(diagonal, from_above));
        }
        place as i16 - 2 * (self.seen.len() as i16 - 1)
    }
}
