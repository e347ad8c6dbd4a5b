//! Fibonacci numbers in a row.

use super::rewrite::{Rewrite, read_places};
use crate::engine::{Error, fibonacci};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles {
    count: u8,
    places: [u8; Self::LARGEST_SUM as usize],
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

    pub(crate) fn values(&self) -> impl Iterator<Item = u32> {
        self.places().iter().copied().map(fibonacci)
    }

    pub(crate) fn sum(self) -> u32 {
        self.values().sum()
    }

    /// The two tiles that meet there, if there is such a seam. Seams count from 0.
    pub(crate) fn at_seam(self, seam: u8) -> Option<Rewrite> {
        self.places().get(seam.into()..)?.first_chunk().copied().map(Rewrite)
    }

    pub(crate) fn playable_seams(self) -> impl Iterator<Item = (u8, Rewrite)> {
        let seams = (0..self.count).filter_map(move |seam| Some((seam, self.at_seam(seam)?)));
        seams.filter(|(_, rewrite)| rewrite.kind().is_some())
    }

    /// The seam must be playable.
    pub(in crate::engine) fn after(self, seam: u8, rewrite: Rewrite) -> Self {
        let (old, seam) = (self.places().iter().copied(), usize::from(seam));
        Self::of(old.clone().take(seam).chain(rewrite.results()).chain(old.skip(seam + 2)))
    }
}
