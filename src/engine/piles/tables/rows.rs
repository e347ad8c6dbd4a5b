//! Large tables, a row at a time.

use std::collections::VecDeque;

use super::counts::Counts;
use super::fixed_moves::FixedMoves;
use super::general::GeneralSolver;
use super::layer::{LONGEST, Layer, Quantity};
use super::line_grundy::LineGrundy;
use super::plain_grundy::PlainGrundy;
use super::sweep::Sweep;
use crate::engine::piles::PileRules;

/// The most cells that anyone takes in one frame.
const READY_CELLS: u32 = 1 << 20;

/// The rows of a table, worked out when they are asked for. Row `x` holds the positions
/// `x 0`, `x 1` and so on. [`RuleSet::table`](crate::RuleSet::table) makes one.
pub struct Rows {
    solver: Solver,
    layer: Layer,
    /// Without one, the rows are the layer's own.
    quantity: Option<Quantity>,
    side: u32,
    /// How many rows the solver has given.
    solved: u32,
    /// Those of them that [`Self::prepare`] asked for, and that are still to be passed on.
    ahead: VecDeque<Vec<u16>>,
    /// About the steps that a cell takes, where the solver goes a row at a time.
    effort: u32,
}

enum Solver {
    Sweep(Box<Sweep>),
    Counts(Box<Counts>),
    PlainGrundy(PlainGrundy),
    LineGrundy(Box<LineGrundy>),
    /// The general solver's rules, while it waits for the table of the game after their pass.
    AfterPass(PileRules, Box<Rows>, Vec<Vec<u16>>),
    General(Box<GeneralSolver>),
}

impl Solver {
    fn fast(rules: &PileRules, layer: Layer, side: u32) -> Option<Self> {
        Some(match layer {
            Layer::Count(most) => Self::Counts(Counts::new(rules, most, side)?.into()),
            Layer::Grundy if rules.is_plain() => Self::PlainGrundy(PlainGrundy::new(side as usize)),
            Layer::Grundy => Self::LineGrundy(LineGrundy::new(rules, side)?.into()),
            Layer::Preference => Self::Sweep(Sweep::new(rules, side)?.into()),
        })
    }

    fn general(
        rules: &PileRules,
        layer: Layer,
        side: u32,
        after_pass: Option<Vec<Vec<u16>>>,
    ) -> Self {
        Self::General(GeneralSolver::new(rules, side, layer == Layer::Grundy, after_pass).into())
    }
}

impl Rows {
    /// The most cells a side, for any rule set. Some stop sooner.
    pub const LONGEST: usize = LONGEST as usize;

    /// `side` must be from 1 to [`Layer::longest`].
    pub(crate) fn new(rules: &PileRules, layer: Layer, side: u32) -> Self {
        let solver = Solver::fast(rules, layer, side).unwrap_or_else(|| match rules.after_pass() {
            Some(it) => {
                Solver::AfterPass(rules.clone(), Self::new(&it, layer, side).into(), Vec::new())
            }
            None => Solver::general(rules, layer, side, None),
        });
        let effort = FixedMoves::of(rules).map_or(0, |it| it.effort() + rules.endings.effort());
        let effort = effort << u32::from(rules.has_pass);
        Self { solver, layer, quantity: None, side, solved: 0, ahead: VecDeque::new(), effort }
    }

    pub(crate) fn reading(self, quantity: Quantity) -> Self {
        Self { quantity: Some(quantity), ..self }
    }

    /// Does a slice of the work, and returns the percentage done until the next million cells
    /// can be had at once. Some tables give no row until all are solved.
    pub(crate) fn prepare(&mut self) -> Option<u32> {
        match &mut self.solver {
            Solver::Sweep(_) | Solver::Counts(_) => self.solve_ahead(),
            Solver::PlainGrundy(_) => None,
            Solver::LineGrundy(solver) => solver.advance(),
            Solver::General(solver) => solver.advance(),
            Solver::AfterPass(rules, rows, table) => {
                if rows.prepare().is_none() {
                    table.extend(rows.take((READY_CELLS / 4 / self.side) as usize));
                }
                if table.len() == self.side as usize {
                    let table = Some(std::mem::take(table));
                    self.solver = Solver::general(rules, self.layer, self.side, table);
                }
                Some(0)
            }
        }
    }

    /// A rule of many moves, or with a long condition, is too slow to solve so many cells at once.
    fn solve_ahead(&mut self) -> Option<u32> {
        const SLICE: u32 = 4 * READY_CELLS;
        let is_ready = |rows: &Self| {
            let is_quick = rows.effort <= SLICE / READY_CELLS;
            is_quick
                || rows.solved == rows.side
                || rows.ahead.len() as u32 * rows.side >= READY_CELLS
        };
        for _ in 0..SLICE.div_ceil(self.effort.max(1) * self.side) {
            if is_ready(self) {
                return None;
            }
            let row = self.solve_row();
            self.ahead.extend(row);
        }
        (!is_ready(self)).then(|| 100 * self.solved / self.side)
    }

    fn solve_row(&mut self) -> Option<Vec<u16>> {
        let row = match &mut self.solver {
            Solver::Sweep(rows) => rows.next(),
            Solver::Counts(rows) => rows.next(),
            Solver::PlainGrundy(rows) => rows.next(),
            Solver::LineGrundy(solver) => solver.row(self.solved),
            Solver::General(solver) => solver.row(self.solved),
            Solver::AfterPass(..) => {
                while self.prepare().is_some() {}
                return self.solve_row();
            }
        };
        row.inspect(|_| self.solved += 1)
    }
}

impl Iterator for Rows {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        let mut row = self.ahead.pop_front().or_else(|| self.solve_row())?;
        if let Some(quantity) = self.quantity {
            let layer = self.layer;
            row.iter_mut().for_each(|value| *value = layer.read(quantity, *value));
        }
        Some(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Answer, Outcome, RuleSet};

    #[test]
    fn the_closed_form_holds_far_out_and_grundy_zero_is_a_loss() {
        let table = |quantity| RuleSet::plain().table(quantity, 700).unwrap().collect::<Vec<_>>();
        let [remoteness, grundy] = [Quantity::Remoteness, Quantity::Grundy].map(table);
        for [x, y] in (0..700).flat_map(|x| (0..700).map(move |y| [x, y])) {
            let answer = Answer::of([x as u64, y as u64]);
            assert_eq!(answer.remoteness, u64::from(remoteness[x][y]));
            assert_eq!(answer.outcome == Outcome::Loss, grundy[x][y] == 0);
        }
    }

    #[test]
    fn a_slow_rule_is_prepared_in_slices_and_gives_the_same_rows() {
        let rules: RuleSet =
            "rule:both or line(0,2) or jump(0,3); lost x * y = 36; pass".parse().unwrap();
        let table = || rules.table(Quantity::Remoteness, 500).unwrap();
        let mut prepared = table();
        assert!(std::iter::from_fn(|| prepared.prepare()).count() > 0);
        assert!(prepared.eq(table()));
    }

    #[test]
    fn the_limit_itself_is_allowed() {
        let mut largest = RuleSet::plain().table(Quantity::Remoteness, 16_384).unwrap();
        assert_eq!(largest.next().unwrap().len(), 16_384);
        for side in [0, 16_385, usize::MAX] {
            let refusal = RuleSet::plain().table(Quantity::Grundy, side).err().unwrap();
            assert_eq!(refusal.to_string(), "a table has from 1 to 16384 cells a side");
        }
    }
}
