//! The moves of rules that offer the same takes everywhere, as far as the piles have the coins.

use crate::engine::piles::line::Stride;
use crate::engine::piles::{PileRules, Piles, TakeRule};
use crate::engine::sorted_by;

/// Each is listed both ways round. None is listed if another holds all of it.
pub(super) struct FixedMoves {
    pub(super) strides: Vec<Stride>,
    /// Takes that are made just once in a move.
    pub(super) jumps: Vec<Piles>,
}

impl FixedMoves {
    pub(super) fn of(rules: &PileRules) -> Option<Self> {
        let (mut jumps, mut takes) = (Vec::new(), Vec::new());
        for rule in &rules.takes {
            match *rule {
                TakeRule::Jump([p, q]) => jumps.extend([Piles::new(p, q), Piles::new(q, p)]),
                _ => takes.push(rule.clone()),
            }
        }
        let mut given = PileRules { takes, ..PileRules::default() }.strides()?;
        given = sorted_by(given, |it| it.take.total().into());
        let mut strides: Vec<Stride> = Vec::new();
        for stride in given {
            if !strides.iter().any(|it| it.always_allows(stride.take)) {
                strides.push(stride);
            }
        }
        jumps.retain(|&jump| !strides.iter().any(|it| it.always_allows(jump)));
        jumps = sorted_by(jumps, |it: &Piles| it.place());
        jumps.dedup();
        Some(Self { strides, jumps })
    }

    /// Those of a line rule, whose strides depend on nothing but the coins.
    pub(super) fn of_line_rule(rules: &PileRules) -> Option<Self> {
        Self::of(rules).filter(|moves| moves.strides.iter().all(|it| it.is_always_open()))
    }

    /// About the steps that a cell takes. Vector instructions do most of those across the rows.
    pub(super) fn effort(&self) -> u32 {
        let moves = (self.strides.len() + self.jumps.len()) as u32;
        if self.has_whole_rows() { moves / 4 } else { 4 + moves }
    }

    /// Whether the only takes from the right pile alone are every number of coins.
    pub(super) fn has_whole_rows(&self) -> bool {
        let along = self.strides.iter().map(|it| it.take).chain(self.jumps.iter().copied());
        along.filter(|take| take.left == 0).count() == 1
            && self.strides.iter().any(|it| it.take == Stride::RIGHT.take)
    }
}
