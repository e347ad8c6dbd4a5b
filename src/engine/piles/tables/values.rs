//! The values that have been worked out so far under some rules, kept for the next question.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Layer, Rows};
use crate::engine::Value;
use crate::engine::model::Unsolved;
use crate::engine::piles::{Answer, PileRules, Piles};

/// It holds any deal.
pub(in crate::engine::piles) const FIRST_SIDE: u32 = 32;
/// A table grows by these steps. The third holds any game.
const SIDES: [u32; 8] = [FIRST_SIDE, 64, 100, 256, 512, 1024, 2048, 4096];

pub(crate) struct Values {
    rules: PileRules,
    /// The plain game has a formula, and needs no table.
    is_plain: bool,
    reach: u32,
    table: Mutex<Table>,
}

#[derive(Default)]
struct Table {
    /// Preferences, by the left pile and then the right.
    rows: Vec<Vec<u16>>,
    /// A larger one that is being solved, with its side.
    next: Option<(u32, Rows)>,
}

impl Values {
    pub(crate) fn new(rules: PileRules) -> Self {
        let reach = Layer::Preference.longest(&rules).min(SIDES[SIDES.len() - 1]);
        Self { is_plain: rules.is_plain(), reach, rules, table: Mutex::default() }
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
        Value::with_preference(self.table().rows[piles.left as usize][piles.right as usize])
    }

    /// Grows the table to hold these piles, and tells the percentage done as it goes.
    pub(crate) fn fill_to(&self, piles: Piles, mut tell: impl FnMut(u32)) {
        while let Err(percent) = self.fill(piles) {
            tell(percent);
        }
    }

    /// A slice of [`Self::fill_to`].
    pub(in crate::engine::piles) fn fill(&self, piles: Piles) -> Result<(), Unsolved> {
        let mut table = self.table();
        if self.is_plain || table.rows.len() > piles.larger() as usize {
            return Ok(());
        }
        let side = SIDES.into_iter().find(|&side| side > piles.larger()).unwrap_or(self.reach);
        let begun = table.next.take().filter(|it| it.0 >= side);
        let (side, mut rows) =
            begun.unwrap_or_else(|| (side, Rows::new(&self.rules, Layer::Preference, side)));
        if let Some(percent) = rows.prepare() {
            table.next = Some((side, rows));
            return Err(percent);
        }
        table.rows = rows.collect();
        Ok(())
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
