//! The plain game.

use super::rules::Rules;
use super::{Outcome, Piles};

/// Take any number from one pile, or the same number from both. The last coin wins.
pub(crate) struct Wythoff;

impl Rules for Wythoff {
    type Position = Piles;

    fn options(&self, piles: &Piles) -> impl Iterator<Item = Piles> {
        let Piles { left, right } = *piles;
        let from_left = (0..left).map(move |kept| Piles::new(kept, right));
        let from_right = (0..right).map(move |kept| Piles::new(left, kept));
        let from_both = (1..=piles.smaller()).map(move |n| Piles::new(left - n, right - n));
        from_left.chain(from_right).chain(from_both)
    }

    fn verdict(&self, _: &Piles) -> Outcome {
        Outcome::Loss
    }
}
