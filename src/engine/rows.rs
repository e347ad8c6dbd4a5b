//! Large tables, a row at a time.

use super::error::Cause;
use super::grundy::Grundy;
use super::sweep::Sweep;
use super::{Error, Outcome};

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

/// The rows of a table, each worked out when it is asked for. Row `x` holds the positions
/// `x 0`, `x 1` and so on. [`RuleSet::table`](super::RuleSet::table) makes one.
pub struct Rows(Source);

enum Source {
    Outcome(Sweep),
    Remoteness(Sweep),
    Grundy(Grundy),
}

impl Rows {
    /// The most cells a side.
    pub const LONGEST: usize = 16_384;

    pub(super) fn new(quantity: Quantity, side: usize) -> Result<Self, Error> {
        if !(1..=Self::LONGEST).contains(&side) {
            return Err(Error(Cause::Side));
        }
        Ok(Self(match quantity {
            Quantity::Outcome => Source::Outcome(Sweep::new(side)),
            Quantity::Remoteness => Source::Remoteness(Sweep::new(side)),
            Quantity::Grundy => Source::Grundy(Grundy::new(side)),
        }))
    }
}

impl Iterator for Rows {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        match &mut self.0 {
            Source::Outcome(sweep) => sweep.next_row(|it| (it.outcome == Outcome::Win).into()),
            Source::Remoteness(sweep) => sweep.next_row(|it| it.remoteness as u16),
            Source::Grundy(rows) => rows.next(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Answer, Piles, Table, Wythoff};

    fn table(quantity: Quantity, side: usize) -> Vec<Vec<u16>> {
        Rows::new(quantity, side).unwrap().collect()
    }

    #[test]
    fn the_sweep_is_the_general_solvers_table() {
        let general = Table::fill(Wythoff, 99);
        let value = |x, y| general.value(Piles::new(x, y));
        let expected = |of: &dyn Fn(u32, u32) -> u16| -> Vec<Vec<u16>> {
            (0..100).map(|x| (0..100).map(|y| of(x, y)).collect()).collect()
        };
        let won = expected(&|x, y| (value(x, y).outcome == Outcome::Win).into());
        assert_eq!(table(Quantity::Outcome, 100), won);
        assert_eq!(
            table(Quantity::Remoteness, 100),
            expected(&|x, y| value(x, y).remoteness as u16)
        );
    }

    #[test]
    fn the_closed_form_holds_far_out_and_grundy_zero_is_a_loss() {
        let [remoteness, grundy] =
            [Quantity::Remoteness, Quantity::Grundy].map(|it| table(it, 700));
        for [x, y] in (0..700).flat_map(|x| (0..700).map(move |y| [x, y])) {
            let answer = Answer::of([x as u64, y as u64]);
            assert_eq!(answer.remoteness, u64::from(remoteness[x][y]));
            assert_eq!(answer.outcome == Outcome::Loss, grundy[x][y] == 0);
        }
    }

    #[test]
    fn the_limit_itself_is_allowed() {
        let mut largest = Rows::new(Quantity::Remoteness, 16_384).unwrap();
        assert_eq!(largest.next().unwrap().len(), 16_384);
        for side in [0, 16_385, usize::MAX] {
            let refusal = Rows::new(Quantity::Grundy, side).err().unwrap();
            assert_eq!(refusal.to_string(), "a table has from 1 to 16384 cells a side");
        }
    }
}
