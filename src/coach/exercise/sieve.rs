//! Finding the losing pairs on the queen's board, working up from the corner.

use std::ops::Range;

use super::remark::{Remark, Response};
use crate::engine::{Pair, Piles, Take};

pub(crate) struct Sieve {
    /// The number of the last row and column.
    pub(crate) side: u32,
    /// Whether squares that are known to be won are shown as such.
    pub(crate) shaded: bool,
    /// So many pairs are known, counting 0 and 0.
    found: u32,
    wanted: u32,
}

impl Sieve {
    /// The task is to find the pairs with these gaps. The smaller ones are given.
    pub(in crate::coach) fn new(side: u32, gaps: Range<u32>, shaded: bool) -> Self {
        Self { side, shaded, found: gaps.start, wanted: gaps.end }
    }

    pub(crate) fn lost_squares(&self) -> impl Iterator<Item = Piles> {
        (0..self.found).flat_map(|gap| Pair::with_gap(gap).both_ways())
    }

    pub(crate) fn is_found(&self, square: Piles) -> bool {
        self.lost_squares().any(|lost| lost == square)
    }

    /// A square that is known to be lost, one move from this one.
    pub(crate) fn way_to_win(&self, square: Piles) -> Option<Piles> {
        self.lost_squares().find(|&lost| Take::between(square, lost).is_some())
    }

    pub(super) fn is_solved(&self) -> bool {
        self.found >= self.wanted
    }

    /// No answer names a pair that the player has not found.
    pub(crate) fn claim_lost(&mut self, square: Piles) -> Response {
        if self.is_found(square) {
            return Remark::AlreadyFound(square).plain();
        }
        if let Some(lost) = self.way_to_win(square) {
            return Remark::Reaches(square, lost).wrong();
        }
        if !Pair::with_gap(self.found).both_ways().contains(&square) {
            return Remark::TooSoon(square).wrong();
        }
        self.found += 1;
        Remark::Found { square, is_last: self.is_solved() }.right()
    }
}
