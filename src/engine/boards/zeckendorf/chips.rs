//! Fibonacci numbers in no order: chips in bins.

use super::rewrite::{Rewrite, read_places};
use crate::engine::{Error, fibonacci};

/// How many chips are in each bin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chips(pub(crate) [u8; Self::BINS as usize]);

impl Chips {
    /// The last is for 144.
    pub(in crate::engine) const BINS: u8 = 11;
    /// The largest sums that are played, and solved.
    pub(crate) const MOST_PLAYED: u32 = 100;
    const LARGEST_SUM: u32 = 200;

    pub(crate) fn of_ones(ones: u8) -> Self {
        Self(std::array::from_fn(|bin| if bin == 0 { ones } else { 0 }))
    }

    pub(in crate::engine) fn read(text: &str) -> Result<Self, Error> {
        let mut chips = Self::default();
        for place in read_places(text, "zeckendorf", Self::LARGEST_SUM)? {
            chips.0[usize::from(place)] += 1;
        }
        Ok(chips)
    }

    pub(crate) fn values(self) -> Vec<u32> {
        let chips = |(count, bin)| std::iter::repeat_n(fibonacci(bin), usize::from(count));
        self.0.into_iter().zip(0_u8..).flat_map(chips).collect()
    }

    pub(crate) fn sum(self) -> u32 {
        self.0.into_iter().zip(0_u8..).map(|(count, bin)| u32::from(count) * fibonacci(bin)).sum()
    }

    pub(crate) fn count(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Those that a chip can ever reach.
    pub(crate) fn bins(self) -> u8 {
        (1..Self::BINS).find(|&bin| fibonacci(bin) > self.sum()).unwrap_or(Self::BINS)
    }

    /// None without the chips for it.
    pub(crate) fn after(mut self, rewrite: Rewrite) -> Option<Self> {
        for place in rewrite.0 {
            let count = self.0.get_mut(usize::from(place))?;
            *count = count.checked_sub(1)?;
        }
        let (first, second) = rewrite.made();
        self.0[usize::from(first)] += 1;
        if let Some(second) = second {
            self.0[usize::from(second)] += 1;
        }
        Some(self)
    }

    pub(crate) fn rewrites(self) -> impl Iterator<Item = Rewrite> {
        Rewrite::all(Self::BINS).filter(move |&it| self.after(it).is_some())
    }
}
