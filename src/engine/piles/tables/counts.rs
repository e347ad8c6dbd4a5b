//! A line rule with forbidding, as an automaton: how many of each cell's options are losing.

use std::collections::VecDeque;

use super::bits;
use super::family::Family;
use super::fixed_moves::FixedMoves;
use super::terms::{Term, Terms};
use crate::engine::Outcome;
use crate::engine::piles::{Endings, PileRules};

pub(crate) struct Counts {
    /// A cell is losing if its count is no more than this.
    forbidden: u16,
    endings: Endings,
    side: u32,
    next_left: u32,
    /// The takes from the right pile alone. Each has the losses that it reaches from each cell.
    along: Vec<(Term, Vec<u16>)>,
    jumps_along: Vec<Term>,
    has_whole_rows: bool,
    /// The other takes. Each has the losses so far on each of its lines.
    across: Vec<(Term, Family, Vec<u16>)>,
    jumps_across: Vec<Term>,
    /// The losses of the rows that a jump reaches, as bit sets, the last row first.
    recent: VecDeque<Vec<u64>>,
    /// The counts of the row in hand, which can outgrow a cell.
    sums: Vec<i32>,
}

impl Counts {
    pub(super) fn suits(rules: &PileRules) -> bool {
        FixedMoves::of_line_rule(rules).is_some()
    }

    pub(super) fn new(rules: &PileRules, forbidden: u32, side: u32) -> Option<Self> {
        let moves = FixedMoves::of_line_rule(rules)?;
        let Terms { strides, jumps } = Terms::of(&moves, side);
        let (along, across): (Vec<Term>, _) = strides.iter().partition(|it| it.take.left == 0);
        let (jumps_along, jumps_across) = jumps.iter().partition(|it| it.take.left == 0);
        let with_cells = |term: Term| (term, vec![0; (side + term.take.right) as usize]);
        let with_lines = |term: Term| {
            let family = Family::new(term.take, side);
            (term, family, vec![0; family.lines()])
        };
        Some(Self {
            forbidden: forbidden as u16,
            endings: rules.endings.clone(),
            side,
            next_left: 0,
            along: along.into_iter().map(with_cells).collect(),
            jumps_along,
            has_whole_rows: moves.has_whole_rows(),
            across: across.into_iter().map(with_lines).collect(),
            jumps_across,
            recent: VecDeque::new(),
            sums: vec![0; side as usize],
        })
    }

    /// Counts the losses in earlier rows.
    fn count_across(&mut self, left: u32) {
        self.sums.fill(0);
        for (term, family, losses) in &self.across {
            let cells = self.sums.iter_mut().zip(&losses[family.crossing(left)]);
            match term.weight {
                1 => cells.for_each(|(sum, &losses)| *sum += i32::from(losses)),
                weight => cells.for_each(|(sum, &losses)| *sum += weight * i32::from(losses)),
            }
        }
        for Term { take, weight } in &self.jumps_across {
            let Some(earlier) = self.recent.get(take.left as usize - 1) else { continue };
            let reaching = bits::ones(earlier).map(|right| right + take.right as usize);
            for right in reaching.take_while(|&right| right < self.side as usize) {
                self.sums[right] += weight;
            }
        }
    }

    /// Adds the losses in the row itself.
    fn count_along(&mut self, left: u32) -> Vec<u16> {
        let mut unusual = self.endings.in_row(left, self.side);
        if !self.has_whole_rows {
            unusual.resize(self.side as usize, None);
        }
        let mut row = Vec::with_capacity(self.side as usize);
        row.extend(
            unusual.into_iter().enumerate().map(|(right, ended)| self.count_cell(right, ended)),
        );
        let forbidden = self.forbidden;
        let mut losses = row.iter().filter(|&&count| count <= forbidden).count() as i32;
        let mut rest = &self.sums[row.len()..];
        while let (true, [sum, later @ ..]) = (losses <= forbidden.into(), rest) {
            row.push(narrowed(sum + losses));
            (losses, rest) = (losses + i32::from(sum + losses <= forbidden.into()), later);
        }
        // The row has too many losses for another.
        row.extend(rest.iter().map(|sum| narrowed(sum + losses)));
        row
    }

    /// A cell that ends the game has no options, so it gets a count that tells its outcome.
    fn count_cell(&mut self, right: usize, ended: Option<Outcome>) -> u16 {
        let along = self.along.iter().map(|(term, losses)| term.weight * i32::from(losses[right]));
        let count = match ended {
            Some(Outcome::Loss) => 0,
            Some(Outcome::Win) => self.forbidden.saturating_add(1),
            None => narrowed(self.sums[right] + along.sum::<i32>()),
        };
        let is_lost = count <= self.forbidden;
        for (term, losses) in &mut self.along {
            losses[right + term.take.right as usize] = losses[right] + u16::from(is_lost);
        }
        if is_lost {
            for Term { take, weight } in &self.jumps_along {
                if let Some(sum) = self.sums.get_mut(right + take.right as usize) {
                    *sum += weight;
                }
            }
        }
        count
    }

    fn remember(&mut self, left: u32, row: &[u16]) {
        let forbidden = self.forbidden;
        for (_, family, losses) in &mut self.across {
            let cells = losses[family.crossing(left)].iter_mut().zip(row);
            cells.for_each(|(losses, &count)| *losses += u16::from(count <= forbidden));
        }
        if let Some(longest) = self.jumps_across.iter().map(|it| it.take.left).max() {
            let mut lost = vec![0; row.len().div_ceil(64)];
            for right in (0..row.len()).filter(|&right| row[right] <= forbidden) {
                bits::set(&mut lost, right);
            }
            self.recent.truncate(longest as usize - 1);
            self.recent.push_front(lost);
        }
    }
}

fn narrowed(count: i32) -> u16 {
    count.min(u16::MAX.into()) as u16
}

impl Iterator for Counts {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        let left = self.next_left;
        if left == self.side {
            return None;
        }
        self.next_left += 1;
        self.count_across(left);
        let row = self.count_along(left);
        self.remember(left, &row);
        Some(row)
    }
}
