//! The values that have been worked out so far under some rules, kept for the next question.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Layer, Rows};
use crate::engine::Value;
use crate::engine::piles::{Answer, PileRules, Piles};

/// A table grows by these steps. The first holds any deal, and the second any game.
const SIDES: [u32; 7] = [32, 100, 256, 512, 1024, 2048, 4096];

pub(crate) struct Values {
    rules: PileRules,
    /// The plain game has a formula, and needs no table.
    is_plain: bool,
    reach: u32,
    /// Preferences, by the left pile and then the right.
    rows: Mutex<Vec<Vec<u16>>>,
}

impl Values {
    pub(crate) fn new(rules: PileRules) -> Self {
        let reach = Layer::Preference.longest(&rules).min(SIDES[SIDES.len() - 1]);
        Self { is_plain: rules.is_plain(), reach, rules, rows: Mutex::default() }
    }

    /// Piles below this have a value.
    pub(crate) fn reach(&self) -> u32 {
        self.reach
    }

    /// For a turn in which nothing is forbidden yet.
    pub(crate) fn of(&self, piles: Piles) -> Value {
        if self.is_plain {
            let Answer { outcome, remoteness, .. } =
                Answer::of([piles.left, piles.right].map(u64::from));
            return Value { outcome, remoteness: remoteness as u32 };
        }
        self.fill_to(piles, drop);
        Value::with_preference(self.rows()[piles.left as usize][piles.right as usize])
    }

    /// Grows the table to hold these piles, and tells the percentage done as it goes.
    pub(crate) fn fill_to(&self, piles: Piles, mut tell: impl FnMut(u32)) {
        if self.is_plain || self.rows().len() > piles.larger() as usize {
            return;
        }
        let side = SIDES.into_iter().find(|&side| side > piles.larger()).unwrap_or(self.reach);
        let mut rows = Rows::new(&self.rules, Layer::Preference, side);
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
        self.rows.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
