//! The questions that a rule set answers.

use super::error::Cause;
use super::rules::{LARGEST_ENDING, Twist};
use super::solution::Solved;
use super::{
    Answer, Error, Number, Outcome, Piles, Position, Quantity, Rows, RuleSet, Situation, Solution,
};

impl RuleSet {
    /// Solves a position exactly.
    ///
    /// # Errors
    /// If the position is out of this rule set's reach. None is out of `wythoff`'s.
    pub fn solve(&self, position: &Position) -> Result<Solution, Error> {
        self.check_two_piles()?;
        if position.passed && self.twist() != Twist::Pass {
            return Err(Error(Cause::NoPass));
        }
        if self.is_plain() || position.passed {
            return Ok(Solution(Solved::Closed(
                Answer::of(position.piles.clone()),
                position.passed,
            )));
        }
        let piles = position.within(self.reach() - 1).ok_or_else(|| self.out_of_reach())?;
        Ok(Solution::of(Situation::new(self, piles), |piles| self.value(piles)))
    }

    /// Who wins. Where a formula gives the losing positions, this goes further than [`Self::solve`].
    ///
    /// # Errors
    /// If the position is out of this rule set's reach.
    pub fn outcome(&self, position: &Position) -> Result<Outcome, Error> {
        match self.outcome_by_formula(position) {
            Some(outcome) => Ok(outcome),
            None => self.solve(position).map(|solution| solution.outcome()),
        }
    }

    pub(crate) fn outcome_by_formula(&self, position: &Position) -> Option<Outcome> {
        let mut piles = position.piles.clone();
        piles.sort();
        let fits =
            !position.passed && piles[1].decimal().len() <= self.definition().formula_digits();
        let is_lost = fits.then(|| self.definition().is_lost(&piles))??;
        Some(if is_lost { Outcome::Loss } else { Outcome::Win })
    }

    /// The most that its formula for the outcome takes, if it has one.
    pub(crate) fn formula_digits(&self) -> Option<usize> {
        self.definition().is_lost(&[0.into(), 0.into()]).map(|_| self.definition().formula_digits())
    }

    fn out_of_reach(&self) -> Error {
        Error(Cause::Reach(self.variant().name, self.reach() - 1, self.formula_digits()))
    }

    /// The `n`-th losing pair, counted from 0, its smaller pile first. Where the rules do not treat
    /// the piles alike, it is the `n`-th losing position, by the left pile and then the right.
    ///
    /// # Errors
    /// If the pair is out of this rule set's reach, or there is none. `wythoff` has every one.
    pub fn pair(&self, n: &Number) -> Result<Position, Error> {
        self.check_two_piles()?;
        let is_past = |&count: &u64| n.to_u64().is_none_or(|n| n >= count);
        if let Some(count) = self.pair_count().filter(is_past) {
            return Err(Error(Cause::PairCount(self.to_string(), count)));
        }
        match self.definition().pair(n) {
            Some([low, high]) => Ok(Position::new(low, high)),
            None => {
                let wanted = n.to_u64().and_then(|n| usize::try_from(n).ok()?.checked_add(1));
                let pairs = self.first_pairs(wanted.unwrap_or(usize::MAX))?;
                Ok(pairs[pairs.len() - 1].into())
            }
        }
    }

    pub(crate) fn pair_count(&self) -> Option<u64> {
        self.definition().pair_count()
    }

    pub(crate) fn has_pair_formula(&self) -> bool {
        self.definition().pair(&0.into()).is_some()
    }

    /// So many pairs, from the table. None is skipped for lying beyond its edge.
    pub(crate) fn first_pairs(&self, count: usize) -> Result<Vec<Piles>, Error> {
        let layer = self.layer(Quantity::Outcome)?;
        let mirrored = |it: Piles| Piles::new(it.right, it.left);
        let is_symmetric =
            Piles::up_to(LARGEST_ENDING).all(|it| self.ending(it) == self.ending(mirrored(it)));
        // Once a row's far cells all reach so many, none of them is lost.
        let full = if let Twist::Forbid(most) = self.twist() { most as usize + 1 } else { 1 };
        let (name, longest) = (self.variant().name, self.longest(layer));
        // No table holds so many, even if every cell that can end a game is lost.
        if count > longest as usize * full + (LARGEST_ENDING as usize + 1).pow(2) {
            return Err(Error(Cause::PairReach(name, None, longest - 1)));
        }
        let mut side = 128;
        loop {
            let (mut pairs, mut lost_by_row, mut lines) = (Vec::new(), Vec::new(), Vec::new());
            for (row, left) in Rows::new(self, layer, side as usize)?.zip(0..) {
                let lost = row.into_iter().zip(0..).filter(|&(value, _)| layer.is_lost(value));
                let lost: Vec<_> = lost.map(|(_, right)| Piles::new(left, right)).collect();
                pairs.extend(lost.iter().filter(|it| !is_symmetric || it.left <= it.right));
                lost_by_row.push(lost.len());
                self.lines(Piles::new(left, side), &mut lines);
                let whole_rows = lines.iter().filter(|line| line.is_down_a_row());
                let reached = whole_rows.map(|line| lost_by_row[line.first.left as usize]);
                if pairs.len() >= count {
                    pairs.truncate(count);
                    return Ok(pairs);
                } else if reached.sum::<usize>() < full {
                    break;
                }
            }
            if side == longest {
                return Err(Error(Cause::PairReach(name, Some(pairs.len()), side - 1)));
            }
            side *= 2;
        }
    }

    /// The table of every position whose piles are both below `side`.
    ///
    /// # Errors
    /// If this rule set has no such quantity, or `side` is 0 or above its limit, which is at
    /// most [`Rows::LONGEST`].
    pub fn table(&self, quantity: Quantity, side: usize) -> Result<Rows, Error> {
        Ok(Rows::new(self, self.layer(quantity)?, side)?.reading(quantity))
    }
}
