//! The plain game's values from zero upward, in constant time a cell.

use super::{Outcome, Value};

/// Every option of a cell lies before it on its row, its column or its diagonal, so each line
/// need only remember the best move onto it so far.
pub(super) struct Sweep {
    columns: Vec<u32>,
    /// The main diagonal is at the middle.
    diagonals: Vec<u32>,
    rows_left: usize,
}

impl Sweep {
    /// What a player with no move has. Any move appeals more.
    const NO_MOVE: u32 = Value { outcome: Outcome::Loss, remoteness: 0 }.appeal();

    pub(super) fn new(side: usize) -> Self {
        let lines = |count| vec![Self::NO_MOVE; count];
        Self { columns: lines(side), diagonals: lines(2 * side), rows_left: side }
    }

    pub(super) fn next_row(&mut self, of: impl Fn(Value) -> u16) -> Option<Vec<u16>> {
        self.rows_left = self.rows_left.checked_sub(1)?;
        let mut row = Self::NO_MOVE;
        let lines = self.columns.iter_mut().zip(&mut self.diagonals[self.rows_left..]);
        let solve = |(column, diagonal): (&mut u32, &mut u32)| {
            let value = Value::with_appeal(row.max(*column).max(*diagonal));
            let onto = value.one_move_earlier().appeal();
            (row, *column, *diagonal) = (row.max(onto), onto.max(*column), onto.max(*diagonal));
            of(value)
        };
        Some(lines.map(solve).collect())
    }
}
