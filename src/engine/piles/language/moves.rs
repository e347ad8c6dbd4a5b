//! The takes that a typed condition allows, where no faster kind of take says the same.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::evaluate::{LANES, Lanes};
use super::syntax::{Condition, Variable};
use crate::engine::piles::Piles;
use crate::engine::piles::line::Line;

/// In cells a side, for a condition that does not mention the piles.
pub(super) const LONGEST_TABLE: u32 = 1024;
/// For one that does, and so is asked about every take from every cell.
const LONGEST_TABLE_BY_PILES: u32 = 256;

#[derive(Debug)]
pub(crate) struct TypedMoves {
    condition: Condition,
    size: u32,
    /// If the piles do not matter: the runs beside each take from the left, once they are known.
    known: Option<Vec<OnceLock<Vec<Run>>>>,
    /// Whether the piles that were last asked about have a move. A frame asks many times.
    last_asked: Mutex<Option<(Piles, bool)>>,
}

/// Evenly spaced takes from the right pile.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u32,
    step: u32,
    count: u32,
}

impl PartialEq for TypedMoves {
    fn eq(&self, other: &Self) -> bool {
        self.condition == other.condition
    }
}

impl Eq for TypedMoves {}

impl TypedMoves {
    pub(in crate::engine::piles) fn new(condition: Condition) -> Self {
        let known = (!condition.mentions_a_pile())
            .then(|| vec![OnceLock::new(); LONGEST_TABLE as usize + 1]);
        Self { size: condition.size(), condition, known, last_asked: Mutex::default() }
    }

    pub(in crate::engine::piles) fn longest_table(&self) -> u32 {
        if self.known.is_some() { LONGEST_TABLE } else { LONGEST_TABLE_BY_PILES }
    }

    /// About the steps that it takes to find the moves from here.
    pub(in crate::engine::piles) fn effort(&self, from: Piles) -> u32 {
        let cells = if self.known.is_some() { 1 } else { from.right / 8 + 4 };
        (from.left + 1).saturating_mul(cells).saturating_mul(self.size)
    }

    pub(in crate::engine::piles) fn may_be_uneven(&self) -> bool {
        self.condition.may_be_uneven()
    }

    pub(in crate::engine::piles) fn allows(&self, from: Piles, taken: Piles) -> bool {
        taken.total() > 0 && self.condition.holds([from.left, from.right, taken.left, taken.right])
    }

    pub(in crate::engine::piles) fn has_option(&self, from: Piles) -> bool {
        let mut last = self.last_asked.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|it| it.0 != from);
        last.get_or_insert_with(|| (from, self.lines(from).next().is_some())).1
    }

    /// It looks no further than it is asked to. The piles must be within its longest table.
    pub(in crate::engine::piles) fn lines(&self, from: Piles) -> impl Iterator<Item = Line> {
        (0..=from.left).flat_map(move |left| {
            let known = self.known.as_ref().and_then(|it| it.get(left as usize));
            let (kept, fresh): (&[Run], _) = match known {
                Some(runs) => (
                    runs.get_or_init(|| self.runs(Piles::new(left, LONGEST_TABLE), left)),
                    Vec::new(),
                ),
                None => (&[], self.runs(from, left)),
            };
            let runs =
                kept.iter().copied().chain(fresh).take_while(move |it| it.first <= from.right);
            runs.map(move |Run { first, step, count }| Line {
                first: Piles::new(from.left - left, from.right - first),
                step: [0, -(step as i32)],
                cells: count.min((from.right - first) / step + 1),
            })
        })
    }

    fn runs(&self, from: Piles, left: u32) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for start in (u32::from(left == 0)..=from.right).step_by(LANES) {
            let values = [from.left, from.right, left, start].map(i64::from);
            let wanted = u64::MAX >> (LANES as u32 - 1).saturating_sub(from.right - start);
            let mut open = self.condition.lanes(&Lanes { values, running: Variable::J }, wanted);
            while open != 0 {
                let right = start + open.trailing_zeros();
                open &= open - 1;
                match runs.last_mut() {
                    Some(run) if run.count == 1 => (run.step, run.count) = (right - run.first, 2),
                    Some(run) if run.first + run.step * run.count == right => run.count += 1,
                    _ => runs.push(Run { first: right, step: 1, count: 1 }),
                }
            }
        }
        runs
    }
}
