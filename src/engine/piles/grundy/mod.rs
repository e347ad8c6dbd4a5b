//! The Grundy value of one position, from a table or from the period of a row.

mod columns;
mod periodic_row;

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::{Mutex, PoisonError};

use super::{Endings, Layer, PileGame, PileRules, Piles, Position, Quantity, Rows};
use crate::engine::error::Cause;
use crate::engine::{Error, Number};
use columns::LAST_ROW;
pub(crate) use periodic_row::{Period, PeriodicRow};

/// How far the search for a Grundy value has come.
pub(crate) enum Grundy {
    Known(Number),
    /// With the percentage done. Nothing tells how soon a row will repeat.
    Working(Option<u32>),
}

/// What has been worked out so far in one game, kept for the next question.
#[derive(Default)]
pub(super) struct GrundyValues(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    /// With the pass unused, and used.
    tables: [Option<Table>; 2],
    rows: BTreeMap<Number, PeriodicRow>,
}

impl PileGame {
    /// Does a few milliseconds' work toward the value, with tables of at most `longest` a side.
    pub(crate) fn seek_grundy(&self, position: &Position, longest: u32) -> Result<Grundy, Error> {
        self.layer(Quantity::Grundy)?;
        let after_pass = position.passed.then(|| self.rules.after_pass());
        let after_pass = after_pass.map(|it| it.ok_or(Error(Cause::NoPass))).transpose()?;
        let rules = after_pass.as_ref().unwrap_or(&self.rules);
        let mut kept = self.grundy.0.lock().unwrap_or_else(PoisonError::into_inner);

        let [left, right] = &position.piles;
        let (smaller, larger) = (left.min(right), left.max(right));
        if rules.is_plain() && *smaller <= u64::from(LAST_ROW).into() {
            let row = match kept.rows.entry(smaller.clone()) {
                Entry::Occupied(row) => row.into_mut(),
                Entry::Vacant(place) => place.insert(PeriodicRow::new(smaller)?),
            };
            let value = row.value(larger).or_else(|| {
                row.advance();
                row.value(larger)
            });
            return Ok(value.map_or(Grundy::Working(None), Grundy::Known));
        }

        let longest = Layer::Grundy.longest(rules).min(longest);
        let last_row = rules.is_plain().then_some(LAST_ROW);
        let out_of_reach = Error(Cause::GrundyReach(self.name, longest - 1, last_row));
        let piles = position.within(longest - 1).ok_or(out_of_reach)?;
        let table = &mut kept.tables[usize::from(position.passed)];
        table.take_if(|it| it.side <= piles.larger());
        let side = (piles.larger() + 1).next_power_of_two().min(longest);
        Ok(table.get_or_insert_with(|| Table::new(rules, side)).seek(piles))
    }
}

/// It is solved only as far as the last row that was asked for.
struct Table {
    side: u32,
    /// Then each row is kept only from the main diagonal on.
    is_symmetric: bool,
    solved: Vec<Vec<u16>>,
    rest: Option<Rows>,
}

impl Table {
    fn new(rules: &PileRules, side: u32) -> Self {
        let rest = Some(Rows::new(rules, Layer::Grundy, side));
        let is_symmetric = rules.endings == Endings::None && rules.typed_moves().is_none();
        Self { side, is_symmetric, solved: Vec::new(), rest }
    }

    fn seek(&mut self, piles: Piles) -> Grundy {
        const CELLS: u32 = 1 << 18;
        let (row, place) = match self.is_symmetric {
            true => (piles.smaller() as usize, piles.gap() as usize),
            false => (piles.left as usize, piles.right as usize),
        };
        if let Some(rest) = self.rest.as_mut().filter(|_| row >= self.solved.len()) {
            if let Some(percent) = rest.prepare() {
                return Grundy::Working(Some(percent));
            }
            for values in rest.take((CELLS / self.side) as usize) {
                let first = if self.is_symmetric { self.solved.len() } else { 0 };
                self.solved.push(values[first..].to_vec());
            }
            self.rest.take_if(|_| self.solved.len() == self.side as usize);
        }
        match self.solved.get(row) {
            Some(values) => Grundy::Known(u64::from(values[place]).into()),
            None => Grundy::Working(Some((100 * self.solved.len() / (row + 1)) as u32)),
        }
    }
}
