//! The losing pairs of any rules, read from a table.

use crate::engine::Error;
use crate::engine::error::Cause;
use crate::engine::piles::language::{Ray, Rule};
use crate::engine::piles::{
    Endings, LARGEST_PILE, Layer, PileGame, PileRules, Piles, Quantity, Rows,
};

/// The losing cells of a table, a bit each.
pub(super) struct Losses {
    rows: Rows,
    layer: Layer,
    side: u32,
    bits: Vec<Vec<u64>>,
    /// Whether the rules treat the piles alike. Of a typed rule, only its table can tell.
    is_symmetric: Option<bool>,
    /// The losing cells off the diagonal whose mirror images have not been found to be lost.
    unmatched: usize,
}

impl Losses {
    fn new(rules: &PileRules, layer: Layer, side: u32) -> Self {
        let is_typed = rules.typed_moves().is_some() || matches!(rules.endings, Endings::Typed(_));
        let is_symmetric = (!is_typed).then(|| rules.endings.are_symmetric());
        let rows = Rows::new(rules, layer, side);
        Self { rows, layer, side, bits: Vec::new(), is_symmetric, unmatched: 0 }
    }

    pub(super) fn up_to(game: &PileGame, largest: u64) -> Result<Self, Error> {
        let layer = game.layer(Quantity::Outcome)?;
        let longest = layer.longest(&game.rules);
        if largest >= longest.into() {
            return Err(Error(Cause::PairReach(game.name, None, longest - 1)));
        }
        Ok(Self::new(&game.rules, layer, largest as u32 + 1))
    }

    /// Does a slice of the work, and returns the percentage done while more is left.
    pub(super) fn advance(&mut self) -> Option<u32> {
        let left = self.bits.len();
        if left == self.side as usize {
            return None;
        } else if let Some(percent) = self.rows.prepare() {
            return Some(percent);
        }
        let (row, mut bits) = (self.rows.next()?, vec![0; self.side.div_ceil(64) as usize]);
        for (right, _) in row.into_iter().enumerate().filter(|it| self.layer.is_lost(it.1)) {
            bits[right / 64] |= 1 << (right % 64);
            if right < left && self.bits[right][left / 64] >> (left % 64) & 1 == 1 {
                self.unmatched -= 1;
            } else if right != left {
                self.unmatched += 1;
            }
        }
        self.bits.push(bits);
        Some(100 * left as u32 / self.side)
    }

    fn count_in_row(&self, left: u32) -> u32 {
        self.bits[left as usize].iter().map(|word| word.count_ones()).sum()
    }

    fn in_row(&self, left: u32) -> impl Iterator<Item = Piles> {
        let words = self.bits[left as usize].iter().zip(0..).filter(|it| *it.0 != 0);
        words.flat_map(move |(word, place)| {
            (0..64)
                .filter(move |bit| word >> bit & 1 == 1)
                .map(move |bit| Piles::new(left, 64 * place + bit))
        })
    }

    /// The first that a list has, from this cell on. The table must be whole.
    pub(super) fn next_pair(&self, from: Piles) -> Option<Piles> {
        let is_symmetric = self.is_symmetric.unwrap_or(self.unmatched == 0);
        (from.left..self.side).find_map(|left| {
            let first = if left == from.left { from.right } else { 0 };
            let first = if is_symmetric { first.max(left) } else { first };
            let mut words = self.bits[left as usize].iter().zip(0..).skip(first as usize / 64);
            words.find_map(|(word, place)| {
                let word = word & u64::MAX << first.saturating_sub(64 * place);
                (word != 0).then(|| Piles::new(left, 64 * place + word.trailing_zeros()))
            })
        })
    }

    fn pairs(&self) -> impl Iterator<Item = Piles> {
        let first = self.next_pair(Piles::new(0, 0));
        std::iter::successors(first, |last| self.next_pair(last.shifted([0, 1])))
    }
}

impl PileGame {
    /// A table whose first `count` pairs are the game's: none is skipped for lying beyond its edge.
    /// `tell` is given the side of each table that is tried, and its percentage done.
    pub(super) fn table_of_pairs(
        &self,
        count: u64,
        mut tell: impl FnMut(u32, u32),
    ) -> Result<Losses, Error> {
        let layer = self.layer(Quantity::Outcome)?;
        let (rules, name) = (&self.rules, self.name);
        let longest = layer.longest(rules);
        // Once a row's far cells all reach so many, none of them is lost.
        let full = rules.forbids.unwrap_or(0) + 1;
        // No table holds so many, even if every cell that can end a game is lost.
        let ends =
            if matches!(rules.endings, Endings::Typed(_)) { longest } else { LARGEST_PILE + 1 };
        if count > u64::from(longest) * u64::from(full) + u64::from(ends).pow(2) {
            return Err(Error(Cause::PairReach(name, None, longest - 1)));
        }
        let mut side = 128;
        loop {
            let mut losses = Losses::new(rules, layer, side);
            while let Some(percent) = losses.advance() {
                tell(side, percent);
            }
            // The rows before this one are known to have no losing cell beyond the edge.
            let mut open_row = 0;
            let is_in_turn = |pair: &Piles| {
                while open_row < pair.left && is_closed(rules, &losses, open_row, full) {
                    open_row += 1;
                }
                open_row == pair.left
            };
            let known = losses.pairs().take(count as usize).take_while(is_in_turn).count();
            if known as u64 == count {
                return Ok(losses);
            } else if side == longest {
                return Err(Error(Cause::PairReach(name, Some(known), side - 1)));
            }
            side *= 2;
        }
    }
}

/// Whether every cell of this row that is beyond the table has `full` moves to losing ones.
fn is_closed(rules: &PileRules, losses: &Losses, left: u32, full: u32) -> bool {
    let edge = Piles::new(left, losses.side);
    if let Some(rule) = &rules.typed {
        return is_closed_by_rule(rule, losses, edge, full);
    }
    let mut lines = Vec::new();
    rules.find_lines(edge, &mut lines);
    let whole_rows = lines.iter().filter(|line| line.is_down_a_row());
    whole_rows.map(|line| losses.count_in_row(line.first.left)).sum::<u32>() >= full
}

/// What a typed rule allows at the edge, it may not allow further out. So the cells from there on
/// are split by their remainders, and the rule is asked about each class as a whole.
fn is_closed_by_rule(rule: &Rule, losses: &Losses, edge: Piles, full: u32) -> bool {
    const LONGEST_PERIOD: u32 = 60;
    // A move into one of the nearest rows nearly always does it.
    let rows = (0..=edge.left).rev().take(8);
    let lost: Vec<_> =
        rows.flat_map(|left| losses.in_row(left)).take(2 * full as usize + 128).collect();
    let is_won = |ray: Ray| {
        let mut reached = lost.iter().filter(|&&it| rule.always_reaches(ray, it));
        rule.never_ends_lost(ray) && reached.nth(full as usize - 1).is_some()
    };
    (1..=LONGEST_PERIOD)
        .any(|period| (0..period).all(|it| is_won(Ray(edge.shifted([0, it as i32]), period))))
}
