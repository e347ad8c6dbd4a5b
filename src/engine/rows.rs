//! Large tables, a row at a time.

use super::error::Cause;
use super::rules::Twist;
use super::solver::{Counts, GeneralSolver, PlainGrundy, Sweep};
use super::{Error, Outcome, RuleSet, Value};

/// What a table holds for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// 1 if the player to move wins, and 0 if they lose.
    Outcome,
    /// The moves left, of both sides, when the winner hurries and the loser delays.
    Remoteness,
    /// The least number that no option has. It is 0 where the player to move loses.
    Grundy,
}

/// What a solver works out for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Outcome and remoteness in one.
    Preference,
    Grundy,
    /// The losing options, in a game where so many can be forbidden.
    Count(u32),
}

impl Layer {
    pub(crate) fn is_lost(self, value: u16) -> bool {
        match self {
            Self::Preference => Value::with_preference(value).outcome == Outcome::Loss,
            Self::Grundy => value == 0,
            Self::Count(forbidden) => u32::from(value) <= forbidden,
        }
    }

    /// Only a preference holds the remoteness, so from another layer that is 0.
    pub(crate) fn value(self, cell: u16) -> Value {
        match self {
            Self::Preference => Value::with_preference(cell),
            _ if self.is_lost(cell) => Value { outcome: Outcome::Loss, remoteness: 0 },
            _ => Value { outcome: Outcome::Win, remoteness: 0 },
        }
    }

    /// The layer must be the one that [`RuleSet::layer`] gives for this quantity.
    pub(crate) fn read(self, quantity: Quantity, value: u16) -> u16 {
        match quantity {
            Quantity::Outcome => (!self.is_lost(value)).into(),
            Quantity::Remoteness => Value::with_preference(value).remoteness as u16,
            Quantity::Grundy => value,
        }
    }
}

/// The rows of a table, worked out when they are asked for. Row `x` holds the positions
/// `x 0`, `x 1` and so on. [`RuleSet::table`](super::RuleSet::table) makes one.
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
    /// With the next row's number.
    GeneralSolver(Box<GeneralSolver>, u32),
}

impl RuleSet {
    /// The cheapest that holds the quantity.
    pub(crate) fn layer(&self, quantity: Quantity) -> Result<Layer, Error> {
        self.check_two_piles()?;
        match (quantity, self.twist()) {
            (Quantity::Grundy, _) => match self.why_no_grundy() {
                Some(why) => Err(Error(Cause::NoGrundy(self.variant().name, why))),
                None => Ok(Layer::Grundy),
            },
            (Quantity::Outcome, Twist::Forbid(most)) => Ok(Layer::Count(most)),
            _ => Ok(Layer::Preference),
        }
    }

    /// Whether a cell takes constant time, or nearly.
    pub(crate) fn is_quick(&self, layer: Layer) -> bool {
        match layer {
            Layer::Preference => {
                self.strides().is_some() && !matches!(self.twist(), Twist::Forbid(_))
            }
            Layer::Grundy => self.is_plain(),
            Layer::Count(_) => true,
        }
    }

    /// In cells a side.
    pub(crate) fn longest(&self, layer: Layer) -> u32 {
        if self.is_quick(layer) { Rows::LONGEST as u32 } else { 1024 }
    }
}

impl Rows {
    /// The most cells a side, for any rule set. Some stop sooner.
    pub const LONGEST: usize = 16_384;

    pub(crate) fn new(rules: &RuleSet, layer: Layer, side: usize) -> Result<Self, Error> {
        let longest = rules.longest(layer);
        if !(1..=longest as usize).contains(&side) {
            let slow = (!rules.is_quick(layer)).then_some(rules.variant().name);
            return Err(Error(Cause::Side(longest, slow)));
        }
        let general = |grundy| {
            Solver::GeneralSolver(Box::new(GeneralSolver::new(rules, side as u32, grundy)), 0)
        };
        let solver = match layer {
            Layer::Count(most) => Solver::Counts(Counts::new(most, side as u32)),
            Layer::Grundy if rules.is_plain() => Solver::PlainGrundy(PlainGrundy::new(side)),
            Layer::Grundy => general(true),
            Layer::Preference => {
                Sweep::new(rules, side as u32).map_or_else(|| general(false), Solver::Sweep)
            }
        };
        Ok(Self { solver, layer, quantity: None })
    }

    pub(super) fn reading(self, quantity: Quantity) -> Self {
        Self { quantity: Some(quantity), ..self }
    }

    /// Some tables give no row until all are solved. This does a slice of that work, and returns
    /// the percentage done while more is left.
    pub(crate) fn prepare(&mut self) -> Option<u32> {
        if let Solver::GeneralSolver(general, _) = &mut self.solver {
            general.advance()
        } else {
            None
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
            Solver::GeneralSolver(general, left) => general.row(*left).inspect(|_| *left += 1),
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
    use crate::engine::Answer;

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
