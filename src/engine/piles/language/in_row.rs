//! A condition on the piles, for 64 cells of a table's row at a time.

use super::evaluate::Lanes;
use super::syntax::{Condition, Variable};
use crate::engine::piles::Piles;

impl Condition {
    /// Those of the `wanted` cells in which it holds. Bit n has n more in the right pile.
    pub(in crate::engine::piles) fn in_row(&self, first: Piles, wanted: u64) -> u64 {
        let values = [first.left, first.right, 0, 0].map(i64::from);
        self.lanes(&Lanes { values, running: Variable::Y }, wanted)
    }

    /// About the steps that [`Self::in_row`] takes for a cell.
    pub(in crate::engine::piles) fn effort(&self) -> u32 {
        self.size()
    }
}
