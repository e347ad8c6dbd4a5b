//! A row of the plain game's Grundy values, and the proof that it repeats.

use super::columns::{Columns, LAST_ROW};
use crate::engine::error::Cause;
use crate::engine::{Error, Natural, Number};

/// The least numbers such that G(x, y + period) = G(x, y) + period for every y from `preperiod` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) preperiod: usize,
    pub(crate) period: usize,
}

pub(crate) struct PeriodicRow {
    row: u32,
    /// G(x, y) − y, by y.
    offsets: Vec<i16>,
    columns: Columns,
    /// An earlier column's number and state. It moves up each time the row doubles in length, so
    /// it comes to lie in the cycle, with time for the cycle to come round (Brent's method).
    mark: (usize, Columns),
    proved: Option<Period>,
}

impl PeriodicRow {
    pub(crate) fn new(row: &Number) -> Result<Self, Error> {
        let row = row.to_u64().filter(|&row| row <= LAST_ROW.into());
        let row = row.ok_or(Error(Cause::RowReach(LAST_ROW)))? as u32;
        let columns = Columns::new(row);
        Ok(Self { row, offsets: Vec::new(), mark: (0, columns.clone()), columns, proved: None })
    }

    /// Does a few milliseconds' work, and returns the period once it is proved.
    pub(crate) fn advance(&mut self) -> Option<Period> {
        const CELLS: u32 = 1 << 18;
        for _ in 0..CELLS / (self.row + 1) {
            if self.proved.is_some() {
                break;
            }
            self.offsets.push(self.columns.next_offset());
            if self.columns == self.mark.1 {
                self.proved = Some(self.least_period(self.mark.0));
            } else if self.offsets.len() >= 2 * self.mark.0 {
                self.mark = (self.offsets.len(), self.columns.clone());
            }
        }
        self.proved
    }

    /// The offsets from `start` on are one cycle of all the rows so far. This row alone may repeat
    /// sooner, and from earlier on.
    fn least_period(&self, start: usize) -> Period {
        let (offsets, cycle) = (&self.offsets, &self.offsets[start..]);
        let repeats_after = |&step: &usize| {
            cycle.len().is_multiple_of(step) && cycle[step..] == cycle[..cycle.len() - step]
        };
        let period = (1..cycle.len()).find(repeats_after).unwrap_or(cycle.len());
        let last_break = (0..start).rfind(|&at| offsets[at] != offsets[at + period]);
        Period { preperiod: last_break.map_or(0, |at| at + 1), period }
    }

    /// The Grundy value beside this pile, if the work has got that far.
    pub(super) fn value(&self, pile: &Number) -> Option<Number> {
        let solved = pile.to_u64().filter(|&it| it < self.offsets.len() as u64);
        let column = solved.map(|it| it as usize).or_else(|| {
            let Period { preperiod, period } = self.proved?;
            let past = pile.minus(&(preperiod as u64).into());
            Some(preperiod + past.remainder(period as u32) as usize)
        })?;
        let offset = self.offsets[column];
        let size = u64::from(offset.unsigned_abs()).into();
        Some(if offset < 0 { pile.minus(&size) } else { pile.plus(&size) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Quantity, RuleSet};

    fn proved(row: u64) -> (PeriodicRow, Period) {
        let mut row = PeriodicRow::new(&row.into()).unwrap();
        let period = std::iter::repeat_with(|| row.advance()).flatten().next().unwrap();
        (row, period)
    }

    /// From OEIS A046874 and A046875.
    #[test]
    fn gives_the_published_periods() {
        let preperiods = [0, 0, 0, 8, 9, 27, 37, 92, 102, 1165, 15_844];
        let periods = [1, 3, 3, 6, 12, 24, 12, 24, 24, 384, 1536];
        for (index, row) in (0..=8).chain([20, 45]).enumerate() {
            let expected = Period { preperiod: preperiods[index], period: periods[index] };
            assert_eq!(proved(row).1, expected, "row {row}");
        }
    }

    #[test]
    fn the_period_gives_the_table_far_past_its_proof() {
        let table = RuleSet::plain().table(Quantity::Grundy, 2500).unwrap();
        for (values, left) in table.take(16).zip(0..) {
            let (row, _) = proved(left);
            assert!(row.offsets.len() < 1500);
            for (value, right) in values.into_iter().zip(0_u64..) {
                assert_eq!(row.value(&right.into()), Some(u64::from(value).into()));
            }
        }
    }

    #[test]
    fn the_last_row_fits_its_window() {
        let mut table = RuleSet::plain().table(Quantity::Grundy, 700).unwrap();
        let mut columns = Columns::new(LAST_ROW);
        for (value, right) in table.nth(LAST_ROW as usize).unwrap().into_iter().zip(0..) {
            assert_eq!(columns.next_offset() + right, value as i16);
        }
    }
}
