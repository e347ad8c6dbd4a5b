//! Large tables, a row at a time.

use super::counts::Counts;
use super::general::GeneralSolver;
use super::layer::{LONGEST, Layer, Quantity};
use super::line_grundy::LineGrundy;
use super::plain_grundy::PlainGrundy;
use super::sweep::Sweep;
use crate::engine::piles::PileRules;

/// The rows of a table, worked out when they are asked for. Row `x` holds the positions
/// `x 0`, `x 1` and so on. [`RuleSet::table`](crate::RuleSet::table) makes one.
pub struct Rows {
    solver: Solver,
    layer: Layer,
    /// Without one, the rows are the layer's own.
    quantity: Option<Quantity>,
}

enum Solver {
    Sweep(Sweep),
    Counts(Counts),
    PlainGrundy(PlainGrundy),
    /// This and the next have the next row's number.
    LineGrundy(Box<LineGrundy>, u32),
    General(Box<GeneralSolver>, u32),
}

impl Rows {
    /// The most cells a side, for any rule set. Some stop sooner.
    pub const LONGEST: usize = LONGEST as usize;

    /// `side` must be from 1 to [`Layer::longest`].
    pub(crate) fn new(rules: &PileRules, layer: Layer, side: u32) -> Self {
        let general = || {
            let after_pass = rules.after_pass().map(|it| Self::new(&it, layer, side).collect());
            let solver = GeneralSolver::new(rules, side, layer == Layer::Grundy, after_pass);
            Solver::General(Box::new(solver), 0)
        };
        let solver = match layer {
            Layer::Count(most) => {
                Counts::new(rules, most, side).map_or_else(general, Solver::Counts)
            }
            Layer::Grundy if rules.is_plain() => {
                Solver::PlainGrundy(PlainGrundy::new(side as usize))
            }
            Layer::Grundy => LineGrundy::new(rules, side)
                .map_or_else(general, |it| Solver::LineGrundy(Box::new(it), 0)),
            Layer::Preference => Sweep::new(rules, side).map_or_else(general, Solver::Sweep),
        };
        Self { solver, layer, quantity: None }
    }

    pub(crate) fn reading(self, quantity: Quantity) -> Self {
        Self { quantity: Some(quantity), ..self }
    }

    /// Some tables give no row until all are solved. This does a slice of that work, and returns
    /// the percentage done while more is left.
    pub(crate) fn prepare(&mut self) -> Option<u32> {
        match &mut self.solver {
            Solver::LineGrundy(solver, _) => solver.advance(),
            Solver::General(solver, _) => solver.advance(),
            _ => None,
        }
    }
}

impl Iterator for Rows {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        let mut row = match &mut self.solver {
            Solver::Sweep(rows) => rows.next(),
            Solver::Counts(rows) => rows.next(),
            Solver::PlainGrundy(rows) => rows.next(),
            Solver::LineGrundy(solver, left) => solver.row(*left).inspect(|_| *left += 1),
            Solver::General(general, left) => general.row(*left).inspect(|_| *left += 1),
        }?;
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
    fn the_limit_itself_is_allowed() {
        let mut largest = RuleSet::plain().table(Quantity::Remoteness, 16_384).unwrap();
        assert_eq!(largest.next().unwrap().len(), 16_384);
        for side in [0, 16_385, usize::MAX] {
            let refusal = RuleSet::plain().table(Quantity::Grundy, side).err().unwrap();
            assert_eq!(refusal.to_string(), "a table has from 1 to 16384 cells a side");
        }
    }
}
