//! Values from zero upward in constant time a cell, where moves run along fixed directions.

use crate::engine::Value;
use crate::engine::piles::line::Stride;
use crate::engine::piles::{Endings, PileRules, Piles, TakeRule};

/// Every option of a cell lies before it on one of its lines, so each line need only remember
/// the preference of the best move onto it so far.
pub(crate) struct Sweep {
    endings: Endings,
    side: u32,
    next_left: u32,
    /// The take from the right pile alone, whose line is the row itself.
    along: Stride,
    across: Vec<Family>,
    /// The game that a pass leads to.
    after_pass: Option<Box<Self>>,
}

/// The lines of one direction.
struct Family {
    stride: Stride,
    /// For each remainder of the left pile by the stride's take from it.
    lines: Vec<Vec<u16>>,
}

impl Family {
    fn new(stride: Stride, side: u32) -> Self {
        let Piles { left, right } = stride.take;
        Self { stride, lines: vec![vec![0; (side + side / left * right) as usize]; left as usize] }
    }

    /// Those through a row's cells, in the cells' order.
    fn crossing(&mut self, left: u32, side: u32) -> &mut [u16] {
        let take = self.stride.take;
        let start = (side / take.left - left / take.left) * take.right;
        &mut self.lines[(left % take.left) as usize][start as usize..][..side as usize]
    }
}

fn raise(preferences: &mut [u16], to: impl Iterator<Item = u16>) {
    preferences
        .iter_mut()
        .zip(to)
        .for_each(|(preference, other)| *preference = other.max(*preference));
}

impl Sweep {
    /// The rules' one stride along a row, and all their others, if it can solve them.
    fn strides(rules: &PileRules) -> Option<(Stride, Vec<Stride>)> {
        let (along, across): (Vec<Stride>, _) =
            rules.strides()?.iter().partition(|it| it.take.left == 0);
        // It allows a pass wherever there is a coin.
        let can_always_move = rules.takes.contains(&TakeRule::OnePile);
        let suits_turns = rules.forbids.is_none() && (can_always_move || !rules.has_pass);
        let [along] = along[..] else { return None };
        (suits_turns && along.take.right == 1).then_some((along, across))
    }

    pub(super) fn suits(rules: &PileRules) -> bool {
        Self::strides(rules).is_some()
    }

    pub(super) fn new(rules: &PileRules, side: u32) -> Option<Self> {
        let (along, across) = Self::strides(rules)?;
        Some(Self {
            endings: rules.endings.clone(),
            side,
            next_left: 0,
            along,
            across: across.into_iter().map(|stride| Family::new(stride, side)).collect(),
            after_pass: rules.after_pass().and_then(|it| Self::new(&it, side)).map(Box::new),
        })
    }

    /// The best move out of the row, for each of its cells.
    fn moves_across(&mut self, left: u32) -> Vec<u16> {
        let mut row = vec![0; self.side as usize];
        for family in &mut self.across {
            let open = family.stride.open_in_row(left, self.side);
            let open = open.start as usize..open.end as usize;
            raise(&mut row[open.clone()], family.crossing(left, self.side)[open].iter().copied());
        }
        if let Some(passed) = self.after_pass.as_mut().and_then(Iterator::next) {
            let first = usize::from(left == 0);
            raise(
                &mut row[first..],
                passed[first..].iter().map(|&it| Value::preference_for_leaving(it)),
            );
        }
        row
    }
}

impl Iterator for Sweep {
    /// Preferences.
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        let (left, side) = (self.next_left, self.side);
        if left == side {
            return None;
        }
        self.next_left += 1;
        let mut row = self.moves_across(left);
        let open_from = self.along.open_in_row(left, side).start;
        let unusual = self.endings.end_of_row(left).max(open_from);
        let (head, tail) = row.split_at_mut(unusual.min(side) as usize);
        let mut best_along = 0;
        for (preference, right) in head.iter_mut().zip(0..) {
            *preference = match self.endings.at(Piles::new(left, right)) {
                Some(outcome) => Value { outcome, remoteness: 0 }.preference(),
                None if right < open_from => *preference,
                None => best_along.max(*preference),
            };
            best_along = best_along.max(Value::preference_for_leaving(*preference));
        }
        for preference in tail {
            *preference = best_along.max(*preference);
            best_along = best_along.max(Value::preference_for_leaving(*preference));
        }
        for family in self.across.iter_mut().filter(|it| left >= it.stride.floor) {
            let floor = family.stride.floor.min(side) as usize;
            let onto = row[floor..].iter().map(|&it| Value::preference_for_leaving(it));
            raise(&mut family.crossing(left, side)[floor..], onto);
        }
        Some(row)
    }
}
