//! Fibonacci numbers in a row.

use super::rewrite::{Rewrite, read_places};
use crate::engine::{Error, fibonacci};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles {
    count: u8,
    places: [u8; Self::LARGEST_SUM as usize],
}

/// A move where two tiles meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seam {
    /// From 0 at the left.
    pub(crate) index: u8,
    /// Only once the move is checked are these the tiles that meet there.
    pub(crate) rewrite: Rewrite,
}

impl Tiles {
    /// The largest sums that are played, and solved.
    pub(crate) const MOST_PLAYED: u32 = 20;
    const LARGEST_SUM: u32 = 25;

    pub(crate) fn of_ones(ones: u8) -> Self {
        Self { count: ones, ..Self::default() }
    }

    fn of(places: impl Iterator<Item = u8>) -> Self {
        let mut tiles = Self::default();
        for (tile, place) in tiles.places.iter_mut().zip(places) {
            (*tile, tiles.count) = (place, tiles.count + 1);
        }
        tiles
    }

    pub(in crate::engine) fn read(text: &str) -> Result<Self, Error> {
        Ok(Self::of(read_places(text, "ordered-zeckendorf", Self::LARGEST_SUM)?.into_iter()))
    }

    /// Each tile's place among the Fibonacci numbers.
    pub(crate) fn places(&self) -> &[u8] {
        &self.places[..self.count.into()]
    }

    pub(crate) fn values(&self) -> Vec<u32> {
        self.places().iter().copied().map(fibonacci).collect()
    }

    pub(crate) fn sum(self) -> u32 {
        self.places().iter().copied().map(fibonacci).sum()
    }

    pub(crate) fn seams(self) -> impl Iterator<Item = Seam> {
        (0..self.count.saturating_sub(1)).map(move |index| {
            let rewrite = Rewrite([index, index + 1].map(|it| self.places[usize::from(it)]));
            Seam { index, rewrite }
        })
    }

    pub(crate) fn playable_seams(self) -> impl Iterator<Item = Seam> {
        self.seams().filter(|seam| seam.rewrite.kind().is_some())
    }

    /// The seam must be playable.
    pub(super) fn after(self, Seam { index, rewrite }: Seam) -> Self {
        let (old, index) = (self.places().iter().copied(), usize::from(index));
        Self::of(old.clone().take(index).chain(rewrite.results()).chain(old.skip(index + 2)))
    }
}
