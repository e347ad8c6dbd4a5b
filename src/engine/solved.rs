//! The values that a rule set has worked out so far, kept for the next question.

use std::sync::{MutexGuard, PoisonError};

use super::{Answer, Layer, Piles, Rows, RuleSet, Value};

/// A table grows by these steps. The first holds any deal, and the second any game.
const SIDES: [u32; 7] = [32, 100, 256, 512, 1024, 2048, 4096];

impl RuleSet {
    /// Piles below this have a [`Self::value`].
    pub(crate) fn reach(&self) -> u32 {
        self.longest(Layer::Preference).min(SIDES[SIDES.len() - 1])
    }

    /// For a turn that has not begun: any pass is unused, and nothing is forbidden yet.
    pub(crate) fn value(&self, piles: Piles) -> Value {
        if self.is_plain() {
            let Answer { outcome, remoteness, .. } =
                Answer::of([piles.left, piles.right].map(u64::from));
            return Value { outcome, remoteness: remoteness as u32 };
        }
        if !self.has_solved(piles) {
            self.fill_table(piles, drop);
        }
        Value::with_preference(self.rows()[piles.left as usize][piles.right as usize])
    }

    pub(crate) fn has_solved(&self, piles: Piles) -> bool {
        self.is_plain() || self.rows().len() > piles.larger() as usize
    }

    /// Grows the table to hold these piles, and tells the percentage done as it goes.
    pub(crate) fn fill_table(&self, piles: Piles, mut tell: impl FnMut(u32)) {
        let side = SIDES.into_iter().find(|&side| side > piles.larger()).unwrap_or_default();
        let Ok(mut rows) = Rows::new(self, Layer::Preference, side as usize) else { return };
        while let Some(percent) = rows.prepare() {
            tell(percent);
        }
        let (rows, mut kept) = (rows.collect::<Vec<_>>(), self.rows());
        // Another thread may have gone further meanwhile.
        if rows.len() > kept.len() {
            *kept = rows;
        }
    }

    fn rows(&self) -> MutexGuard<'_, Vec<Vec<u16>>> {
        self.solved().lock().unwrap_or_else(PoisonError::into_inner)
    }
}
