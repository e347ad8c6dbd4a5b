//! The endings of a whole row of a table, since a typed condition is slow a cell at a time.

use super::evaluate::{LANES, Lanes};
use super::syntax::Variable;
use crate::engine::Outcome;
use crate::engine::piles::{Endings, Piles};

impl Endings {
    /// By the right pile, below `side`. The game ends at no cell past the last of them.
    pub(in crate::engine::piles) fn in_row(&self, left: u32, side: u32) -> Vec<Option<Outcome>> {
        let rights = 0..self.end_of_row(left).min(side);
        let Self::Typed(conditions) = self else {
            return rights.map(|right| self.at(Piles::new(left, right))).collect();
        };
        let mut row = Vec::new();
        for start in rights.step_by(LANES) {
            let at = Lanes { values: [left, start, 0, 0].map(i64::from), running: Variable::Y };
            let wanted = u64::MAX >> (LANES as u32).saturating_sub(side - start);
            let lost = conditions[0].lanes(&at, wanted);
            let ended = lost | conditions[1].lanes(&at, wanted & !lost);
            if let Some(last) = ended.checked_ilog2() {
                let outcome =
                    |lane| if lost >> lane & 1 == 1 { Outcome::Loss } else { Outcome::Win };
                row.resize(start as usize, None);
                row.extend((0..=last).map(|lane| (ended >> lane & 1 == 1).then(|| outcome(lane))));
            }
        }
        row
    }

    /// About the steps that [`Self::in_row`] takes for a cell.
    pub(in crate::engine::piles) fn effort(&self) -> u32 {
        if let Self::Typed(conditions) = self {
            conditions.iter().map(|it| it.size()).sum()
        } else {
            0
        }
    }
}
