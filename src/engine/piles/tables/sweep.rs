//! Values from zero upward in constant time a cell, where the moves are fixed.

use std::collections::VecDeque;

use super::family::Family;
use super::fixed_moves::FixedMoves;
use crate::engine::piles::line::Stride;
use crate::engine::piles::{Endings, PileRules, Piles};
use crate::engine::{Outcome, Value};

/// Every move has a higher preference than this.
const NO_MOVE: u16 = 0;

/// Every option of a cell is a jump away, or lies before it on one of its lines. So each line need
/// only remember the preference of the best move onto it so far.
pub(crate) struct Sweep {
    endings: Endings,
    when_stuck: u16,
    side: u32,
    next_left: u32,
    /// The takes from the right pile alone. Each has the best move by it from each cell of the row.
    along: Vec<(Stride, Vec<u16>)>,
    jumps_along: Vec<usize>,
    has_whole_rows: bool,
    /// The other takes. Each has the best move onto each of its lines.
    across: Vec<(Stride, Family, Vec<u16>)>,
    jumps_across: Vec<Piles>,
    /// The preference of a move onto each cell of the rows that a jump reaches, the last row first.
    recent: VecDeque<Vec<u16>>,
    /// The game that a pass leads to.
    after_pass: Option<Box<Self>>,
}

fn raise(preferences: &mut [u16], to: impl Iterator<Item = u16>) {
    preferences
        .iter_mut()
        .zip(to)
        .for_each(|(preference, other)| *preference = other.max(*preference));
}

fn onto(preferences: &[u16]) -> impl Iterator<Item = u16> {
    preferences.iter().map(|&it| Value::preference_for_leaving(it))
}

impl Sweep {
    fn moves(rules: &PileRules) -> Option<FixedMoves> {
        FixedMoves::of(rules).filter(|_| rules.forbids.is_none())
    }

    pub(super) fn suits(rules: &PileRules) -> bool {
        Self::moves(rules).is_some()
    }

    pub(super) fn new(rules: &PileRules, side: u32) -> Option<Self> {
        let moves = Self::moves(rules)?;
        let (along, across): (Vec<Stride>, _) =
            moves.strides.iter().partition(|it| it.take.left == 0);
        let (jumps_along, jumps_across): (Vec<Piles>, _) =
            moves.jumps.iter().partition(|it| it.left == 0);
        let with_cells = |it: Stride| (it, vec![NO_MOVE; (side + it.take.right) as usize]);
        let with_lines = |stride: Stride| {
            let family = Family::new(stride.take, side);
            (stride, family, vec![NO_MOVE; family.lines()])
        };
        Some(Self {
            endings: rules.endings.clone(),
            when_stuck: Value { outcome: rules.when_stuck, remoteness: 0 }.preference(),
            side,
            next_left: 0,
            along: along.into_iter().map(with_cells).collect(),
            jumps_along: jumps_along.iter().map(|it| it.right as usize).collect(),
            has_whole_rows: moves.has_whole_rows(),
            across: across.into_iter().map(with_lines).collect(),
            jumps_across,
            recent: VecDeque::new(),
            after_pass: rules.after_pass().and_then(|it| Self::new(&it, side)).map(Box::new),
        })
    }

    /// The best move out of the row, for each of its cells.
    fn moves_across(&self, left: u32) -> Vec<u16> {
        let mut row = vec![NO_MOVE; self.side as usize];
        for (stride, family, best) in &self.across {
            let open = stride.open_in_row(left, self.side);
            let open = open.start as usize..open.end as usize;
            raise(&mut row[open.clone()], best[family.crossing(left)][open].iter().copied());
        }
        for jump in &self.jumps_across {
            if let Some(earlier) = self.recent.get(jump.left as usize - 1) {
                raise(&mut row[jump.right.min(self.side) as usize..], earlier.iter().copied());
            }
        }
        row
    }

    /// Turns the best moves out of a row into its cells' own preferences.
    fn solve_along(&mut self, left: u32, row: &mut [u16]) {
        let passed = self.after_pass.as_mut().and_then(Iterator::next);
        let ended = self.endings.in_row(left, self.side);
        // From here on no cell ends the game, and each can move to all those before it.
        let usual_from = match self.along.first().filter(|_| self.has_whole_rows) {
            Some((stride, _)) => {
                let open_from = stride.open_in_row(left, self.side).start;
                ended.len().max(open_from as usize).max(1)
            }
            None => row.len(),
        };
        for right in 0..usual_from {
            let (cell, ended) =
                (Piles::new(left, right as u32), ended.get(right).copied().flatten());
            row[right] = self.solve_cell(cell, ended, row, passed.as_ref().map(|it| it[right]));
        }
        let (head, tail) = row.split_at_mut(usual_from);
        if let Some(passed) = passed {
            raise(tail, onto(&passed[usual_from..]));
        }
        let mut best_along = onto(head).fold(NO_MOVE, u16::max);
        for preference in tail {
            *preference = best_along.max(*preference);
            best_along = best_along.max(Value::preference_for_leaving(*preference));
        }
    }

    /// The row is solved up to this cell.
    fn solve_cell(
        &mut self,
        cell: Piles,
        ended: Option<Outcome>,
        row: &[u16],
        passed: Option<u16>,
    ) -> u16 {
        let (right, mut best) = (cell.right as usize, row[cell.right as usize]);
        for (stride, by_cell) in &self.along {
            if stride.open_in_row(cell.left, self.side).contains(&cell.right) {
                best = best.max(by_cell[right]);
            }
        }
        for earlier in self.jumps_along.iter().filter_map(|&jump| right.checked_sub(jump)) {
            best = best.max(Value::preference_for_leaving(row[earlier]));
        }
        let preference = match (ended, passed) {
            (Some(outcome), _) => Value { outcome, remoteness: 0 }.preference(),
            _ if best == NO_MOVE => self.when_stuck,
            (_, Some(passed)) => best.max(Value::preference_for_leaving(passed)),
            _ => best,
        };
        for (stride, by_cell) in &mut self.along {
            by_cell[right + stride.take.right as usize] =
                by_cell[right].max(Value::preference_for_leaving(preference));
        }
        preference
    }

    fn remember(&mut self, left: u32, row: &[u16]) {
        for (stride, family, best) in self.across.iter_mut().filter(|it| left >= it.0.floor) {
            let floor = stride.floor.min(self.side) as usize;
            raise(&mut best[family.crossing(left)][floor..], onto(&row[floor..]));
        }
        if let Some(longest) = self.jumps_across.iter().map(|it| it.left).max() {
            self.recent.truncate(longest as usize - 1);
            self.recent.push_front(onto(row).collect());
        }
    }
}

impl Iterator for Sweep {
    /// Preferences.
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        let left = self.next_left;
        if left == self.side {
            return None;
        }
        self.next_left += 1;
        let mut row = self.moves_across(left);
        self.solve_along(left, &mut row);
        self.remember(left, &row);
        Some(row)
    }
}
